// The difference between two documents as the blocks that went and came, which takes the room of the change alone.
import type { Block } from './block'
import { changedRuns } from './difference'
import { withBlocks, type MapDocument } from './document'
import { keepStarts } from './lines'

/** Blocks, and the position of the first in their document. */
interface Stretch {
  start: number
  blocks: readonly Block[]
}

export type Patch = readonly { before: Stretch; after: Stretch }[]

export function patchBetween(before: MapDocument, after: MapDocument): Patch {
  const stretch = ({ blocks }: MapDocument, [start, end]: [number, number]): Stretch => ({
    start,
    blocks: blocks.slice(start, end),
  })
  return changedRuns(before, after).map((run) => ({
    before: stretch(before, run.before),
    after: stretch(after, run.after),
  }))
}

/** From the document on one side of a patch, that on the side `to`. It has the very blocks that the original had. */
export function patched(doc: MapDocument, patch: Patch, to: 'before' | 'after'): MapDocument {
  if (!patch.length) return doc
  const from = to === 'before' ? 'after' : 'before'
  const { start } = patch[0]![from]
  let end = start
  // All in one replacement, since each copies the list of blocks.
  const made = patch.flatMap((run) => {
    const between = doc.blocks.slice(end, run[from].start)
    end = run[from].start + run[from].blocks.length
    return between.concat(run[to].blocks)
  })
  const result = withBlocks(doc, start, end, made)
  keepStarts(doc, result, start, end - start)
  return result
}
