// The index of who names an id, and who gives it out. Blocks are sifted by their text, so that only those that may
// matter need to be parsed. An answer may hold too many blocks, but never too few.
import type { Block } from '../document/block'
import { blockIndex } from '../document/block-index'
import type { MapDocument } from '../document/document'
import { memoised } from '../memo'
import { unescapeXml } from '../xml/escape'
import { ANY_PREFIX } from '../xml/prefix'
import { OWNED, ownedKind, referringAttributes } from './references'

interface Mentions {
  named: Set<string>
  /** The ids that it gives out below the top level, by their kind. */
  owned?: Map<string, Set<string>>
}

const VALUE = String.raw`\s*=\s*(?:"([^"]*)"|'([^']*)')`

let pattern: RegExp | undefined

/** Matches an attribute that names something, or else the tag of an element whose `id` matters. */
function mentionPattern(): RegExp {
  const { byAttribute, byElement } = referringAttributes()
  const elements = [...byElement.keys(), ...OWNED]
  const attribute = String.raw`\s(?:${[...byAttribute.keys()].join('|')})${VALUE}`
  const tag = String.raw`<${ANY_PREFIX}(${elements.join('|')})(?=\s)(?=(?:[^>"']|"[^"]*"|'[^']*')*?\sid${VALUE})`
  return new RegExp(`${attribute}|${tag}`, 'g')
}

export const mentionsOf = memoised((block: Block): Mentions => {
  const named = new Set<string>()
  let owned: Mentions['owned']
  for (const [, a, b, name, c, d] of block.name ? block.text.matchAll((pattern ??= mentionPattern())) : []) {
    const id = unescapeXml((a ?? b ?? c ?? d)!)
    const kind = name && ownedKind(name)
    if (kind) (owned ??= new Map()).set(kind, (owned.get(kind) ?? new Set()).add(id))
    else named.add(id)
  }
  return { named, owned }
})

/** The blocks that may name one of these ids, in the file's order. */
export const mentioning: (doc: MapDocument, ids: readonly string[]) => Block[] = blockIndex(
  (block) => mentionsOf(block).named,
)

const holding = blockIndex(
  memoised(
    (block: Block) =>
      new Set([...(mentionsOf(block).owned ?? [])].flatMap(([kind, ids]) => [...ids].map((id) => `${kind} ${id}`))),
  ),
)

/** The blocks that may hold the signal or object with this id. */
export function holders(doc: MapDocument, kind: string, id: string): Block[] {
  return holding(doc, [`${kind} ${id}`])
}
