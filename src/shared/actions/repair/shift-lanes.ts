// Changes the widths and the lane offset at one end of a lane section, and fades the change out within the section.
import { FIRST_LANE_OFFSET_REVISION } from '../../catalogue/revisions'
import { faded, fadeLength, notBelowZero } from '../../geometry/fade'
import { NO_WIDTH } from '../../geometry/lane-edges'
import { least, type Piece } from '../../geometry/pieces'
import type { End } from '../../model/end'
import { lanesOf, type Lane } from '../../model/lanes'
import type { Edit } from '../edit'
import { writeProfile } from '../records/profiles'
import { preferWidths, widthPieces } from '../records/widths'
import { reworkRoad, writePieces } from '../tree'

/** Metres. A smaller change is not worth a record. */
const NO_SHIFT = 1e-3

export const hasLaneOffset = (edit: Edit): boolean => edit.revision >= FIRST_LANE_OFFSET_REVISION

/** `at` is the section's place along s, and `shifts` say how far each edge moves to the left, from left to right. */
export function shiftLanes(edit: Edit, id: string, at: number, end: End, shifts: number[]): void {
  const furthest = Math.max(...shifts.map(Math.abs))
  if (!(furthest > NO_SHIFT)) return
  reworkRoad(edit, id, (road) => {
    const section = road.sections.at(at)!
    const length = Math.min(fadeLength(furthest), section.end - section.s)
    const [s, until] = end === 'start' ? [section.s, section.s + length] : [section.end, section.end - length]
    const lanes = lanesOf(section)
    if (lanes.some(({ borders }) => borders.length)) preferWidths(road)
    lanes.forEach((lane, i) => {
      const value = shifts[i]! - shifts[i + 1]!
      if (Math.abs(value) < NO_SHIFT / 10) return
      const old = widthPieces(road, section, lane)
      writeKeptWidth(lane, old, faded(old, { s, value, slope: 0 }, until, section.end), section.end)
    })
    const value = shifts[section.left.length]!
    if (Math.abs(value) > NO_SHIFT / 10)
      writeProfile(
        road,
        'laneOffset',
        faded(road.laneOffset, { s, value, slope: 0 }, until, road.length),
        edit.revision,
      )
  })
}

/** On a reworked road. Where the correction of a narrow lane would turn it inside out, it closes instead. */
export function writeKeptWidth(lane: Lane, old: Piece[], pieces: Piece[], end: number): void {
  const dips = least(pieces, end) < Math.min(0, least(old, end)) - NO_WIDTH
  writePieces(lane.node, 'width', dips ? notBelowZero(pieces, end) : pieces, lane.s)
}
