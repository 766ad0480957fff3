import { clamp } from '../clamp'
import { MAX_TOP_LEVEL_ELEMENTS } from '../xml/limits'
import { toNumber } from '../xml/node'
import { split } from '../xml/split'
import { createBlock, startTagValue, type Block } from './block'
import { noteDescent } from './lineage'
import { Lookup } from './lookup'

/** The text of a map, as an immutable list of blocks. There is always at least one. */
export interface MapDocument {
  readonly blocks: readonly Block[]
  /** Built on demand, and handed on to the next document for as long as keys and ids stay in their places. */
  readonly index: { lookup?: Lookup }
}

/** What a file with no usable header is read as. */
const DEFAULT_REVISION = 4

export function parseDocument(text: string): MapDocument {
  return documentOf(split(text, MAX_TOP_LEVEL_ELEMENTS).map((piece) => createBlock(piece)))
}

export function documentOf(blocks: Block[], index: MapDocument['index'] = {}): MapDocument {
  return { blocks: blocks.length ? blocks : [createBlock({ name: '', text: '', dangling: 0 })], index }
}

export function textOf(doc: MapDocument): string {
  return doc.blocks.map((block) => block.text).join('')
}

/** One object for documents of the same layout, and for no others. */
export function layoutOf(doc: MapDocument): Lookup {
  return (doc.index.lookup ??= new Lookup(doc.blocks))
}

/** With `made` in the place of the blocks from `start` to `end`. */
export function withBlocks(doc: MapDocument, start: number, end: number, made: Block[]): MapDocument {
  const { blocks } = doc
  const keeps = (field: keyof Block): boolean =>
    made.length === end - start && made.every((block, i) => block[field] === blocks[start + i]![field])
  const inPlace = keeps('key') && keeps('name')
  const patched = (): MapDocument['index'] => ({
    lookup: 2 * (end - start) < blocks.length ? doc.index.lookup?.patched(start, end, made) : undefined,
  })
  const index = !inPlace ? patched() : keeps('id') ? doc.index : { lookup: layoutOf(doc) }
  const next = inPlace ? blocks.slice() : blocks.slice(0, start).concat(made, blocks.slice(end))
  if (inPlace)
    made.forEach((block, i) => {
      next[start + i] = block
      if (block.id !== blocks[start + i]!.id) index.lookup!.enter(block, start + i)
    })
  const result = documentOf(next, index)
  noteDescent(doc, result, { head: start, tail: blocks.length - end })
  return result
}

/** True only if the same keys and names stand in the same places. */
export function sameLayout(a: MapDocument, b: MapDocument): boolean {
  return a.index === b.index || (!!a.index.lookup && a.index.lookup === b.index.lookup)
}

/** The block's position in the list, or -1. */
export function positionOfKey(doc: MapDocument, key: number): number {
  return layoutOf(doc).position(key)
}

export function blockByKey(doc: MapDocument, key: number): Block | undefined {
  return doc.blocks[positionOfKey(doc, key)]
}

/** Every top-level element of this name and id. With no id, those that have none, such as the header. */
export function blocksById(doc: MapDocument, name: string, id: string = ''): Block[] {
  const candidates = layoutOf(doc).candidates(name, id)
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
