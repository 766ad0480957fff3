// Who names whom. Blocks are sifted by their text, so that only those that may refer to something are parsed.
import { parseBlock, type Block } from '../../document/block'
import { blockIndex } from '../../document/block-index'
import type { MapDocument } from '../../document/document'
import { memoised } from '../../memo'
import { Refusal } from '../../refusal'
import { unescapeXml } from '../../xml/escape'
import type { XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { freeNumbers } from '../free-numbers'
import { rework, walk } from '../tree'

export type Kind = 'road' | 'junction' | 'controller' | 'signal' | 'object'

export interface Reference {
  node: XmlNode
  parent: XmlNode
  attribute: string
  kind: Kind
  id: string
}

const ROAD_ATTRIBUTES =
  'incomingRoad connectingRoad linkedRoad mainRoad roadId crossingRoad roadAtStart roadAtEnd high low'.split(' ')
const BY_ATTRIBUTE = new Map<string, Kind>([
  ...ROAD_ATTRIBUTES.map((name) => [name, 'road'] as const),
  ['elementId', 'road'],
  ['junction', 'junction'],
  ['signalId', 'signal'],
  ['signalID', 'signal'],
])
/** Elements whose `id` is not their own. */
const BY_ELEMENT = new Map<string, Kind>([
  ['mainTrack', 'road'],
  ['sideTrack', 'road'],
  ['dependency', 'signal'],
  ['signalReference', 'signal'],
  ['objectReference', 'object'],
  ['controller', 'controller'],
])
/** Elements inside a road that have an id of their own. */
export const OWNED = ['signal', 'sign', 'object', 'tunnel', 'bridge', 'switch']

const VALUE = String.raw`\s*=\s*(?:"([^"]*)"|'([^']*)')`
const WITH_ID = [...BY_ELEMENT.keys(), ...OWNED].join('|')
const MENTION = new RegExp(
  String.raw`\s(?:${[...BY_ATTRIBUTE.keys()].join('|')})${VALUE}|<(${WITH_ID})(?=\s)(?=(?:[^>"']|"[^"]*"|'[^']*')*?\sid${VALUE})`,
  'g',
)

interface Mentions {
  named: Set<string>
  /** By element name. */
  owned?: Map<string, Set<string>>
}

export const mentionsOf = memoised((block: Block): Mentions => {
  const named = new Set<string>()
  let owned: Mentions['owned']
  for (const [, a, b, name, c, d] of block.name ? block.text.matchAll(MENTION) : []) {
    const id = unescapeXml((a ?? b ?? c ?? d)!)
    const kind = name === 'sign' ? 'signal' : name
    if (kind && OWNED.includes(kind)) (owned ??= new Map()).set(kind, (owned.get(kind) ?? new Set()).add(id))
    else named.add(id)
  }
  return { named, owned }
})

export function referencesIn(root: XmlNode): Reference[] {
  const found: Reference[] = []
  const visit = (node: XmlNode, parent: XmlNode): void => {
    for (const attribute in node.attrs) {
      let kind = attribute === 'id' && node !== root ? BY_ELEMENT.get(node.name) : BY_ATTRIBUTE.get(attribute)
      if (attribute === 'elementId') kind = (node.attrs.elementType as Kind | undefined) ?? kind
      const id = node.attrs[attribute]
      if (kind && id !== undefined) found.push({ node, parent, attribute, kind, id })
    }
  }
  visit(root, root)
  walk(root, visit)
  return found
}

const naming = blockIndex((block) => mentionsOf(block).named)

/** The blocks that may name one of these ids, in the file's order. */
export function mentioning(doc: MapDocument, ids: readonly string[]): Block[] {
  return naming(doc, ids)
}

/** Lets `change` alter each block that refers to one of these things. */
export function reworkReferences(
  edit: Edit,
  kind: Kind,
  ids: readonly string[],
  change: (reference: Reference, root: XmlNode) => void,
): void {
  const named = new Set(ids)
  const wanted = (each: Reference): boolean => each.kind === kind && named.has(each.id)
  // Roads go last, since a connection's place is read from the links that its connecting road still has.
  const blocks = mentioning(edit.doc, ids).sort((a, b) => Number(a.name === 'road') - Number(b.name === 'road'))
  for (const block of blocks) {
    if (!referencesIn(edit.tree(block)).some(wanted)) continue
    rework(edit, block, (root) => {
      for (const reference of referencesIn(root).filter(wanted)) change(reference, root)
    })
  }
}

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

export function idsInUse(doc: MapDocument, kind: string): Set<string> {
  const ids = new Set<string>()
  visitIds(doc, kind, (id) => ids.add(id))
  return ids
}

function visitIds({ blocks }: MapDocument, kind: string, visit: (id: string) => void): void {
  // Several importers keep roads and junctions in one table.
  const [owned, shared] = [OWNED.includes(kind), isNetwork(kind)]
  for (const block of blocks) {
    if (owned) for (const id of mentionsOf(block).owned?.get(kind) ?? []) visit(id)
    else if (block.id !== undefined && (shared ? isNetwork(block.name) : block.name === kind)) visit(block.id)
  }
}

const isNetwork = (name: string): boolean => name === 'road' || name === 'junction'

/** Ids for new things of a kind. None is one that a dangling reference names, which would come to mean the new thing. */
export function freshIds(doc: MapDocument, kind: string): () => string {
  const ids: string[] = []
  visitIds(doc, kind, (id) => ids.push(id))
  const isOfKind = (each: Reference): boolean => each.kind === kind || (isNetwork(kind) && isNetwork(each.kind))
  const names = (block: Block, id: string): boolean => {
    const { root } = parseBlock(block)
    return !root || referencesIn(root).some((each) => each.id === id && isOfKind(each))
  }
  return freeNumbers(ids, 1, (id) => mentioning(doc, [id]).some((block) => names(block, id)))
}

/** The id that was asked for, if it is free, or else a fresh one. */
export function claimId(edit: Edit, kind: string, id: string | undefined): string {
  if (id === undefined) return freshIds(edit.doc, kind)()
  if (!id.trim()) throw new Refusal('An id cannot be empty.')
  if (id === '-1' && isNetwork(kind)) throw new Refusal(`The id -1 stands for "no ${kind}".`)
  if (edit.revision < 2 && !/^\d+$/.test(id)) throw new Refusal('In OpenDRIVE 1.1 an id is a whole number.')
  if (OWNED.includes(kind) ? holders(edit.doc, kind, id).length : edit.has(kind, id))
    throw new Refusal(`The id ${id} is in use by another ${kind}.`)
  return id
}
