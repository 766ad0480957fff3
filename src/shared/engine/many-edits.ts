// Each edit of a document copies its list of blocks, which for thousands of edits to a large map takes longer than the
// edits do. Lane links, by far the commonest, concern one road alone. So they are stated in an excerpt that holds that
// road, and the changed roads are put into the map together.
import { applyActions } from '../actions/apply'
import type { Block } from '../document/block'
import {
  blockByKey,
  blocksById,
  documentOf,
  positionOfKey,
  revisionOf,
  withBlocks,
  type MapDocument,
} from '../document/document'
import { SAMPLED_BLOCKS } from '../document/style'
import type { ActionCall } from '../finding'

export class ManyEdits {
  /** By position: the roads that are not in `whole` yet. */
  private readonly waiting = new Map<number, Block>()

  constructor(private whole: MapDocument) {}

  /** With all edits so far. */
  result(): MapDocument {
    if (!this.waiting.size) return this.whole
    const blocks = this.whole.blocks.map((block, position) => this.waiting.get(position) ?? block)
    this.waiting.clear()
    return (this.whole = withBlocks(this.whole, 0, blocks.length, blocks))
  }

  /** As `applyActions`. What it returns may be excerpts, which hold all that changed. */
  apply(actions: readonly ActionCall[]): { before: MapDocument; after: MapDocument } {
    const position = this.onlyRoadOf(actions)
    if (position === undefined) {
      const before = this.result()
      return { before, after: (this.whole = applyActions(before, actions)) }
    }
    const { blocks } = this.whole
    const road = this.waiting.get(position) ?? blocks[position]!
    // The start of the file has its revision and its style, and the block before the road has its margin.
    const before = documentOf([...blocks.slice(0, SAMPLED_BLOCKS), blocks[position - 1]!, road])
    const after = applyActions(before, actions)
    if (after !== before) this.waiting.set(position, blockByKey(after, road.key)!)
    return { before, after }
  }

  /** The position of the road, if the actions only state its lane links and an excerpt shows all that they read. */
  private onlyRoadOf(actions: readonly ActionCall[]): number | undefined {
    const { whole } = this
    const ids = new Set(actions.map((call) => (isLaneLink(call) ? String(call.road) : undefined)))
    const [id] = ids
    const [road, namesake] = ids.size === 1 && id !== undefined ? blocksById(whole, 'road', id) : []
    const [header] = blocksById(whole, 'header')
    // What revision 1.1 means depends on all roads.
    if (!road || namesake || !header || revisionOf(whole) < 2) return undefined
    const position = positionOfKey(whole, road.key)
    return positionOfKey(whole, header.key) < SAMPLED_BLOCKS && position > SAMPLED_BLOCKS ? position : undefined
  }
}

function isLaneLink(call: ActionCall): call is ActionCall<'state-lane-link' | 'state-lane-links'> {
  return call.action === 'state-lane-link' || call.action === 'state-lane-links'
}
