// Each edit of a document copies its list of blocks, which for thousands of edits to a large map takes longer than the
// edits do. By far the most concern one block alone. So they are made in an excerpt that holds that block, and the
// changed blocks are put into the map together.
import { applyActions } from '../actions/apply'
import type { Block } from '../document/block'
import { blocksById, documentOf, positionOfKey, revisionOf, withBlocks, type MapDocument } from '../document/document'
import { SAMPLED_BLOCKS } from '../document/style'
import type { ActionCall } from '../finding'

export class ManyEdits {
  /** By position: the blocks that are not in `whole` yet. */
  private readonly waiting = new Map<number, Block>()

  constructor(private whole: MapDocument) {}

  /** With all edits so far. */
  result(): MapDocument {
    if (!this.waiting.size) return this.whole
    const blocks = this.whole.blocks.map((block, position) => this.waiting.get(position) ?? block)
    this.waiting.clear()
    return (this.whole = withBlocks(this.whole, 0, blocks.length, blocks))
  }

  /** The block as it is now. */
  block(key: number): Block | undefined {
    const position = positionOfKey(this.whole, key)
    return this.waiting.get(position) ?? this.whole.blocks[position]
  }

  /** As `applyActions`. What it returns may be excerpts, which hold all that changed. */
  apply(actions: readonly ActionCall[]): { before: MapDocument; after: MapDocument } {
    const position = this.onlyBlockOf(actions)
    if (position === undefined) {
      const before = this.result()
      return { before, after: (this.whole = applyActions(before, actions)) }
    }
    const { blocks } = this.whole
    const block = this.waiting.get(position) ?? blocks[position]!
    // The start of the file has its revision and its style, and the gap before the block has its margin.
    const before = documentOf([...blocks.slice(0, SAMPLED_BLOCKS), blocks[position - 1]!, block])
    const after = applyActions(before, actions)
    const changed = after.blocks.at(-1)!
    if (changed !== block) this.waiting.set(position, changed)
    // The next edit may look for it by its new name.
    if (changed.id !== block.id || changed.name !== block.name) this.result()
    return { before, after }
  }

  /** The position of the block, if the actions change no other and an excerpt shows all that they read. */
  private onlyBlockOf(actions: readonly ActionCall[]): number | undefined {
    const { whole } = this
    const [ref, ...others] = actions.map(onlyBlockChangedBy)
    if (!ref || others.some((other) => other?.element !== ref.element || other.id !== ref.id)) return undefined
    const [block, namesake] = blocksById(whole, ref.element, String(ref.id))
    const [header] = blocksById(whole, 'header')
    // What revision 1.1 means depends on all roads.
    if (!block || namesake || !header || revisionOf(whole) < 2) return undefined
    const position = positionOfKey(whole, block.key)
    return positionOfKey(whole, header.key) < SAMPLED_BLOCKS && position > SAMPLED_BLOCKS ? position : undefined
  }
}

function onlyBlockChangedBy(call: ActionCall): ActionCall<'set-attributes'>['in'] | undefined {
  switch (call.action) {
    case 'state-lane-link':
    case 'state-lane-links':
      return { element: 'road', id: call.road }
    case 'set-attributes':
    case 'set-many-attributes':
    case 'add-elements':
    case 'set-aside':
    case 'rename':
    case 'state-validities':
    case 'restate-outlines':
      return call.in
    default:
      return undefined
  }
}
