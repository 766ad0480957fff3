import { publishedChange } from '../diff/change'
import { diff as diffDocuments } from '../diff/diff'
import { parseBlock, type Block } from '../document/block'
import { changedElements } from '../document/difference'
import { child, children } from '../xml/node'
import { stateOf } from './handle'
import type { Change, MadeIds, RoadMap } from './types'

/** What two maps mean differently, as `lanewright diff --json` gives it. */
export function diff(before: RoadMap, after: RoadMap): Change[] {
  return diffDocuments(stateOf(before).doc, stateOf(after).doc).map(publishedChange)
}

/** The ids that `after` has and `before` lacks, such as those that `applyActions` gave to what it made. */
export function madeIds(before: RoadMap, after: RoadMap): MadeIds {
  const changed = changedElements(stateOf(before).doc, stateOf(after).doc)
  const made = (name: string): string[] => {
    const old = new Set(idsIn(changed.before, name))
    return [...new Set(idsIn(changed.after, name))].filter((id) => !old.has(id))
  }
  return {
    roads: made('road'),
    junctions: made('junction'),
    signals: made('signal'),
    objects: made('object'),
    controllers: made('controller'),
  }
}

function idsIn(blocks: Block[], name: string): string[] {
  if (name !== 'signal' && name !== 'object')
    return blocks.flatMap((block) => (block.name === name ? (block.id ?? []) : []))
  return blocks
    .filter((block) => block.name === 'road')
    .flatMap((block) => children(child(parseBlock(block).root, `${name}s`), name))
    .flatMap(({ attrs }) => attrs.id ?? [])
}
