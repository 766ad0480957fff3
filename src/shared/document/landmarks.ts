// Nearly all of a city is one road or junction after another, with white space between. What concerns the file as a
// whole looks only at the rest.
import type { Block } from './block'
import { sharedEnds } from './difference'
import type { MapDocument } from './document'

let last: { doc: WeakRef<MapDocument>; positions: number[] } | undefined

/**
 * The positions of all blocks but blank gaps, and but roads and junctions that have valid bytes and follow their like.
 * Only what differs from the document last asked about is read.
 */
export function landmarksOf(doc: MapDocument): readonly number[] {
  const [before, known] = [last?.doc.deref(), last?.positions ?? []]
  if (before === doc) return known
  const { blocks } = doc
  const { head, tail } = before ? sharedEnds(before, doc) : { head: 0, tail: 0 }
  // The next element may now follow another.
  const end = Math.min(blocks.length, blocks.length - tail + 2)
  const shift = blocks.length - (before?.blocks.length ?? 0)
  const positions = known.filter((at) => at < head)
  for (let at = head; at < end; at++) if (isLandmark(blocks, at)) positions.push(at)
  if (before) for (const at of known) if (at + shift >= end) positions.push(at + shift)
  last = { doc: new WeakRef(doc), positions }
  return positions
}

function isLandmark(blocks: readonly Block[], at: number): boolean {
  const block = blocks[at]!
  if (block.name !== 'road' && block.name !== 'junction') return !isBlank(block)
  const previous = at > 0 && isBlank(blocks[at - 1]!) ? at - 2 : at - 1
  return block.undecodable >= 0 || blocks[previous]?.name !== block.name
}

function isBlank({ name, text }: Block): boolean {
  return !name && !text.trim()
}
