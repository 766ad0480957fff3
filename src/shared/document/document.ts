import { clamp } from '../clamp'
import { MAX_TOP_LEVEL_ELEMENTS } from '../xml/limits'
import { toNumber } from '../xml/node'
import { split } from '../xml/split'
import { createBlock, startTagValue, type Block } from './block'
import { Lookup } from './lookup'

/** How many blocks at the start and at the end of two documents are the same objects. */
export interface SharedEnds {
  head: number
  tail: number
}

/** The text of a map, as an immutable list of blocks. There is always at least one. */
export interface MapDocument {
  readonly blocks: readonly Block[]
  /** One object for a document and for all that edits make of it. Caches keep their last state by it. */
  readonly family: object
  /** The document itself and then those that it was edited from, each with the blocks that the edits left alone. */
  readonly ancestry: readonly (SharedEnds & { version: number })[]
  /** Read it with `layoutOf`, which builds it on demand. */
  lookup: Lookup | undefined
}

/** An action makes about so many edits at most. Documents that are further apart are compared block by block. */
const MAX_ANCESTORS = 8

let lastVersion = 0

/** What a file with no usable header is read as. */
const DEFAULT_REVISION = 4

export function parseDocument(text: string): MapDocument {
  return documentOf(split(text, MAX_TOP_LEVEL_ELEMENTS).map((piece) => createBlock(piece)))
}

export function documentOf(blocks: Block[]): MapDocument {
  return {
    blocks: blocks.length ? blocks : [createBlock({ name: '', text: '', dangling: 0 })],
    family: {},
    ancestry: [{ version: ++lastVersion, head: Infinity, tail: Infinity }],
    lookup: undefined,
  }
}

export function textOf(doc: MapDocument): string {
  return doc.blocks.map((block) => block.text).join('')
}

/** Where each block stands. An edit that leaves all keys in their positions hands on the same object. */
export function layoutOf(doc: MapDocument): Lookup {
  return (doc.lookup ??= new Lookup(doc.blocks))
}

/** The one edit that all others are made of: it puts `made` in the place of the blocks from `start` to `end`. */
export function withBlocks(doc: MapDocument, start: number, end: number, made: Block[]): MapDocument {
  const { blocks, ancestry } = documentOf(spliced(doc.blocks, start, end, made))
  const ancestors = doc.ancestry.slice(0, MAX_ANCESTORS).map(({ version, head, tail }) => ({
    version,
    head: Math.min(head, start),
    tail: Math.min(tail, doc.blocks.length - end),
  }))
  const lookup = doc.lookup?.edited(doc.blocks, start, end, made)
  return { blocks, family: doc.family, ancestry: [...ancestry, ...ancestors], lookup }
}

/** As `toSpliced`, which cannot take a large map's blocks as arguments. Most edits keep the count, and copy only once. */
function spliced(blocks: readonly Block[], start: number, end: number, made: Block[]): Block[] {
  if (made.length !== end - start) return blocks.slice(0, start).concat(made, blocks.slice(end))
  const copy = blocks.slice()
  made.forEach((block, i) => (copy[start + i] = block))
  return copy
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
