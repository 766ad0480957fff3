// What no repair may take from a map, whatever errors it would mend.
import { parseBlock, type Block } from '../document/block'
import { elementsOf, type ChangeSet } from '../document/change-set'
import { ENDS } from '../model/end'
import { isDrivable, lanesOf } from '../model/lanes'
import { roadOf } from '../model/lookup'
import { carriesTraffic } from '../network/lane-end'
import type { Entry, LinkedRoadEnd, Network } from '../network/network'
import { boundaryAcross, boundaryAt, type RoadBoundary } from '../network/resolve/boundary'
import { meet } from '../network/resolve/fit'
import { child, children } from '../xml/node'

/** Metres. A shorter road is a stray element, and nothing can drive on it. */
const SHORTEST_ROAD = 0.01

/** What an edit deletes, as the end of a sentence that begins "It would". */
export function deletionIn(changes: ChangeSet): string | undefined {
  const deleted = changes.removed.find(isDrivableRoad)
  if (deleted) return `delete road ${deleted.id}`
  const lost = (['signal', 'object'] as const).find(
    (name) => countOf(name, elementsOf(changes, 'after')) < countOf(name, elementsOf(changes, 'before')),
  )
  return lost && `delete ${lost === 'signal' ? 'a signal' : 'an object'}`
}

function isDrivableRoad(block: Block): boolean {
  const road = roadOf(block)
  if (!road || road.length <= SHORTEST_ROAD) return false
  return road.junction === undefined || road.sections.flatMap(lanesOf).some(({ type }) => isDrivable(type))
}

function countOf(name: 'signal' | 'object', blocks: Block[]): number {
  return blocks.flatMap((block) => children(child(parseBlock(block).root, `${name}s`), name)).length
}

/** Traffic passes from one road into another. Roads are known by their blocks' keys, since a repair may rename them. */
export interface Turn {
  from: number
  to: number
  /** "from road 1 into road 2" */
  name: string
}

/** The turns at these blocks whose lanes plainly meet. */
export function plainTurns(blocks: readonly Block[], network: Network): Turn[] {
  const entries = blocks.flatMap(({ key }) => network.entry(key) ?? [])
  return [...new Set(entries.flatMap((entry) => boundariesAround(entry, network)))].flatMap((boundary) =>
    turnsAcross(boundary, network, true),
  )
}

export function isKept({ from, to }: Turn, network: Network): boolean {
  const entry = network.entry(from)
  const turns = (entry ? boundariesAround(entry, network) : []).flatMap((each) => turnsAcross(each, network, false))
  return turns.some((turn) => turn.from === from && turn.to === to)
}

function boundariesAround({ road, junction, connections }: Entry, network: Network): RoadBoundary[] {
  const roads = road ? [road] : junction ? network.members(junction.id) : []
  const ends = [
    ...roads.flatMap((each) => ENDS.map((end) => each.ends[end])),
    ...(road ? network.endsNaming(road.id) : []),
  ]
  const listed = road ? [...network.connectionsInto(road.id), ...network.connectionsFrom(road.id)] : connections
  return [
    ...ends.map((each) => boundaryAt(each, network)),
    ...listed.map((each) => boundaryAcross(each, network)),
  ].filter((boundary) => boundary !== undefined)
}

function turnsAcross({ a, b, kind, pairs }: RoadBoundary, network: Network, onlyPlain: boolean): Turn[] {
  const turn = (from: LinkedRoadEnd, to: LinkedRoadEnd): Turn => ({
    from: from.key,
    to: to.key,
    name: `from road ${from.road.id} into road ${to.road.id}`,
  })
  const driven = pairs.filter((pair) => !onlyPlain || (carriesTraffic(pair.a) && meet(pair.a, pair.b, network)))
  // Only a connection leads from an arm into its junction.
  const entering = driven.filter(({ links }) => kind !== 'junction' || links.some(({ connection }) => connection))
  return [
    ...(driven.some((pair) => pair.a.arrives && pair.b.departs) ? [turn(a, b)] : []),
    ...(entering.some((pair) => pair.b.arrives && pair.a.departs) ? [turn(b, a)] : []),
  ]
}
