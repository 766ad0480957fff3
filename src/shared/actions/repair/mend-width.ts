import { faded, fadeLength, notBelowZero } from '../../geometry/fade'
import { NO_WIDTH } from '../../geometry/lane-edges'
import { constant, knotAt, least, sum, type Piece } from '../../geometry/pieces'
import { ENDS, type End } from '../../model/end'
import { lanesOf, type Lane, type LaneSection } from '../../model/lanes'
import { roadsIn } from '../../model/lookup'
import type { Road } from '../../model/road'
import { lanesBeyond } from '../../network/beyond'
import { laneEndGap, sectionLaneEnds } from '../../network/lane-end'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { findLane, laneRef } from '../lane/find-lane'
import { writeProfile } from '../records/profiles'
import { reworkRoad, soundRoad, writePieces } from '../tree'
import { hasLaneOffset } from './shift-lanes'

export const mendWidth = defineAction({
  name: 'mend-width',
  help: 'Rids a lane of negative widths. One that dips below zero stays at zero there. One that is negative throughout is turned right side out, on the side where it meets the lanes that it is linked to.',
  parameters: laneRef,
  run(edit, { road: roadId, section: at, lane: laneId }) {
    const { section, lane } = findLane(soundRoad(edit, roadId), at, laneId)
    if (!(least(lane.widths, section.end) < 0)) throw new Refusal(`Lane ${laneId} has no negative width there.`)
    const rework = (change: (road: Road, found: { section: LaneSection; lane: Lane }) => void): void =>
      reworkRoad(edit, roadId, (road) => change(road, findLane(road, at, laneId)))
    const turned = lane.widths.map(({ s, a, b, c, d }) => ({ s, a: -a, b: -b, c: -c, d: -d }))
    if (least(turned, section.end) < -NO_WIDTH) return rework((_, found) => liftToZero(found.section, found.lane))

    const { doc } = edit
    const outcomes = [false, ...(hasLaneOffset(edit) ? [true] : [])].map((inPlace) => {
      edit.doc = doc
      rework((road, found) => {
        writePieces(found.lane.node, 'width', turned, lane.s)
        if (inPlace) writeProfile(road, 'laneOffset', offsetBy(road, section, lane), edit.revision)
      })
      return { doc: edit.doc, miss: linksMiss(edit, roadId, at) }
    })
    edit.doc = outcomes.reduce((best, each) => (each.miss < best.miss - NO_WIDTH ? each : best)).doc
  },
})

/** Where the dip reaches an end of the section, the next lane gives up that room, so that those beyond meet as they did. */
function liftToZero(section: LaneSection, lane: Lane): void {
  writePieces(lane.node, 'width', notBelowZero(lane.widths, section.end), lane.s)
  const side = section[lane.id > 0 ? 'left' : 'right']
  const next = side[side.indexOf(lane) + 1]
  if (!next?.widths.length) return
  const pieces = ENDS.reduce<Piece[]>((each, end) => {
    const [s, inward] = end === 'start' ? [section.s, 1] : [section.end, -1]
    const value = Math.min(0, knotAt(lane.widths, s, end === 'end').value)
    const until = s + inward * Math.min(fadeLength(value), section.end - section.s)
    return faded(each, { s, value, slope: 0 }, until, section.end)
  }, next.widths)
  if (least(pieces, section.end) > -NO_WIDTH) writePieces(next.node, 'width', pieces, next.s)
}

/** The lane offset with which a lane that is turned right side out covers the ground that it did. */
function offsetBy(road: Road, section: LaneSection, lane: Lane): Piece[] {
  const width = [constant(0, 0), ...lane.widths.filter(({ s }) => s < section.end), constant(section.end, 0)]
  const terms: [number, Piece[]][] = [
    [1, road.laneOffset],
    [Math.sign(lane.id), width],
  ]
  return sum(terms, 0, road.length)
}

/** Metres by which the lanes of a section miss those that they are linked to, in all. */
function linksMiss(edit: Edit, roadId: string, at: number): number {
  const road = edit.road(roadId)
  const section = road.sections.find((each) => each.index === at)!
  const missAt = (lane: Lane, end: End): number[] => {
    const own = sectionLaneEnds(road, section, end).find((each) => each.lane === lane.id)!
    return lanesBeyond(roadsIn(edit.doc), road, section, lane, end).flatMap((beyond) => {
      const lanes = beyond.end ? sectionLaneEnds(beyond.road, beyond.section, beyond.end) : []
      return lanes.filter((each) => each.lane === beyond.lane.id).map((other) => laneEndGap(own, other))
    })
  }
  return lanesOf(section)
    .flatMap((lane) => ENDS.flatMap((end) => missAt(lane, end)))
    .reduce((total, miss) => total + miss, 0)
}
