// Measures of a cross-section, and a narrower one for where there is no room.
import type { CrossSection, LaneSpec } from '../../actions/records/cross-section'
import { tidy } from '../../actions/records/lanes-at'
import { clamp } from '../../clamp'
import { isDrivable } from '../../model/lanes'

export type Side = 'left' | 'right'
export const SIDES = ['left', 'right'] as const

/** The t of a strip's two edges. */
export type Extent = Record<Side, number>

/** Metres. */
const NARROW_LANE = 2.75
const NARROWEST_LANE = 2
/** Metres by which lanes move aside rather than get narrower, and the most by which they move at all. */
const [SLIGHT_SHIFT, MOST_SHIFT] = [0.75, 2.5]

export const isDriven = ({ type }: LaneSpec): boolean => isDrivable(type)
const widthOf = (lanes: LaneSpec[]): number => lanes.reduce((sum, { width }) => sum + width, 0)

/** A side up to its last driving lane. The rest is its verge. */
const withoutVerge = (lanes: LaneSpec[]): LaneSpec[] => lanes.slice(0, lanes.findLastIndex(isDriven) + 1)

export function wholeExtent({ left, right, offset = 0 }: CrossSection): Extent {
  return { left: offset + widthOf(left), right: offset - widthOf(right) }
}

export function carriagewayExtent({ left, right, offset }: CrossSection): Extent {
  return wholeExtent({ left: withoutVerge(left), right: withoutVerge(right), offset })
}

/** The same lanes, with the middle of the carriageway at t. */
export function centred(section: CrossSection, t: number = 0): CrossSection {
  const { left, right } = carriagewayExtent({ ...section, offset: 0 })
  return { ...section, offset: tidy(t - (left + right) / 2) }
}

/** As seen from the other end. */
export function turnedRound(section: CrossSection): CrossSection {
  return { ...section, left: section.right, right: section.left }
}

/** What of a section fits between two limits. Verges go first; then the carriageway moves aside and gets narrower. */
export function squeezed(section: CrossSection, room: Extent): CrossSection {
  const { left, right } = carriagewayExtent(section)
  const count = [...section.left, ...section.right].filter(isDriven).length
  const between = (shift: number): number =>
    Math.min(room.left - room.right, 2 * (room.left + shift), 2 * (shift - room.right))
  const wanted = Math.max(between(SLIGHT_SHIFT), Math.min(count * NARROW_LANE, between(MOST_SHIFT)))
  const scale = Math.min(1, Math.max(wanted, count * NARROWEST_LANE) / (left - right))
  const narrowed = (side: Side): LaneSpec[] =>
    withoutVerge(section[side]).map((lane) => ({ ...lane, width: Math.floor(20 * scale * lane.width + 1e-6) / 20 }))
  const lanes = { left: narrowed('left'), right: narrowed('right') }
  const half = (widthOf(lanes.left) + widthOf(lanes.right)) / 2
  const [least, most] = [room.right + half, room.left - half]
  const shift = clamp(least > most ? (least + most) / 2 : clamp(0, least, most), -MOST_SHIFT, MOST_SHIFT)
  const fitted = centred({ ...section, ...lanes }, Math.round(shift * 20) / 20)
  for (const side of SIDES) {
    const spare = side === 'left' ? room.left - shift - half : shift - half - room.right
    const verge = section[side].slice(lanes[side].length)
    while (verge.length && widthOf(verge) > spare) verge.splice(leastNeeded(verge), 1)
    fitted[side] = [...lanes[side], ...verge]
  }
  return fitted
}

/** Parking gives way before a pavement does. */
function leastNeeded(verge: LaneSpec[]): number {
  const parking = verge.findIndex(({ type }) => type === 'parking')
  return parking < 0 ? verge.length - 1 : parking
}
