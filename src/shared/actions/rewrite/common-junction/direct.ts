import type { End } from '../../../model/end'
import { permanentLaneLinks } from '../../../model/junction'
import { roadsIn, type Roads } from '../../../model/lookup'
import type { Road } from '../../../model/road'
import { connectionPlaces, linkedPairs } from '../../../network/beyond'
import { Refusal } from '../../../refusal'
import { children, detached } from '../../../xml/node'
import { isNote } from '../../carry/notes'
import type { Edit } from '../../edit'
import { drop, numberOf, put, rework } from '../../tree'
import { idsOf } from './connecting-roads'
import { bridge, byPlace, nameOf, type Join } from './joins'

export function directToCommon(edit: Edit, id: string, nextId: () => string): void {
  const [junction, roads] = [edit.junction(id), roadsIn(edit.doc)]
  const joins = new Map<string, Join>()
  for (const connection of junction.connections) {
    const name = `Connection ${connection.id} of junction ${id}`
    const { from, to } = connectionPlaces(roads, connection, id)
    if (!from?.end || !to?.end) throw new Refusal(`${name} does not join the ends of two roads. Mend that first.`)
    for (const [{ road, end }, other] of [
      [from, to],
      [to, from],
    ] as const)
      if (leadsElsewhere(roads, road, end!, id, other.road))
        throw new Refusal(
          `${name} joins the ${end} of road ${road.id}, which is linked to something else. Mend that first.`,
        )
    const pairs = idsOf(linkedPairs(roads, from, to, junction))
    if (permanentLaneLinks(connection).length < connection.laneLinks.length)
      throw new Refusal(`${name} links temporary lanes, which cannot be led through a connecting road.`)
    const join = { from: { road: from.road.id, end: from.end }, to: { road: to.road.id, end: to.end }, pairs }
    // Two connections may join the same ends, one for each direction.
    const key = [join.from, join.to].map(nameOf).sort().join()
    const known = joins.get(key) ?? join
    const overlaps = connection.laneLinks.map(({ node }) => numberOf(node, 'overlapZone') || 0)
    joins.set(key, { ...known, overlap: Math.max(joins.get(key)?.overlap ?? 0, ...overlaps) })
  }
  const sorted = byPlace([...joins.values()]).flat()
  rework(edit, edit.block({ element: 'junction', id }), (root) => {
    // No new connection stands for an old one, so their notes go to the junction.
    const notes = children(root, 'connection')
      .flatMap((node) => [node, ...children(node, 'laneLink')])
      .flatMap((node) => node.children.filter(isNote).map(detached))
    drop(put(root, { type: undefined }), ({ name }) => name === 'connection')
    root.children.push(...notes)
  })
  bridge(edit, id, sorted, nextId)
}

/** Whether traffic takes a link at this end that would be lost, were the end linked to the junction. */
function leadsElsewhere(roads: Roads, road: Road, end: End, junction: string, partner: Road): boolean {
  const link = road.links[end]
  if (link?.elementType === 'road') return link.elementId !== partner.id && !!roads.road(link.elementId)
  const other = link?.elementId === junction ? undefined : roads.junction(link?.elementId)
  return !!other?.connections.some((connection) =>
    Object.values(connectionPlaces(roads, connection, other.id)).some(
      (place) => place?.road.id === road.id && place.end === end,
    ),
  )
}
