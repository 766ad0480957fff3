// Which lanes were meant to be linked across a boundary, between two roads or two lane sections.
import { hasWidth } from '../../geometry/lane-edges'
import type { LaneLink, LaneOf, LaneSide } from '../../network/lane-links'
import type { LaneFit } from '../../network/resolve/lane-link'

interface Side {
  lanes: readonly (LaneOf<LaneSide> & { width: number })[]
}

type Fit<S extends Side> = Pick<LaneFit<LaneOf<S>>, 'gap' | 'continues'>

/** A lane faces another if its edges miss by less than this share of the width, and lies beside it from the second on. */
const [FACING, BESIDE] = [0.5, 0.75]

/** The lane that a link should name: its own target where that will do, and undefined where there is none. */
export function meantBy<S extends Side, C>(link: LaneLink<S, C>, fit: Fit<S>): LaneOf<S> | undefined {
  const { from, to, meant, other } = link
  if (!from || meant) return meant
  if (!hasWidth(from) || (to && !hasWidth(to))) return to
  if (to && fit.continues(from, to) && fit.gap(from, to) < BESIDE * Math.max(from.width, to.width)) return to
  // A lane that splits in two names both, and faces only one.
  const facing = facedBy(from, other, fit)
  return facing && !(to && fit.continues(from, to) && from.links.includes(facing.lane)) ? facing : to
}

/** The lane of the other side that runs on from this one. */
export function facedBy<S extends Side>(lane: LaneOf<S>, other: S, fit: Fit<S>): LaneOf<S> | undefined {
  const lanes: readonly LaneOf<S>[] = other.lanes
  return lanes
    .filter((each) => fit.continues(lane, each) && fit.gap(lane, each) < FACING * Math.min(lane.width, each.width))
    .sort((a, b) => fit.gap(lane, a) - fit.gap(lane, b))[0]
}

export interface LinkChange<Lane> {
  lane: Lane
  add?: number
  remove?: number
}

/**
 * The changes after which the lanes of one side name their partners in `pairs` and no others. A lane that names one of
 * its partners is not made to name more, since revisions before 1.5 allow only one.
 */
export function restated<S extends Side>(
  side: S,
  pairs: readonly (readonly [own: LaneOf<S>, other: LaneOf<S>])[],
  fit: Fit<S>,
): LinkChange<LaneOf<S>>[] {
  const lanes: readonly LaneOf<S>[] = side.lanes
  return lanes.flatMap((lane): LinkChange<LaneOf<S>>[] => {
    const partners = pairs.filter(([own]) => own === lane).map(([, other]) => other)
    const unwanted = [...new Set(lane.links)].filter((id) => !partners.some((each) => each.lane === id))
    const isSilent = lane.links.every((id) => unwanted.includes(id))
    const [best] = partners.filter(hasWidth).sort((a, b) => fit.gap(lane, a) - fit.gap(lane, b))
    const add = isSilent && (hasWidth(lane) || unwanted.length) ? best?.lane : undefined
    if (!unwanted.length) return add === undefined ? [] : [{ lane, add }]
    return unwanted.map((remove, i) => ({ lane, remove, ...(!i && add !== undefined && { add }) }))
  })
}
