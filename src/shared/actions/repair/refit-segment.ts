import { bendEnds, endsOf, redraw } from '../../geometry/bend-ends'
import { endPose, segmentPose } from '../../geometry/reference-line'
import { Refusal } from '../../refusal'
import { defineAction, id, index } from '../action'
import { segmentAt, segmentsOf } from '../geometry/plan'
import { soundRoad } from '../tree'
import { bendingOf, writeLine } from './meet-in-plan'

export const refitSegment = defineAction({
  name: 'refit-segment',
  help: 'Closes gaps and kinks inside a road by bringing the ends of one segment to its neighbours, which stay where they are.',
  parameters: { road: id.describe('The id of the road.'), index: index.describe('Which segment, counted from 0.') },
  run(edit, { road: roadId, index }) {
    const road = soundRoad(edit, roadId)
    const segment = segmentAt(road, index)
    const solid = segmentsOf(road).filter(({ length }) => length > 0)
    const [before, after] = [solid.findLast((each) => each.index < index), solid.find((each) => each.index > index)]
    if (!before && !after) throw new Refusal(`Road ${roadId} has one segment, so there is no neighbour to meet.`)
    const own = endsOf([segment])
    const wanted = { start: before ? endPose(before) : own.start, end: after ? segmentPose(after, 0) : own.end }
    const bending = { ...bendingOf(edit, road, [segment], segment.s), wanted }
    const bent = bendEnds(bending) ?? redraw(bending)
    if (!bent) throw new Refusal(`No curve fits between the neighbours of segment ${index} of road ${roadId}.`)
    writeLine(edit, roadId, bent.segments, [segment])
  },
})
