import type { Block } from '../document/block'
import { blockByKey, type MapDocument } from '../document/document'
import { groupedBy } from '../lists'
import { roadOf } from '../model/lookup'
import type { Move } from './healing'
import { movesSince } from './moves'

/**
 * Where each road lay before healing, which is what `within` is measured from. A road that is made or cut by a repair, or
 * that had no place until its values were mended, starts from there.
 */
export class Origins {
  /** By block key. The last is in force, and the others wait for it to be taken back. */
  private readonly later = new Map<number, MapDocument[]>()
  private readonly log: number[] = []

  constructor(private readonly original: MapDocument) {}

  startFrom(doc: MapDocument, keys: Iterable<number>): void {
    for (const key of keys) {
      this.later.set(key, [...(this.later.get(key) ?? []), doc])
      this.log.push(key)
    }
  }

  /** Returns a function that takes back all calls of `startFrom` from now on. */
  mark(): () => void {
    const { length } = this.log
    return () => {
      for (const key of this.log.splice(length)) this.later.get(key)!.pop()
    }
  }

  /** The furthest move among those of these roads that lie outside junctions, or did so. */
  furthest(doc: MapDocument, blocks: readonly Block[]): Move | undefined {
    const originOf = ({ key }: Block): MapDocument => this.later.get(key)?.at(-1) ?? this.original
    const isBound = (block: Block): boolean =>
      [block, blockByKey(originOf(block), block.key)].map(roadOf).some((road) => road && road.junction === undefined)
    return [...groupedBy(blocks.filter(isBound), originOf)]
      .flatMap(([origin, own]) => movesSince(origin, doc, own))
      .sort((a, b) => b.metres - a.metres)[0]
  }
}
