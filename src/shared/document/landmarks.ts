// Nearly all of a large map is one road or junction after another, with white space between. The other blocks are its
// landmarks, and whatever concerns the file as a whole need read only those.
import type { Block } from './block'
import { endOf } from './change-set'
import { positionOfKey, type MapDocument } from './document'
import { cachedByDocument } from './document-cache'

/** A change can alter what precedes the next element, which may lie beyond a gap. */
const BLOCKS_AFFECTED_AFTER = 2

/** The positions of all blocks except blank gaps, and roads and junctions that have valid bytes and follow their like. */
export const landmarksOf: (doc: MapDocument) => readonly number[] = cachedByDocument(
  ({ blocks }) => [...blocks.keys()].filter((at) => isLandmark(blocks, at)),
  (doc, earlier) => {
    const candidates = new Set(earlier.value.map((at) => positionOfKey(doc, earlier.doc.blocks[at]!.key)))
    for (const { after } of earlier.changes.replacements)
      for (let at = after.start; at < endOf(after) + BLOCKS_AFFECTED_AFTER; at++) candidates.add(at)
    return [...candidates].filter((at) => doc.blocks[at] && isLandmark(doc.blocks, at)).sort((a, b) => a - b)
  },
)

function isLandmark(blocks: readonly Block[], at: number): boolean {
  const block = blocks[at]!
  if (block.name !== 'road' && block.name !== 'junction') return !isBlank(block)
  const previous = at > 0 && isBlank(blocks[at - 1]!) ? at - 2 : at - 1
  return block.undecodable >= 0 || blocks[previous]?.name !== block.name
}

function isBlank({ name, text }: Block): boolean {
  return !name && !/[^ \t\r\n]/.test(text)
}
