import { junctionById, roadOf } from '../../model/lookup'
import { mentioning } from '../../network/mentions'
import { children } from '../../xml/node'
import type { Edit } from '../edit'
import { connectorElement, entryPairs, type Connector } from '../layout/connector'
import { readLayout, type Layout } from '../layout/layout'
import { restation, stretching } from '../records/restation'
import { freshIds } from '../references/references'
import { addMovement, writeMovement } from './connections'
import { withInherited } from './inherit'
import { overwriteChildren } from './overwrite'

const SHAPING = ['link', 'planView', 'elevationProfile', 'lateralProfile', 'lanes']

/** A connecting road to write, over the road of that id if one is given. */
export type Placed = [connector: Connector, id?: string]

/** Runs `work`, which reshapes a connecting road. What stands on it is put in its place when the action ends. */
export function reshaping(edit: Edit, id: string, work: () => void): void {
  const [{ key }, road, { pending }] = [edit.block({ element: 'road', id }), edit.road(id), edit]
  if (!pending.reshaped.has(key)) pending.reshaped.set(key, road)
  if (road.junction !== undefined) pending.junctions.add(road.junction)
  edit.listening(undefined, work)
}

/** Writes connecting roads and their connections. */
export function writeConnectors(edit: Edit, junctionId: string, placed: Placed[]): void {
  const nextId = freshIds(edit.doc, 'road')
  const present = mentioning(edit.doc, [junctionId])
    .flatMap((block) => roadOf(block) ?? [])
    .filter(({ junction }) => junction === junctionId)
  edit.pending.junctions.add(junctionId)
  let was: Layout | undefined
  const before = (): Layout | undefined => {
    const junction = junctionById(edit.before, junctionId)
    return (was ??= junction && readLayout(edit.before, junction))
  }
  const written = placed.map(([given, oldId]) => {
    const ownFirst = present.toSorted((a, b) => Number(b.id === oldId) - Number(a.id === oldId))
    const connector = withInherited(given, ownFirst, before)
    const id = oldId ?? nextId()
    const node = connectorElement(connector, id, junctionId, edit.revision)
    if (oldId === undefined) edit.add(node)
    else {
      reshaping(edit, id, () =>
        edit.changeRoad(id, (draft, road) => {
          const { length } = connector.course
          const carried = { ...road.node, children: road.node.children.filter(({ name }) => !SHAPING.includes(name)) }
          const stretch = stretching(0, road.length, length)
          restation(draft, { ...road, node: carried }, (s) => Math.min(length, stretch(s)))
          draft.adjust(road.node, { length })
          if ((road.rule === 'LHT') !== (node.attrs.rule === 'LHT')) draft.set(road.node, { rule: node.attrs.rule })
          overwriteChildren(
            draft,
            road.node,
            node.children.filter(({ name }) => SHAPING.includes(name)),
            SHAPING,
          )
        }),
      )
    }
    return { id, connector }
  })
  edit.changeJunction(junctionId, (draft, junction) => {
    const connections = [...junction.connections]
    for (const { id, connector } of written) {
      const laneLinks = entryPairs(connector)
      const movement = {
        incomingRoad: connector.from.road,
        connectingRoad: id,
        contactPoint: 'start' as const,
        laneLinks,
      }
      const old = junction.connections.filter(({ road }) => road === id)
      for (const { node } of old.slice(laneLinks.length ? 1 : 0)) draft.remove(node)
      if (!laneLinks.length) continue
      if (old[0]) writeMovement(draft, junction, old[0].node, movement)
      else {
        addMovement(draft, { ...junction, connections }, movement)
        const node = children(draft.root, 'connection').at(-1)!
        connections.push({ ...movement, index: connections.length, id: node.attrs.id!, road: id, laneLinks: [], node })
      }
    }
  })
}
