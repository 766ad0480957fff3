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
  doc.blocks.forEach(({ key, name, id }, position) => {
    built.byKey.set(key, position)
    if (!name) return
    const label = `${name} ${id ?? ''}`
    const namesakes = built.byId.get(label)
    if (namesakes) namesakes.push(position)
    else built.byId.set(label, [position])
  })
  return (doc.index.lookup = built)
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
  return (lookup(doc).byId.get(`${name} ${id}`) ?? []).map((position) => doc.blocks[position]!)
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
  return Number.isInteger(minor) ? Math.min(9, Math.max(1, minor)) : DEFAULT_REVISION
}
