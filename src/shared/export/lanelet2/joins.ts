// Linked lanelets must end on the same two nodes. Where the lanes meet, those are united. Where they do not, as when a
// lane tapers to nothing and is linked to a full one, one of them bends over to the other. This decides which, and
// over what stretch.
import { distance } from '../../geometry/vector'
import { NARROWEST_USABLE } from '../../geometry/lane-edges'
import type { Link, StripEnd } from './links'
import { nameOf, SIDES, SMALLEST, widthAt, type Strip } from './strips'

export interface Bend extends Link {
  /** The first bends to the second. */
  ends: [moving: StripEnd, fixed: StripEnd]
  /** Metres of s. */
  length: number
  /** Whether another link needs that end where it is, so that a copy has to bend. */
  isBranch: boolean
}

export interface Joins {
  meeting: Link[]
  bends: Bend[]
}

/** Metres. Corners this near are one. */
export const NEAR = 0.2
/** Metres. Ends further apart are wrongly linked. A car may have to cross three lanes, but a pavement stays by its kerb. */
const FARTHEST = { road: 12, other: 1.5 }
/** Metres along for each metre that an end moves. */
const BEND_RATIO = 10
const BEND_STEPS = 6
/** A taper ends where the lane has this share of its width. */
const FULL = 0.95
const PROBES = 32

/** Notes in each section where the joins need it cut. */
export function planJoins(links: Link[], omit: (sentence: string) => void): Joins {
  const meeting: Link[] = []
  const apart: Link[] = []
  for (const link of links) {
    const [[a, b], gap] = [link.ends, gapOf(link)]
    if (gap <= NEAR) meeting.push(link)
    else if (!link.ends.every(({ strip }) => widestOf(strip) >= SMALLEST)) continue
    else if (gap <= FARTHEST[a.strip.use === 'road' ? 'road' : 'other'] && (a.end || b.end))
      apart.push(isReadier(a, b, gap) ? link : { ...link, ends: [b, a] })
    else if (a.strip.use === 'road')
      omit(`the link from ${nameOf(a.strip)} to ${nameOf(b.strip)} is left out: they are ${Math.round(gap)} m apart`)
  }

  const needed = new Set([...meeting.flatMap(({ ends }) => ends), ...apart.map(({ ends }) => ends[1])])
  const joinedMidway = new Set<Strip>()
  for (const { strip, end, s } of needed) {
    if (end) continue
    strip.section.cuts.push(s)
    joinedMidway.add(strip)
  }
  const moving = { start: new Set<Strip>(), end: new Set<Strip>() }
  for (const { ends } of apart) moving[ends[0].end!].add(ends[0].strip)

  const bends = apart.map((link): Bend => {
    const [own] = link.ends
    const { strip } = own
    const room = lengthOf(strip) / (moving.start.has(strip) && moving.end.has(strip) ? 2 : 1)
    const length = Math.min(room, Math.max(BEND_RATIO * gapOf(link), taperOf(own)))
    strip.section.cuts.push(own.s + inward(own) * length)
    for (let i = 1; i < BEND_STEPS; i++)
      strip.section.bendStations.push(own.s + (inward(own) * length * i) / BEND_STEPS)
    const isBranch = needed.has(own) || joinedMidway.has(strip)
    needed.add(own)
    return { ...link, length, isBranch }
  })
  return { meeting, bends }
}

function gapOf({ ends: [a, b], reversed }: Link): number {
  return Math.max(...SIDES.map((side) => distance(a.edges[side], b.edges[reversed ? 1 - side : side]!)))
}

/** Whether the first of two ends is the one to bend. The first reason on which they differ decides. */
function isReadier(a: StripEnd, b: StripEnd, gap: number): boolean {
  const [own, other] = [a, b].map(({ strip, end, edges, linked }) => [
    end !== undefined,
    lengthOf(strip) > gap,
    distance(...edges) < NARROWEST_USABLE,
    strip.section.rows.road.junction !== undefined,
    linked.length === 1,
    lengthOf(strip),
    strip.section.rows.road.id,
  ])
  const first = own!.findIndex((reason, i) => reason !== other![i])
  return first >= 0 && own![first]! > other![first]!
}

const lengthOf = ({ section: { rows } }: Strip): number => rows.to - rows.from

export const inward = ({ end }: StripEnd): number => (end === 'start' ? 1 : -1)

/** At even steps from its start to its end. */
function widthsOf(strip: Strip): number[] {
  const { from } = strip.section.rows
  return Array.from({ length: PROBES + 1 }, (_, i) => widthAt(strip, from + (lengthOf(strip) * i) / PROBES))
}

const widestOf = (strip: Strip): number => Math.max(...widthsOf(strip))

/** The length over which a lane widens from this end, if it is too narrow to use there. */
function taperOf({ strip, end }: StripEnd): number {
  const widths = end === 'start' ? widthsOf(strip) : widthsOf(strip).reverse()
  const full = FULL * Math.max(...widths)
  return widths[0]! < NARROWEST_USABLE ? (lengthOf(strip) * widths.findIndex((width) => width >= full)) / PROBES : 0
}
