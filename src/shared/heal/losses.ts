// What no repair may take from a map, whatever errors it would mend.
import type { Block } from '../document/block'
import { parseBlock } from '../document/block'
import { changesBetween, elementsOf } from '../document/change-set'
import type { MapDocument } from '../document/document'
import { isDrivable, lanesOf } from '../model/lanes'
import { roadOf } from '../model/lookup'
import { child } from '../xml/node'

/** Metres. A shorter road is a stray element, and nothing can drive on it. */
const SHORTEST_ROAD = 0.01

/** What the edit lost, as the end of a sentence such as "It would…". */
export function lossBetween(before: MapDocument, after: MapDocument): string | undefined {
  const changes = changesBetween(before, after)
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
  const roots = blocks.flatMap((block) => parseBlock(block).root ?? [])
  return roots.flatMap((root) => child(root, `${name}s`)?.children ?? []).filter((item) => item.name === name).length
}
