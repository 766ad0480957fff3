// Which two road ends a junction's connection really joins, going by the roads' own links and the geometry.
import { ENDS, type End } from '../../model/end'
import type { LinkedRoad, Listing, Tip } from '../../network/network'
import { homeOf } from './home'
import { jointAt, partnerOf } from './joint'
import { adjoin, carriesTraffic, distanceBetween } from './measure'
import type { Scene } from './rule'

/** Traffic leaves `from`, an end of the incoming road, and enters `to`. */
export interface Reading {
  from: Tip
  to: Tip
}

export interface Passage {
  /** What the connection says, where that holds. */
  stated?: Reading
  /** Where it does not hold: what it may have meant, best first. */
  readings: Reading[]
  sure: boolean
}

const UNKNOWN: Passage = { readings: [], sure: false }

export function passageOf(listing: Listing, scene: Scene): Passage {
  return scene.memo(resolve, listing)
}

/** Whether a connection leads into this end, or is taken to once it is mended. */
export function isEntered(tip: Tip, scene: Scene): boolean {
  const arm = partnerOf(tip, scene)
  return [...scene.connectionsInto(tip.road.id), ...(arm ? scene.connectionsFrom(arm.road.id) : [])].some((listing) => {
    const { stated, readings } = passageOf(listing, scene)
    if (stated || readings.length) return (stated ?? readings[0]!).to === tip
    return listing.connection.road === tip.road.id && listing.connection.contactPoint === tip.end
  })
}

function resolve(listing: Listing, scene: Scene): Passage {
  const { junction, connection } = listing
  if (connection.virtual || scene.junction(junction.id) !== junction) return UNKNOWN
  const road = scene.road(connection.road)
  if (junction.type === 'direct') return road ? resolveDirect(listing, road, scene) : UNKNOWN
  if (!road)
    return scene.has('road', connection.road ?? '') ? UNKNOWN : choose(listing, unusedEntries(listing, scene), scene)
  if (homeOf(road, scene) !== junction.id) return UNKNOWN

  const readings = readingAt(road.tips.start, scene).concat(readingAt(road.tips.end, scene))
  const stated = readings.find(
    (each) => each.to.end === connection.contactPoint && each.from.road.id === connection.incomingRoad,
  )
  const named = readings.filter(({ from }) => from.road.id === connection.incomingRoad)
  // A road that turns back to its own arm has that arm at both ends, so only its lanes tell which end is meant.
  if (stated && (named.length === 1 || drivesIn(listing, stated) || !named.some((each) => drivesIn(listing, each)))) {
    return { stated, readings: UNKNOWN.readings, sure: false }
  }
  const near = connection.contactPoint && road.tips[connection.contactPoint]
  const unjudged = (tip: Tip): boolean => !partnerOf(tip, scene) && (!!tip.link || !named.length)
  if (near ? unjudged(near) : !readings.length) return UNKNOWN
  const oneChange = readings.filter((each) => named.includes(each) || each.to === near)
  return choose(
    listing,
    stated ? named.filter((each) => each !== stated) : oneChange.length ? oneChange : readings,
    scene,
  )
}

function readingAt(to: Tip, scene: Scene): Reading[] {
  const from = partnerOf(to, scene)
  return from ? [{ from, to }] : []
}

function choose(listing: Listing, readings: Reading[], scene: Scene): Passage {
  const driven = readings.filter((each) => drivesIn(listing, each))
  const likely = driven.length ? driven : readings
  const { from, to } = likely[0] ?? {}
  const fits =
    !!from && !!to && adjoin(from, to, scene) && (driven.length > 0 || from.road.id === listing.connection.incomingRoad)
  return { readings: [...new Set([...likely, ...readings])], sure: likely.length === 1 && fits }
}

/** Whether the connection's lanes, or the road's if it lists none, carry traffic in this way. */
function drivesIn({ connection: { laneLinks } }: Listing, { from, to }: Reading): boolean {
  const lanes = to.mouths.some(carriesTraffic) ? to.mouths.filter(carriesTraffic) : to.mouths
  const entering = lanes.filter(({ departs }) => departs)
  if (!laneLinks.length || !entering.length) return entering.length > 0
  return laneLinks.some((link) => {
    const [left, entered] = [
      from.mouths.find(({ lane }) => lane === link.from),
      to.mouths.find(({ lane }) => lane === link.to),
    ]
    // A lane that does not exist is another fault, and tells nothing either way.
    return (left || entered) && (!left || left.arrives) && (!entered || entering.includes(entered))
  })
}

/** The ways in from the incoming road that no connection takes. */
function unusedEntries(listing: Listing, scene: Scene): Reading[] {
  const { junction, connection } = listing
  return scene
    .claimants(connection.incomingRoad ?? '')
    .filter((tip) => tip.road.junction === junction.id && tip.end === (connection.contactPoint ?? tip.end))
    .filter((tip) => !scene.connectionsInto(tip.road.id).some((each) => each.connection.contactPoint === tip.end))
    .flatMap((tip) => readingAt(tip, scene))
    .filter((reading) => drivesIn(listing, reading))
}

function resolveDirect({ junction, connection }: Listing, road: LinkedRoad, scene: Scene): Passage {
  const incoming = scene.road(connection.incomingRoad)
  if (!incoming) return UNKNOWN
  const atJunction = ({ tips }: LinkedRoad): Tip[] =>
    ENDS.map((end) => tips[end]).filter((tip) => jointAt(tip, scene).target === junction.id)
  const readingFor = (end: End): Reading | undefined => {
    const to = road.tips[end]
    const [from] = atJunction(incoming)
      .filter((tip) => tip !== to)
      .sort((a, b) => distanceBetween(a, to) - distanceBetween(b, to) || 0)
    return from && { from, to }
  }
  const readings = atJunction(road).flatMap(({ end }) => readingFor(end) ?? [])
  const touching = readings.filter(({ from, to }) => adjoin(from, to, scene))
  const stated = (touching.length ? touching : readings).find(({ to }) => to.end === connection.contactPoint)
  return stated
    ? { stated, readings: [], sure: false }
    : { readings: touching.length ? touching : readings, sure: touching.length === 1 }
}
