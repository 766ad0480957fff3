// Ids: where each is defined, and what refers to it.
import { attributesOf, type IdKind } from '../catalogue'
import { blocksById, revisionOf, type MapDocument } from '../document/document'
import type { LineColumn, TextRange } from '../document/lines'
import { laneById } from '../model/lanes'
import { holders, mentioning } from '../network/mentions'
import { kindNamedBy, ownedKind } from '../network/references'
import { toNumber } from '../xml/node'
import { attributeSpec, contextAt, lookUp, rangeOf } from './cursor-context'
import { laneScope } from './lane-scope'
import { elementOf, tolerantTreeOf, type TolerantNode } from './tolerant-tree'

/** An attribute that holds an id: its element's own, or another's. */
export interface IdUse {
  kind: IdKind
  id: string
  node: TolerantNode
  attribute: string
  defines: boolean
}

/** The kinds of id that something can refer to. */
const KINDS: readonly IdKind[] = ['road', 'junction', 'controller', 'signal', 'object', 'lane']

export function kindDefinedBy({ name, parent }: TolerantNode): IdKind | undefined {
  const kind = parent?.name === 'OpenDRIVE' || name === 'lane' ? name : ownedKind(name)
  return KINDS.find((each) => each === kind)
}

export function idUse(node: TolerantNode, attribute: string, revision: number): IdUse | undefined {
  const spec = attributeSpec(node, attribute, revision)
  const own = attribute === 'id' ? kindDefinedBy(node) : undefined
  const kind = spec && (own ?? kindNamedBy(node, spec))
  const id = node.attrs[attribute]
  return kind && id !== undefined ? { kind, id, node, attribute, defines: !!own } : undefined
}

/** The id under the cursor. On the name of an element that has one, it is that. */
export function idUseAt(doc: MapDocument, cursor: LineColumn): IdUse | undefined {
  const context = contextAt(doc, cursor)
  const attribute = context?.kind === 'name' ? 'id' : context?.attribute
  return attribute ? idUse(context!.node, attribute, revisionOf(doc)) : undefined
}

/** Several where an id is used twice. */
export function definitionsOf(doc: MapDocument, use: IdUse): IdUse[] {
  return use.defines ? [use] : targetsOf(doc, use).map((node) => ({ ...use, node, attribute: 'id', defines: true }))
}

function targetsOf(doc: MapDocument, { kind, id, node, attribute }: IdUse): TolerantNode[] {
  if (kind === 'lane') {
    const section = laneScope(doc, node, attribute)?.section
    const lane = section && !Number.isNaN(toNumber(id)) ? laneById(section, toNumber(id)) : undefined
    return lane ? [lane.node as TolerantNode] : []
  }
  if (kind !== 'signal' && kind !== 'object')
    return blocksById(doc, kind, id).flatMap((block) => elementOf(block) ?? [])
  return holders(doc, kind, id).flatMap((block) =>
    [...tolerantTreeOf(block).root.descendants()].filter(
      (each) => kindDefinedBy(each) === kind && each.attrs.id === id,
    ),
  )
}

/** In the file's order. Only blocks whose text mentions the id, or a lane's road, are read. */
export function referencesTo(doc: MapDocument, definition: IdUse): IdUse[] {
  const { kind, id, node: target } = definition
  const revision = revisionOf(doc)
  const likely = new Set([target.block, ...mentioning(doc, [kind === 'lane' ? (target.block.id ?? '') : id])])
  const isTarget = ({ block, start }: TolerantNode): boolean => block === target.block && start === target.start
  const refers = (use: IdUse | undefined): use is IdUse =>
    use?.kind === kind &&
    (kind === 'lane' ? toNumber(use.id) === toNumber(id) && targetsOf(doc, use).some(isTarget) : use.id === id)
  const usesOn = (node: TolerantNode): IdUse[] => {
    const entry = lookUp(node, revision)
    const specs = entry ? attributesOf(entry.spec, revision, entry.variant) : []
    return specs.map(({ name, refersTo }) => refersTo && idUse(node, name, revision)).filter(refers)
  }
  return doc.blocks
    .filter((block) => likely.has(block))
    .flatMap((block) => [...tolerantTreeOf(block).root.descendants()].flatMap(usesOn))
}

export function rangeOfUse(doc: MapDocument, { node, attribute }: IdUse): TextRange {
  return rangeOf(
    doc,
    node.block,
    node.attributes.find(({ name, value }) => name === attribute && value.start >= 0)!.value,
  )
}
