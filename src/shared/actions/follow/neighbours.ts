// What hangs on a road's end, whichever side says so.
import type { MapDocument } from '../../document/document'
import { ENDS, opposite, type End } from '../../model/end'
import type { Junction } from '../../model/junction'
import { junctionById, junctionOf, roadById, roadsIn } from '../../model/lookup'
import { linkedJunction, type Road } from '../../model/road'
import { connectionPlaces, endsNaming } from '../../network/beyond'
import { meantEnd } from '../../network/meant-end'
import { mentioning } from '../../network/mentions'
import { swapped, type IdPair } from '../../network/pair-lanes'
import { sideAt, type Side } from '../lane/section-end'
import { layoutIn } from '../layout/layout'
import { sameEnd } from '../references/write-links'

interface Neighbour {
  follower: Side
  /** At a direct junction: its lane links, with this road's lane first. */
  pairs?: IdPair[]
}

/** The junctions whose connecting roads meet this end, and the road ends that touch it with no connecting road between. */
export function neighboursAt(doc: MapDocument, road: Road, end: End): { junctions: string[]; ends: Neighbour[] } {
  if (road.junction !== undefined) return { junctions: [road.junction], ends: [] }
  const link = road.links[end]
  const target = link?.elementType === 'road' && link.elementS === undefined ? roadById(doc, link.elementId) : undefined
  const at = target && meantEnd(road, end, target)
  const named = at ? [sideAt(target.id, at)] : []
  const naming = endsNaming(doc, road, end).map((each) => sideAt(each.road, each.end))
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
  for (const junction of mentioning(doc, [road.id]).map(junctionOf))
    if (junction?.type === 'direct') branches(doc, junction, road, end).forEach(add)
  return { junctions: [...junctions], ends }
}

/** Metres. A shorter connecting road is little more than a link, as where only the number of lanes changes. */
const MERE_LINK = 3
/** A connecting road takes a move aside of this share of its length. */
const STEEPEST_SHIFT = 0.4

/** The arms that lie so close against this one that they must go along when it moves `aside`. */
export function armsAgainst(doc: MapDocument, junctionId: string, arm: Side, aside: number): Side[] {
  return (layoutIn(doc, junctionId)?.inner ?? []).flatMap(({ road, arms }) => {
    const near = ENDS.find((end) => sameEnd(arms[end], arm))
    const far = near && road.length < Math.min(MERE_LINK, aside / STEEPEST_SHIFT) ? arms[opposite(near)] : undefined
    return far ? [sideAt(far.road, far.end)] : []
  })
}

function branches(doc: MapDocument, junction: Junction, road: Road, end: End): Neighbour[] {
  return junction.connections.flatMap((connection): Neighbour[] => {
    const { from, to } = connectionPlaces(roadsIn(doc), connection, junction.id)
    if (!from?.end || !to?.end || !from.road.geometries.length || !to.road.geometries.length) return []
    const pairs = connection.laneLinks.map((link): IdPair => [link.from, link.to])
    if (from.road.id === road.id && from.end === end) return [{ follower: sideAt(to.road.id, to.end), pairs }]
    if (to.road.id !== road.id || to.end !== end) return []
    return [{ follower: sideAt(from.road.id, from.end), pairs: swapped(pairs) }]
  })
}
