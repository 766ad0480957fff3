import { refOf, type BlockRef } from '../../shared/document/ref-of'
import type { ItemRef } from '../../shared/actions/furniture/find-item'
import type { Block } from '../../shared/document/block'
import { blockByKey, revisionOf, type MapDocument } from '../../shared/document/document'
import { trailOf } from '../../shared/document/place'
import type { ActionCall, Place } from '../../shared/finding'
import { children, type XmlNode } from '../../shared/xml/node'
import { pathOfTrail, pathTo } from '../../shared/xml/path'

/** A selected element, with what a view needs to show it and an action needs to name it. */
export interface Subject {
  doc: MapDocument
  revision: number
  block: Block
  place: Place
  /** From the block's root to `node`. */
  trail: XmlNode[]
  node: XmlNode
  /** The trail's names: "road/planView/geometry". */
  names: string
  target: { in: BlockRef; path: string }
}

/** Undefined where the block has gone, or is not well-formed. */
export function subjectOf(doc: MapDocument, place: Place): Subject | undefined {
  const trail = trailOf(doc, place)
  if (!trail.length) return undefined
  const block = blockByKey(doc, place.key)!
  const path = pathOfTrail(trail)
  const names = trail.map(({ name }) => name).join('/')
  const target = { in: refOf(doc, block), path }
  return {
    doc,
    revision: revisionOf(doc),
    block,
    place: { key: block.key, path },
    trail,
    node: trail.at(-1)!,
    names,
    target,
  }
}

/** The place of another element of the same block. */
export function placeOf({ block, trail }: Subject, node: XmlNode): Place {
  return { key: block.key, path: pathTo(trail[0]!, node) }
}

/** The index of the trail's element at `depth` among its siblings of the same name. */
export function indexAmongKind({ trail }: Subject, depth: number): number {
  return children(trail[depth - 1], trail[depth]!.name).indexOf(trail[depth]!)
}

/** How an action names the signal or object that the subject is. */
export function itemRefOf({ names, node, trail, target }: Subject): ItemRef | undefined {
  const { id } = node.attrs
  if (!/^road\/(signals\/signal|objects\/object)$/.test(names) || id === undefined || 'occurrence' in target.in)
    return undefined
  const namesakes = children(trail[1], node.name).filter(({ attrs }) => attrs.id === id)
  return { element: node.name as ItemRef['element'], id, road: target.in.id, occurrence: namesakes.indexOf(node) }
}

/** The action that gives the subject another id along with all references, if it is of a kind that has any. */
export function renameCall(subject: Subject, id: string): ActionCall | undefined {
  const element = (['road', 'junction', 'controller'] as const).find((name) => name === subject.names)
  const ref = element ? { ...subject.target.in, element } : itemRefOf(subject)
  return ref?.id === undefined ? undefined : { action: 'rename-id', ...ref, from: ref.id, id }
}
