import { fitCubic, fitPoses } from '../../geometry/fit-poses'
import { planPieces } from '../../geometry/plan-pieces'
import { endPose, segmentPose } from '../../geometry/reference-line'
import { Refusal } from '../../refusal'
import { defineAction, id, index } from '../action'
import { segmentAt, segmentsOf } from '../geometry/plan'
import { reshape } from '../geometry/reshape'
import { soundRoad } from '../tree'

export const refitSegment = defineAction({
  name: 'refit-segment',
  help: 'Closes gaps and kinks inside a road by refitting one segment between its neighbours, which stay where they are.',
  parameters: { road: id.describe('The id of the road.'), index: index.describe('Which segment, counted from 0.') },
  run(edit, { road: roadId, index }) {
    const road = soundRoad(edit, roadId)
    const segment = segmentAt(road, index)
    const [before, after] = [index - 1, index + 1].map((i) => segmentsOf(road)[i])
    if (!before && !after) throw new Refusal(`Road ${roadId} has one segment, so there is no neighbour to meet.`)
    const [from, to] = [
      before ? endPose(before) : segmentPose(segment, 0),
      after ? segmentPose(after, 0) : endPose(segment),
    ]
    const segments = segment.shape.kind === 'paramPoly3' ? [fitCubic(from, to)] : fitPoses(from, to)
    reshape(edit, road, planPieces([segment]), { first: 0, last: 0, segments })
  },
})
