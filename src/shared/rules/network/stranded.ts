// Lanes with traffic that end, or begin, at a joint without anything to go on into or come from.
import type { Place } from '../../finding'
import { ENDS } from '../../model/end'
import { linkedJunction } from '../../model/road'
import type { LaneEnd } from '../../network/end-summary'
import { mouthCentre } from '../../network/mouth'
import type { Tip } from '../../network/network'
import type { JunctionSummary } from '../../network/summary'
import { jointAt } from './joint'
import { unlinkedPairs } from './lane-link-missing'
import { adjoin, carriesTraffic } from './measure'
import { passageOf } from './passage'
import type { Report, Scene } from './rule'
import { seamAcross, seamAt, type Seam } from './seam'
import { isLinked, lanePlace } from './seam-report'
import { capitalised, several } from './words'

export interface Stranded {
  tip: Tip
  lanes: LaneEnd[]
  /** No lane of that direction is served, so changing lanes does not help. */
  all: boolean
  /** Traffic does drive on beyond the joint, so this is not simply where it ends. */
  open: boolean
  /** "junction 9" or "road 2". */
  beyond: string
  related: Place
}

type Way = 'arrives' | 'departs'

export function strandedAtJunction(junction: JunctionSummary, way: Way, scene: Scene): Stranded[] {
  const served = scene.memo(servedLanes, junction)
  if (!served) return []
  const related = { key: junction.key, path: '', attribute: 'id' }
  return scene
    .arms(junction.id)
    .filter((arm) => arm.road.sound && arm.road.junction === undefined && jointAt(arm, scene).target === junction.id)
    .flatMap((arm) =>
      stranded(arm, way, (lane) => served.has(lane), { open: true, beyond: `junction ${junction.id}`, related }),
    )
}

export function strandedAtSeam(seam: Seam, way: Way, scene: Scene): Stranded[] {
  if (seam.kind !== 'road' || !seam.settled || (!seam.claims.length && !adjoin(seam.a, seam.b, scene))) return []
  const served = (lane: LaneEnd): boolean => isLinked(seam, lane) || unlinkedPairs(seam, scene).flat().includes(lane)
  return [
    [seam.a, seam.b],
    [seam.b, seam.a],
  ].flatMap(([tip, other]) =>
    stranded(tip!, way, served, {
      open: other!.mouths.some((lane) => lane.departs && carriesTraffic(lane)),
      beyond: `road ${other!.road.id}`,
      related: { key: other!.key, path: '', attribute: 'id' },
    }),
  )
}

function stranded(
  tip: Tip,
  way: Way,
  served: (lane: LaneEnd) => boolean,
  beyond: Pick<Stranded, 'open' | 'beyond' | 'related'>,
): Stranded[] {
  const driven = tip.mouths.filter((lane) => lane[way] && carriesTraffic(lane))
  // A two-way lane, such as a median for turning, is left and entered sideways.
  const lanes = driven.filter((lane) => lane.arrives !== lane.departs && !served(lane))
  return lanes.length ? [{ tip, lanes, all: lanes.length === driven.length, ...beyond }] : []
}

/** The arms' lanes that the junction takes on or feeds. Undefined while it has a fault that may hide some. */
function servedLanes(junction: JunctionSummary, scene: Scene): Set<LaneEnd> | undefined {
  if (junction.type !== 'default' && junction.type !== 'direct') return undefined
  const { listings } = scene.entry(junction.key)!
  if (listings.some((listing) => !listing.connection.virtual && !passageOf(listing, scene).stated)) return undefined
  const seams = junction.type === 'direct' ? listings.map((listing) => seamAcross(listing, scene)) : []
  const listed = junction.type === 'direct' ? [] : listings.map((listing) => passageOf(listing, scene).stated?.to.road)
  for (const road of new Set([...scene.members(junction.id), ...listed])) {
    if (!road) continue
    if (!road.sound) return undefined
    for (const end of ENDS) {
      const tip = road.tips[end]
      const { target, fault } = jointAt(tip, scene)
      if (fault || (!target && (tip.link || tip.mouths.some(carriesTraffic)))) return undefined
      const seam = seamAt(tip, scene)
      if (seam) seams.push(seam)
    }
  }
  const served = new Set<LaneEnd>()
  for (const seam of seams) {
    if (!seam) return undefined
    for (const { from, to, meant } of seam.claims) {
      if (from) served.add(from)
      if (to) served.add(to)
      if (meant) served.add(meant)
    }
    for (const [, lane] of unlinkedPairs(seam, scene)) served.add(lane)
  }
  return served
}

/** "Lanes -1 and -2 of road 3", and the finding's other particulars. */
export function strandedReport({ tip, lanes, related }: Stranded, predicate: (plural: boolean) => string): Report {
  return {
    message: `${capitalised(
      several(
        'lane',
        lanes.map(({ lane }) => lane),
      ),
    )} of road ${tip.road.id} ${predicate(lanes.length > 1)}`,
    place: lanePlace(tip, lanes[0]!),
    related,
    points: [mouthCentre(lanes[0]!)],
    roads: [tip.road.id],
    junction: linkedJunction(tip.link),
  }
}
