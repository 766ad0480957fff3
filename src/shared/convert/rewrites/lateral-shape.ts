// Crossfall went after 1.5, and the cross-section surface came with 1.8. Every revision has shapes, which say the same:
// exactly across the road, and along it with as many profiles as it takes, since they are joined by straight lines.
import { clamp } from '../../clamp'
import { JUST_INSIDE } from '../../geometry/cubic'
import { laneEdges } from '../../geometry/lane-edges'
import { lateralCorners, lateralHeight, lateralRecords } from '../../geometry/lateral'
import { NEAR_S, simplified, type Piece } from '../../geometry/pieces'
import { readRoadOnce, type Road } from '../../model/road'
import { tidy } from '../../rules/words'
import { child, element } from '../../xml/node'
import type { Rewrite } from './rewrite'

const [LAST_CROSSFALL_REVISION, FIRST_SURFACE_REVISION] = [5, 8]
/** Metres of height. */
const TOLERANCE = 5e-5
/** Metres. A ridge that wanders sideways cannot be followed exactly, however close the profiles. */
const SHORTEST_STEP = 0.02
/** Metres. A step in the surface becomes a ramp of this length. */
const STEP_LENGTH = 1e-5
/** Metres between the places where the road's width is measured, and beyond that width. */
const [WIDTH_STEP, MOST_WIDTH_STEPS, MARGIN] = [2, 500, 1]
/** Places across the road at which heights are compared, beside the corners. */
const PROBES = 8

/** The least and greatest t that the profiles must cover. */
function extentOf(road: Road): [number, number] {
  let [right, left] = [0, 0]
  for (const section of road.sections) {
    const steps = clamp(Math.ceil((section.end - section.s) / WIDTH_STEP), 1, MOST_WIDTH_STEPS)
    for (let i = 0; i <= steps; i++)
      for (const { outer } of laneEdges(road, section, section.s + ((section.end - section.s) * i) / steps))
        [right, left] = [Math.min(right, outer), Math.max(left, outer)]
  }
  return [Math.floor(right - MARGIN), Math.ceil(left + MARGIN)]
}

/** The cubic that a function is between two places. It is sampled inside, since it may have a step at either. */
function cubicBetween(height: (t: number) => number, from: number, to: number): Piece {
  const step = (to - from) / 4
  const [h0, h1, h2, h3] = [0.5, 1.5, 2.5, 3.5].map((at) => height(from + at * step)) as [
    number,
    number,
    number,
    number,
  ]
  const [first, second, third] = [h1 - h0, h2 - 2 * h1 + h0, h3 - 3 * h2 + 3 * h1 - h0]
  return {
    s: from,
    a: tidy(h0 - first / 2 + (3 * second) / 8 - (5 * third) / 16),
    b: tidy((first - second + (23 * third) / 24) / step),
    c: tidy((second / 2 - (3 * third) / 4) / step ** 2),
    d: tidy(third / 6 / step ** 3),
  }
}

/** A profile's station, and one at which the records that it is made from hold. */
type Station = [s: number, within: number]

function profilesOf(road: Road): { s: number; pieces: Piece[] }[] {
  const { lateral, length } = road
  const [right, left] = extentOf(road)
  const heightAt = ([s, within]: Station): ((t: number) => number) => lateralHeight(lateral, s, within)!
  const cornersAt = ([s, within]: Station): number[] =>
    [right, ...lateralCorners(lateral, s, within).filter((t) => t > right + 1e-3 && t < left - 1e-3), left].filter(
      (t, i, all) => !i || t - all[i - 1]! > 1e-3,
    )
  const agree = (at: Station, other: (t: number) => number): boolean => {
    const height = heightAt(at)
    const probes = Array.from({ length: PROBES + 1 }, (_, i) => right + ((left - right) * i) / PROBES)
    return [...probes, ...cornersAt(at)].every((t) => !(Math.abs(height(t) - other(t)) > TOLERANCE))
  }
  /** The stations that are needed strictly between two. */
  const refined = (from: Station, to: Station): Station[] => {
    const [start, end] = [heightAt(from), heightAt(to)]
    const at = (share: number): Station => [tidy(from[0] + share * (to[0] - from[0])), from[1]]
    const isStraight = (share: number): boolean => agree(at(share), (t) => start(t) + share * (end(t) - start(t)))
    if (to[0] - from[0] < 2 * SHORTEST_STEP || [0.25, 0.5, 0.75].every(isStraight)) return []
    return [...refined(from, at(0.5)), at(0.5), ...refined(at(0.5), to)]
  }

  const starts = lateralRecords({ ...lateral, superelevation: [] })
    .flatMap((records) => records.map(({ s }) => s))
    .filter((s) => s > 0 && s < length - 2 * STEP_LENGTH)
  const cuts = [0, ...starts.sort((a, b) => a - b), length].filter(
    (s, i, all) => !i || s - all[i - 1]! > 2 * STEP_LENGTH,
  )
  const stations = cuts.slice(1).flatMap((end, i): Station[] => {
    const within = Math.max(cuts[i]! + NEAR_S, end - NEAR_S - JUST_INSIDE)
    const [from, to]: [Station, Station] = [
      [cuts[i]!, within],
      [end, within],
    ]
    const inner = [from, ...refined(from, to)]
    if (end === cuts.at(-1)) return agree(to, heightAt(inner.at(-1)!)) ? inner : [...inner, to]
    return agree([end, end + 2 * STEP_LENGTH], heightAt(to)) ? inner : [...inner, [tidy(end - STEP_LENGTH), within]]
  })
  return stations.map((at) => {
    const corners = cornersAt(at)
    return { s: at[0], pieces: simplified(corners.slice(1).map((t, i) => cubicBetween(heightAt(at), corners[i]!, t))) }
  })
}

export const lateralShape: Rewrite = {
  visitors: ({ to }) => ({
    lateralProfile(node, rewriting, parent) {
      const lacking =
        (to > LAST_CROSSFALL_REVISION && child(node, 'crossfall')) ||
        (to < FIRST_SURFACE_REVISION && child(node, 'crossSectionSurface'))
      const road = lacking && readRoadOnce(parent)
      if (!road || !road.lateral.shaped) return
      const shapes = profilesOf(road).flatMap(({ s, pieces }) =>
        pieces.map(({ s: t, ...terms }) => element('shape', { s, t: tidy(t), ...terms })),
      )
      const originals = node.children.filter(({ name }) => /^(crossfall|shape|crossSectionSurface)$/.test(name))
      rewriting.replace(node, originals, shapes)
    },
  }),
}
