import { clamp } from '../clamp'
import { memoised } from '../memo'
import { MAX_TOP_LEVEL_ELEMENTS } from '../xml/limits'
import { toNumber } from '../xml/node'
import { split } from '../xml/split'
import { createBlock, startTagValue, type Block } from './block'

/** The text of a map, as an immutable list of blocks. There is always at least one. */
export interface MapDocument {
  readonly blocks: readonly Block[]
  /** Built on demand, and handed on to the next document for as long as keys, ids and dangling blocks stay in their places. */
  readonly index: { lookup?: Lookup; dangling?: number }
}

/** Documents that differ only in ids share one, so a position under an id is a candidate to be checked. */
interface Lookup {
  byKey: Map<number, number>
  byId: Map<string, number[]>
}

/** What a file with no usable header is read as. */
const DEFAULT_REVISION = 4

export function parseDocument(text: string): MapDocument {
  return documentOf(split(text, MAX_TOP_LEVEL_ELEMENTS).map((piece) => createBlock(piece)))
}

export function documentOf(blocks: Block[], index: MapDocument['index'] = {}): MapDocument {
  return { blocks: blocks.length ? blocks : [createBlock({ name: '', text: '', dangling: false })], index }
}

export function textOf(doc: MapDocument): string {
  return doc.blocks.map((block) => block.text).join('')
}

function lookup(doc: MapDocument): Lookup {
  if (doc.index.lookup) return doc.index.lookup
  const built: Lookup = { byKey: new Map(), byId: new Map() }
  doc.blocks.forEach((block, position) => {
    built.byKey.set(block.key, position)
    if (block.name) enter(built, block, position)
  })
  return (doc.index.lookup = built)
}

function enter({ byId }: Lookup, { name, id }: Block, position: number): void {
  const label = `${name} ${id ?? ''}`
  const namesakes = byId.get(label)
  if (!namesakes) byId.set(label, [position])
  else if (position > namesakes.at(-1)!) namesakes.push(position)
  else if (!namesakes.includes(position))
    byId.set(
      label,
      [...namesakes, position].sort((a, b) => a - b),
    )
}

/** Tells documents apart without keeping them alive. */
const tokenOf = memoised<MapDocument, object>(() => ({}))
const origins = new WeakMap<MapDocument, { parent: object; head: number; tail: number }>()

/** With `made` in the place of the blocks from `start` to `end`. */
export function withBlocks(doc: MapDocument, start: number, end: number, made: Block[]): MapDocument {
  const { blocks } = doc
  const keeps = (field: keyof Block): boolean =>
    made.length === end - start && made.every((block, i) => block[field] === blocks[start + i]![field])
  const inPlace = keeps('key') && keeps('name') && keeps('dangling')
  const index = !inPlace ? {} : keeps('id') ? doc.index : { ...doc.index, lookup: lookup(doc) }
  const next = inPlace ? blocks.slice() : blocks.slice(0, start).concat(made, blocks.slice(end))
  if (inPlace)
    made.forEach((block, i) => {
      next[start + i] = block
      if (block.id !== blocks[start + i]!.id) enter(index.lookup!, block, start + i)
    })
  const result = documentOf(next, index)
  origins.set(result, { parent: tokenOf(doc), head: start, tail: blocks.length - end })
  return result
}

/** How many blocks at each end two documents are known to share, without a look at them. */
export function knownToShare(before: MapDocument, after: MapDocument): { head: number; tail: number } {
  const origin = origins.get(after)
  return origin?.parent === tokenOf(before) ? origin : { head: 0, tail: 0 }
}

/** True only if the same keys and names stand in the same places. */
export function sameLayout(a: MapDocument, b: MapDocument): boolean {
  return a.index === b.index || (!!a.index.lookup && a.index.lookup === b.index.lookup)
}

/** The block's position in the list, or -1. */
export function positionOfKey(doc: MapDocument, key: number): number {
  return lookup(doc).byKey.get(key) ?? -1
}

export function blockByKey(doc: MapDocument, key: number): Block | undefined {
  return doc.blocks[positionOfKey(doc, key)]
}

/** Every top-level element of this name and id. With no id, those that have none, such as the header. */
export function blocksById(doc: MapDocument, name: string, id: string = ''): Block[] {
  const candidates = lookup(doc).byId.get(`${name} ${id}`) ?? []
  return candidates.map((position) => doc.blocks[position]!).filter((block) => (block.id ?? '') === id)
}

export function blocksNamed(doc: MapDocument, name: string): Block[] {
  return doc.blocks.filter((block) => block.name === name)
}

export function headerValue(doc: MapDocument, attribute: string): string | undefined {
  const [header] = blocksById(doc, 'header')
  return header && startTagValue(header.text, attribute)
}

/** The header's `revMinor`, kept within the revisions that exist: 7 for OpenDRIVE 1.7. */
export function revisionOf(doc: MapDocument): number {
  const minor = toNumber(headerValue(doc, 'revMinor'))
  return Number.isInteger(minor) ? clamp(minor, 1, 9) : DEFAULT_REVISION
}
