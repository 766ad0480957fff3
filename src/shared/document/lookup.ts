// Where a document's blocks stand, by key and by id. An edit that moves blocks lays a patch over the earlier look-up.
import type { Block } from './block'

/** After so many patches, looking through them costs more than starting afresh. */
const MOST_PATCHES = 32

/** What a patch replaces: the blocks of `base` from its own start to `end`. */
interface Replaced {
  base: Lookup
  end: number
}

/** Documents that differ only in ids share one, so a position under an id is a candidate to be checked. */
export class Lookup {
  private readonly byKey = new Map<number, number>()
  private readonly byName = new Map<string, Map<string, number[]>>()
  private readonly patches: number
  /** How far the blocks after a patch have moved. */
  private readonly shift: number

  constructor(
    blocks: readonly Block[],
    private readonly start: number = 0,
    private readonly replaced?: Replaced,
  ) {
    this.patches = replaced ? replaced.base.patches + 1 : 0
    this.shift = replaced ? start + blocks.length - replaced.end : 0
    blocks.forEach((block, i) => {
      this.byKey.set(block.key, start + i)
      if (block.name) this.enter(block, start + i)
    })
  }

  /** For when `made` takes the place of `blocks` from `start` to `end`. Undefined if a new look-up would be quicker. */
  edited(blocks: readonly Block[], start: number, end: number, made: readonly Block[]): Lookup | undefined {
    if (made.length === end - start && made.every(({ key }, i) => key === blocks[start + i]!.key)) {
      made.forEach((block, i) => block.id === blocks[start + i]!.id || this.enter(block, start + i))
      return this
    }
    const isSmall = 2 * (end - start) < blocks.length
    return isSmall && this.patches < MOST_PATCHES ? new Lookup(made, start, { base: this, end }) : undefined
  }

  /** The block's position, or -1. */
  position(key: number): number {
    const kept = this.replaced ? this.moved(this.replaced.base.position(key)) : -1
    return kept < 0 ? (this.byKey.get(key) ?? -1) : kept
  }

  /** The positions of the blocks that have or once had this name and id, in order. */
  candidates(name: string, id: string): readonly number[] {
    const own = this.byName.get(name)?.get(id) ?? []
    if (!this.replaced) return own
    const kept = this.replaced.base.candidates(name, id).map((position) => this.moved(position))
    return inOrder([...own, ...kept.filter((position) => position >= 0)])
  }

  private enter({ name, id = '' }: Block, position: number): void {
    const byId = this.byName.get(name) ?? this.byName.set(name, new Map()).get(name)!
    const namesakes = byId.get(id)
    if (namesakes && position > namesakes.at(-1)!) namesakes.push(position)
    else byId.set(id, namesakes ? inOrder([...namesakes, position]) : [position])
  }

  private moved(position: number): number {
    return position < this.start ? position : position < this.replaced!.end ? -1 : position + this.shift
  }
}

function inOrder(positions: number[]): number[] {
  return positions.length < 2 ? positions : [...new Set(positions)].sort((a, b) => a - b)
}
