import type { Block } from '../../document/block'
import type { MapDocument } from '../../document/document'
import { frameOf } from '../../document/frame'
import type { Place } from '../../finding'
import type { XmlNode } from '../../xml/node'
import { validateRoot, type Violation } from '../schema/validate'

export type RootViolation = Violation & {
  place: Place
  /** The top-level element at fault; absent where it is the root itself. */
  block?: Block
}

let last: { doc: WeakRef<MapDocument>; revision: number; violations: RootViolation[] } | undefined

/** What the schema says of the root's attributes and of the names of its children. */
export function rootViolations(doc: MapDocument, revision: number): RootViolation[] {
  if (last?.doc.deref() === doc && last.revision === revision) return last.violations
  const { root, fault } = frameOf(doc)
  if (!root || fault) return []
  // A child's `start` holds its block's position.
  const children: XmlNode[] = []
  const { attrs, children: none } = root.node
  doc.blocks.forEach(({ name }, start) => name && children.push({ name, attrs, children: none, start, end: start }))
  const node = { ...root.node, children }
  const violations = validateRoot(node, revision).map((violation): RootViolation => {
    if (violation.node === node) return { ...violation, place: root.place }
    const block = doc.blocks[violation.node.start]!
    return { ...violation, block, place: { key: block.key, path: '', offset: 0 } }
  })
  last = { doc: new WeakRef(doc), revision, violations }
  return violations
}
