// A recovery copy is the document's text in parts, and an index that lists them. An edit rewrites only the part that
// it lies in. New parts get new names and the index is written after them, so a copy is whole at every moment.
import { z } from 'zod'
import type { CopyStore, FileRef } from '../host'
import { Refusal } from '../refusal'
import type { Block } from './block'
import { parseDocument, type MapDocument } from './document'
import type { Encoding } from './encoding'
import type { MapFile } from './file'

const VERSION = 1
const INDEX = 'index'
/** Small enough to be put together and sent without a pause that anyone would notice. */
const PART_CHARACTERS = 200_000

const indexSchema = z.object({
  version: z.literal(VERSION),
  name: z.string(),
  /** The file that the edits belong to, with the stamp of the state that they started from. */
  ref: z
    .object({ id: z.string(), name: z.string(), path: z.string().optional(), stamp: z.string().optional() })
    .optional(),
  /** Of the last edit, in milliseconds since 1970. */
  time: z.number(),
  encoding: z.object({
    name: z.string(),
    bom: z.boolean(),
    strays: z.array(z.tuple([z.string(), z.array(z.array(z.number()))])),
  }),
  parts: z.array(z.string()),
})

export type Copy = z.infer<typeof indexSchema> & { id: string }

export interface UnsavedWork {
  name: string
  ref?: FileRef
  time: number
  encoding: Encoding
  doc: MapDocument
}

interface StoredText {
  name: string
  /** Kept only where a part has several pieces. */
  text: string
}

interface Part {
  blocks: Block[]
  /** More than one where a single block is too long. */
  pieces: StoredText[]
}

const namesOf = (parts: Iterable<Part>): string[] => [...parts].flatMap(({ pieces }) => pieces.map(({ name }) => name))

/** Keeps one copy up with a document. Each call must have ended before the next. */
export class CopyWriter {
  /** The parts in the store, by their first blocks. */
  private stored = new Map<Block, Part>()
  private count = 0

  constructor(
    private readonly store: CopyStore,
    private readonly id: string,
  ) {}

  async write(work: UnsavedWork): Promise<void> {
    if (await this.writeWhatIsNew(work)) return
    // Another window took the copy for abandoned, and removed it.
    this.stored.clear()
    await this.writeWhatIsNew(work)
  }

  /** Leaves no copy, but keeps the parts, so that the next write need not send the whole text again. */
  async withdraw(): Promise<void> {
    await this.store.keep(this.id, namesOf(this.stored.values()))
  }

  async remove(): Promise<void> {
    this.stored.clear()
    await this.store.keep(this.id, [])
  }

  /** Resolves to whether the parts that were written earlier are all still there. */
  private async writeWhatIsNew({ doc, encoding, ...facts }: UnsavedWork): Promise<boolean> {
    const parts: Part[] = []
    const long = [...this.stored.values()].filter(({ pieces }) => pieces.length > 1)
    const earlier = new Map(long.map(({ blocks, pieces }) => [blocks.at(-1)!.key, pieces]))
    for (let at = 0; at < doc.blocks.length; at += parts.at(-1)!.blocks.length)
      parts.push(this.storedPart(doc, at) ?? (await this.writePart(doc, at, earlier)))
    const strays = [...encoding.strays].map(([text, spellings]) => [text, spellings.map((bytes) => [...bytes])])
    const names = namesOf(parts)
    const index = { version: VERSION, ...facts, encoding: { ...encoding, strays }, parts: names }
    await this.store.write(this.id, INDEX, JSON.stringify(index))
    this.stored = new Map(parts.map((part) => [part.blocks[0]!, part]))
    return (await this.store.keep(this.id, [INDEX, ...names])).length > names.length
  }

  private storedPart({ blocks }: MapDocument, at: number): Part | undefined {
    const part = this.stored.get(blocks[at]!)
    return part?.blocks.every((block, i) => block === blocks[at + i]) ? part : undefined
  }

  /** `earlier` has the pieces of long parts, by the keys of their last blocks. */
  private async writePart(doc: MapDocument, start: number, earlier: Map<number, StoredText[]>): Promise<Part> {
    let [end, size] = [start, 0]
    do size += doc.blocks[end++]!.text.length
    while (end < doc.blocks.length && size < PART_CHARACTERS && !this.storedPart(doc, end))
    const blocks = doc.blocks.slice(start, end)
    const whole = blocks.map((block) => block.text).join('')
    const [pieces, text, after] = stillStored(whole, earlier.get(blocks.at(-1)!.key) ?? [])
    const step = Math.ceil(text.length / Math.max(1, Math.floor(text.length / PART_CHARACTERS)))
    for (let at = 0; at < text.length; at += step) {
      const piece = { name: `part-${++this.count}`, text: text.slice(at, at + step) }

      // As JSON, any text comes back the same from any store, and a missing part differs from an empty one.
      await this.store.write(this.id, piece.name, JSON.stringify(piece.text))
      pieces.push(piece)
    }
    pieces.push(...after)
    const part = { blocks, pieces: pieces.length === 1 ? [{ ...pieces[0]!, text: '' }] : pieces }
    this.stored.set(blocks[0]!, part)
    return part
  }
}

/** What must be written of a text, between the pieces that an earlier state of it has left in the store. */
function stillStored(text: string, pieces: StoredText[]): [before: StoredText[], text: string, after: StoredText[]] {
  let [first, end] = [0, pieces.length]
  // `startsWith` would compare one character at a time.
  while (first < end && text.slice(0, pieces[first]!.text.length) === pieces[first]!.text)
    text = text.slice(pieces[first++]!.text.length)
  while (first < end && text.slice(-pieces[end - 1]!.text.length) === pieces[end - 1]!.text)
    text = text.slice(0, -pieces[--end]!.text.length)
  return [pieces.slice(0, first), text, pieces.slice(end)]
}

/** Nothing for a copy that is damaged or of a later version, which is left alone, or that never got its index. */
export async function findCopy(store: CopyStore, id: string): Promise<Copy | undefined> {
  try {
    const index = await store.read(id, INDEX)
    if (index) return { ...indexSchema.parse(JSON.parse(index)), id }
    await store.keep(id, [])
  } catch {
    // One bad copy must not hide the others.
  }
  return undefined
}

export async function readCopy(store: CopyStore, { id, parts, encoding }: Copy): Promise<MapFile> {
  const texts: string[] = []
  for (const part of parts) {
    const json = await store.read(id, part)
    if (!json) throw new Refusal('Its recovery copy has gone. Another window may have restored or discarded it.')
    texts.push(JSON.parse(json) as string)
  }
  const strays = new Map(encoding.strays.map(([text, all]) => [text, all.map((bytes) => Uint8Array.from(bytes))]))
  return { doc: parseDocument(texts.join('')), encoding: { ...encoding, strays } }
}
