// Finds blocks by the terms in them, without a look at every block of a large map after each edit.
import type { Block } from './block'
import { changedElements } from './difference'
import { positionOfKey, type MapDocument } from './document'

/** The keys of the blocks that have, or once had, each term. Related documents share one, and it only grows. */
type Index = Map<string, Set<number>>

/** A document with fewer blocks is searched as it is, and does not displace the index of a large one. */
const FEW_BLOCKS = 200

/** Gives the blocks that have one of some terms, in the file's order. `termsOf` should remember its answers. */
export function blockIndex(
  termsOf: (block: Block) => ReadonlySet<string>,
): (doc: MapDocument, terms: readonly string[]) => Block[] {
  const indexes = new WeakMap<MapDocument, Index>()
  let latest: WeakRef<MapDocument> | undefined

  function indexOf(doc: MapDocument): Index {
    const known = indexes.get(doc)
    if (known) return known
    const base = latest?.deref()
    const changed = base && changedElements(base, doc).after
    const isRelated = !!changed && 4 * changed.length < doc.blocks.length
    const index: Index = isRelated ? indexes.get(base!)! : new Map()
    for (const block of isRelated ? changed : doc.blocks)
      for (const term of termsOf(block)) if (!index.get(term)?.add(block.key)) index.set(term, new Set([block.key]))
    indexes.set(doc, index)
    latest = new WeakRef(doc)
    return index
  }

  return (doc, terms) => {
    const wanted = new Set(terms)
    const hasOne = (block: Block): boolean => [...termsOf(block)].some((term) => wanted.has(term))
    if (doc.blocks.length < FEW_BLOCKS) return doc.blocks.filter(hasOne)
    const index = indexOf(doc)
    const keys = new Set(terms.flatMap((term) => [...(index.get(term) ?? [])]))
    const positions = Array.from(keys, (key) => positionOfKey(doc, key)).filter((position) => position >= 0)
    return positions
      .sort((a, b) => a - b)
      .map((position) => doc.blocks[position]!)
      .filter(hasOne)
  }
}
