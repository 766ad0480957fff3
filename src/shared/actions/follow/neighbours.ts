// What hangs on a road's end, whichever side says so.
import type { MapDocument } from '../../document/document'
import { ENDS, opposite, type End } from '../../model/end'
import type { Junction } from '../../model/junction'
import { junctionById, junctionOf, roadById, roadOf } from '../../model/lookup'
import { linkedJunction, type Road } from '../../model/road'
import { mentioning } from '../../network/mentions'
import type { Pair } from '../lane/match-lanes'
import { sideAt, type Side } from '../lane/section-end'
import { readLayout } from '../layout/layout'
import { meantEnd } from '../references/meant-end'
import { incomingEnd } from '../references/stations'
import { sameEnd } from '../references/write-links'

interface Neighbour {
  follower: Side
  /** At a direct junction: its lane links, with this road's lane first. */
  pairs?: Pair[]
}

/** The junctions whose connecting roads meet this end, and the road ends that touch it with no connecting road between. */
export function neighboursAt(doc: MapDocument, road: Road, end: End): { junctions: string[]; ends: Neighbour[] } {
  if (road.junction !== undefined) return { junctions: [road.junction], ends: [] }
  const link = road.links[end]
  const blocks = mentioning(doc, [road.id])
  const target = link?.elementType === 'road' && link.elementS === undefined ? roadById(doc, link.elementId) : undefined
  const at = target && meantEnd(road, end, target)
  const named = at ? [sideAt(target.id, at)] : []
  const naming = blocks
    .flatMap((block) => roadOf(block) ?? [])
    .flatMap((other) =>
      ENDS.filter((each) => {
        const { elementType, elementId, elementS } = other.links[each] ?? {}
        return (
          elementType === 'road' &&
          elementId === road.id &&
          elementS === undefined &&
          meantEnd(other, each, road) === end
        )
      }).map((each) => sideAt(other.id, each)),
    )
  const own = junctionById(doc, linkedJunction(link) ?? '')
  const junctions = new Set(own && own.type !== 'direct' ? [own.id] : [])
  const ends: Neighbour[] = []
  const add = (found: Neighbour): void => {
    const known = ends.find(({ follower }) => sameEnd(follower, found.follower))
    if (known) known.pairs?.push(...(found.pairs ?? []))
    else ends.push(found)
  }
  for (const follower of [...named, ...naming]) {
    const other = roadById(doc, follower.road)
    if (!other?.geometries.length || !other.sections.length) continue
    if (other.junction !== undefined && junctionById(doc, other.junction)) junctions.add(other.junction)
    else add({ follower })
  }
  for (const junction of blocks.map(junctionOf))
    if (junction?.type === 'direct') branches(doc, junction, road, end).forEach(add)
  return { junctions: [...junctions], ends }
}

/** Metres. A shorter connecting road is little more than a link, as where only the number of lanes changes. */
const MERE_LINK = 3
/** A connecting road takes a move aside of this share of its length. */
const STEEPEST_SHIFT = 0.4

/** The arms that lie so close against this one that they must go along when it moves `aside`. */
export function armsAgainst(doc: MapDocument, junctionId: string, arm: Side, aside: number): Side[] {
  const junction = junctionById(doc, junctionId)
  return (junction ? readLayout(doc, junction).inner : []).flatMap(({ road, arms }) => {
    const near = ENDS.find((end) => sameEnd(arms[end], arm))
    const far = near && road.length < Math.min(MERE_LINK, aside / STEEPEST_SHIFT) ? arms[opposite(near)] : undefined
    return far ? [sideAt(far.road, far.end)] : []
  })
}

function branches(doc: MapDocument, junction: Junction, road: Road, end: End): Neighbour[] {
  return junction.connections.flatMap((connection): Neighbour[] => {
    const { incomingRoad = '', road: linked = '', contactPoint, laneLinks } = connection
    const [incoming, other] = [roadById(doc, incomingRoad), roadById(doc, linked)]
    const entry = incoming && incomingEnd(doc, incoming, connection.node, junction.id)
    if (![incoming, other].every((each) => each?.geometries.length && each.sections.length) || !entry || !contactPoint)
      return []
    if (incomingRoad === road.id && entry === end)
      return [{ follower: sideAt(linked, contactPoint), pairs: laneLinks.map(({ from, to }) => [from, to]) }]
    if (linked !== road.id || contactPoint !== end) return []
    return [{ follower: sideAt(incomingRoad, entry), pairs: laneLinks.map(({ from, to }) => [to, from]) }]
  })
}
