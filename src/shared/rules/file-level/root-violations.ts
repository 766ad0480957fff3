import type { Block } from '../../document/block'
import type { MapDocument } from '../../document/document'
import { fileLevelOf } from '../../document/file-level'
import { landmarksOf } from '../../document/landmarks'
import type { Place } from '../../finding'
import { validateRoot, type Violation } from '../schema/validate'

export type RootViolation = Violation & {
  place: Place
  /** The top-level element at fault; absent where it is the root itself. */
  block?: Block
}

/** In blocks. Past so long a row of roads or junctions, a sample of them is enough to say which are out of order. */
const ALIKE = { inFull: 400, thenOneIn: 32 }

let last: { doc: WeakRef<MapDocument>; revision: number; violations: RootViolation[] } | undefined

/** What the schema says of the root's attributes and of the names of its children. */
export function rootViolations(doc: MapDocument, revision: number): RootViolation[] {
  if (last?.doc.deref() === doc && last.revision === revision) return last.violations
  const { root, fault } = fileLevelOf(doc)
  if (!root || fault) return []
  // A child's `start` holds its block's position.
  const { attrs, children: none } = root.node
  const children = sampled(doc).map((start) => ({
    name: doc.blocks[start]!.name,
    attrs,
    children: none,
    start,
    end: start,
  }))
  const node = { ...root.node, children }
  const violations = validateRoot(node, revision).map((violation): RootViolation => {
    if (violation.node === node) return { ...violation, place: root.place }
    const block = doc.blocks[violation.node.start]!
    return { ...violation, block, place: { key: block.key, path: '', offset: 0 } }
  })
  last = { doc: new WeakRef(doc), revision, violations }
  return violations
}

/** The positions of the top-level elements, but only of some in a long row of roads or junctions. */
function sampled(doc: MapDocument): number[] {
  const { blocks } = doc
  const landmarks = landmarksOf(doc)
  const positions: number[] = []
  let row = { name: '', start: 0 }
  for (let at = 0, next = 0; at < blocks.length;) {
    const { name } = blocks[at]!
    if (name && name !== row.name) row = { name, start: at }
    const due =
      (name === 'road' || name === 'junction') && at - row.start > ALIKE.inFull
        ? positions.at(-1)! + ALIKE.thenOneIn
        : at
    if (name && at >= due) positions.push(at)
    while (landmarks[next]! <= at) next++
    at = Math.max(at + 1, Math.min(due, landmarks[next] ?? due))
  }
  return positions
}
