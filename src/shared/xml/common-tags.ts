// Most of a map is the same few tags over and over. One that keeps coming is known by its bytes, and all its elements
// share one frozen set of attributes.
import { plainTagAt, type PlainTag } from './plain-tag'

const SLOT_BITS = 12
/** So many times in a row must a tag meet its slot before it is kept. */
const SIGHTINGS = 6
/** In words of four bytes. */
const LONGEST = 64
/** ">" in each byte of a word. */
const CLOSERS = 0x3e3e3e3e

/** Bytes that may be looked at past the end of a text. */
export const READ_AHEAD = 4 * LONGEST
const NONE = new Int32Array()

interface Slot {
  /** Of the tag that came last, and how often it did. */
  hash: number
  count: number
  tag: PlainTag | undefined
  words: Int32Array
}

const slots = Array<Slot | undefined>(2 ** SLOT_BITS).fill(undefined)
/** Of the tag in hand. */
const words = new Int32Array(LONGEST)

/** As `plainTagAt`. `view` is of the same bytes, with `READ_AHEAD` to spare. */
export function commonTagAt(text: string, bytes: Uint8Array, view: DataView, start: number): PlainTag | undefined {
  let hash = 0
  let count = 0
  for (let closer = 0; !closer; count++) {
    if (count === LONGEST) return plainTagAt(text, bytes, start)
    const word = view.getInt32(start + 4 * count, true)
    // Its lowest bit is the top one of the first byte that is ">". What follows that is masked.
    closer = ((word ^ CLOSERS) - 0x01010101) & ~(word ^ CLOSERS) & 0x80808080
    words[count] = word & (closer ^ (closer - 1))
    hash = Math.imul(hash ^ (hash >>> 15) ^ words[count]!, 0x9e3779b1)
  }
  const slot = (slots[hash >>> (32 - SLOT_BITS)] ??= { hash: 0, count: 0, tag: undefined, words: NONE })
  let same = slot.words.length === count
  for (let i = 0; same && i < count; i++) same = slot.words[i] === words[i]
  if (same) return slot.tag

  const tag = plainTagAt(text, bytes, start)
  slot.count = slot.hash === hash >> 2 ? slot.count + 1 : 1
  slot.hash = hash >> 2
  if (tag && slot.count >= SIGHTINGS) {
    // A copy, since a piece of a string may be a view that keeps the whole file alive.
    const attrs = Object.freeze(JSON.parse(JSON.stringify(tag.attrs)) as PlainTag['attrs'])
    slot.tag = { name: tag.name, attrs, kind: tag.kind, length: tag.length }
    slot.words = words.slice(0, count)
  }
  return tag
}
