import { parseBlock, type Block } from '../../../shared/document/block'
import { blockByKey, type MapDocument } from '../../../shared/document/document'
import type { Place } from '../../../shared/finding'
import { memoised } from '../../../shared/memo'
import type { XmlNode } from '../../../shared/xml/node'
import { pathTo } from '../../../shared/xml/path'

export interface Row {
  /** Unique, and the same after an edit. */
  id: string
  depth: number
  place?: Place
  /** Below the top level, where the tree is at hand. */
  node?: XmlNode
  group?: { title: string; count: number }
}

const GROUPS = new Map(Object.entries({ road: 'Roads', junction: 'Junctions', controller: 'Controllers' }))
const LISTED = new Set(['geometry', 'laneSection', 'lane', 'object', 'signal', 'connection', 'laneLink', 'control'])
const WRAPPERS = new Set(['planView', 'lanes', 'left', 'center', 'right', 'objects', 'signals'])

/** What the outline shows under an element. The inspector reaches all the rest. */
export function listedChildren(node: XmlNode): XmlNode[] {
  return node.children.flatMap((each) =>
    WRAPPERS.has(each.name) ? listedChildren(each) : LISTED.has(each.name) ? [each] : [],
  )
}

const topRow = memoised(({ key, name }: Block): Row => ({
  id: `${key} `,
  depth: GROUPS.has(name) ? 1 : 0,
  place: { key, path: '' },
}))

/** The top-level elements by kind. They stay the same for as long as the document's layout does. */
export function topRows(doc: MapDocument): Map<string, Row[]> {
  const groups = new Map<string, Row[]>(['', ...GROUPS.values()].map((title) => [title, []]))
  for (const block of doc.blocks) if (block.name) groups.get(GROUPS.get(block.name) ?? '')!.push(topRow(block))
  return groups
}

export function visibleRows(doc: MapDocument, groups: Map<string, Row[]>, expanded: ReadonlySet<string>): Row[] {
  const rows: Row[] = []
  const add = (row: Row): void => {
    rows.push(row)
    if (!expanded.has(row.id)) return
    const block = blockByKey(doc, row.place!.key)
    const root = block && parseBlock(block).root
    for (const node of root ? listedChildren(row.node ?? root) : []) {
      const place = { key: block!.key, path: pathTo(root!, node) }
      add({ id: `${place.key} ${place.path}`, depth: row.depth + 1, place, node })
    }
  }
  for (const [title, members] of groups) {
    if (title && members.length) rows.push({ id: title, depth: 0, group: { title, count: members.length } })
    if (!title || expanded.has(title)) members.forEach(add)
  }
  return rows
}

/** The row of a place, or of its nearest ancestor that is showing. */
export function rowOf(rows: Row[], place: Place | undefined): number {
  return rows.findLastIndex(
    (row) =>
      place && row.place?.key === place.key && (!row.place.path || `${place.path}/`.startsWith(`${row.place.path}/`)),
  )
}
