import { roadOf } from '../../model/lookup'
import type { Road } from '../../model/road'
import { mentioning } from '../../network/mentions'
import type { XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { connectorElement, entryPairs, type Connector } from '../layout/connector'
import { layoutIn } from '../layout/layout'
import { restation, stretching } from '../records/restation'
import { freshIds } from '../references/references'
import { adjust, numberOf, put, reworkRoad } from '../tree'
import { connectionIds, writeConnection } from './connections'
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

export function reshapeConnecting(edit: Edit, id: string, recipe: (road: Road) => void): void {
  reshaping(edit, id, () => reworkRoad(edit, id, recipe))
}

/** Writes connecting roads and their connections. */
export function writeConnectors(edit: Edit, junctionId: string, placed: Placed[]): void {
  // Finding a free id visits every block, which a drag that only reshapes roads can do without.
  let nextId: (() => string) | undefined
  const present = mentioning(edit.doc, [junctionId])
    .flatMap((block) => roadOf(block) ?? [])
    .filter(({ junction }) => junction === junctionId)
  edit.pending.junctions.add(junctionId)
  const written = placed.map(([given, oldId]) => {
    const ownFirst = present.toSorted((a, b) => Number(b.id === oldId) - Number(a.id === oldId))
    const connector = withInherited(given, ownFirst, () => layoutIn(edit.before, junctionId), edit.revision)
    const id = oldId ?? (nextId ??= freshIds(edit.doc, 'road'))()
    const node = connectorElement(connector, id, junctionId, edit.revision)
    if (oldId === undefined) edit.add(node)
    else reshapeConnecting(edit, id, (road) => overwriteRoad(road, node))
    return { id, connector }
  })
  edit.changeJunction(junctionId, (draft, junction) => {
    const ids = connectionIds(junction)
    for (const { id, connector } of written) {
      const laneLinks = entryPairs(connector)
      const old = junction.connections.filter(({ road }) => road === id)
      for (const { node } of old.slice(laneLinks.length ? 1 : 0)) draft.remove(node)
      if (!laneLinks.length) continue
      const values = {
        incomingRoad: connector.from.road,
        connectingRoad: id,
        contactPoint: 'start' as const,
        laneLinks,
      }
      writeConnection(draft, junction, old[0]?.node, values, ids)
    }
  })
}

/** Gives a road the shape and lanes of a new one. Its other records stretch with it. */
function overwriteRoad(road: Road, wanted: XmlNode): void {
  const { node } = road
  const length = numberOf(wanted, 'length')
  const stretch = stretching(0, road.length, length)
  const others = { ...node, children: node.children.filter(({ name }) => !SHAPING.includes(name)) }
  restation({ ...road, node: others }, (s) => Math.min(length, stretch(s)))
  adjust(node, { length })
  if ((road.rule === 'LHT') !== (wanted.attrs.rule === 'LHT')) put(node, { rule: wanted.attrs.rule })
  overwriteChildren(node, wanted.children, SHAPING)
}
