// A top-level element that a revision has no place for is kept in the header, since 1.4's root takes no user data.
import type { Edit } from '../../actions/edit'
import { drop, rework } from '../../actions/tree'
import type { Block } from '../../document/block'
import { detachedWithComments } from '../../xml/comments'
import { element } from '../../xml/node'
import { elementsSubject, isKeptData, keptData, packed, revisionOfNote, unpacked } from './format'
import { OUTDATED } from './restore'
import { whereIs, type Terms } from './rewriting'

const NOTE = 'topLevel'
const ROOT = 'OpenDRIVE'

export function keepTopLevel(edit: Edit, blocks: Block[], { from, map, remarks }: Terms): void {
  if (!blocks.length) return
  const notes = blocks.map((block) => {
    const node = detachedWithComments(block.text, edit.tree(block))
    remarks.keep(elementsSubject(ROOT, [node]), undefined, whereIs(block))
    return element(NOTE, { revision: `1.${from}`, context: map.contextOf(undefined, [node]) }, [packed(node)])
  })
  edit.removeAll(blocks)
  rework(edit, edit.block({ element: 'header' }), (header) => header.children.push(keptData(notes)))
}

/** Puts back those whose names are `known` to the revision, or that were written in it. */
export function restoreTopLevel(edit: Edit, { to, map, remarks }: Terms, known: ReadonlySet<string>): void {
  const block = edit.block({ element: 'header' })
  const tree = edit.tree(block)
  const restored = new Set<number>()
  for (const note of tree.children.filter(isKeptData).flatMap(({ children }) => children)) {
    if (note.name !== NOTE || !note.children[0]) continue
    const node = unpacked(detachedWithComments(block.text, note.children[0]))
    if (!known.has(node.name) && revisionOfNote(note) !== to) continue
    if (note.attrs.context !== map.contextOf(undefined, [node]) || (node.attrs.id && map.has(node.name, node.attrs.id)))
      remarks.leave(OUTDATED, whereIs(block))
    else {
      edit.add(node, known.has(node.name) ? undefined : edit.doc.blocks.findLast(({ name }) => name))
      remarks.restore(elementsSubject(ROOT, [node]), whereIs({ name: node.name, id: node.attrs.id }))
      restored.add(note.start)
    }
  }
  if (!restored.size) return
  rework(edit, block, (header) => {
    for (const data of header.children.filter(isKeptData)) drop(data, ({ start }) => restored.has(start))
    drop(header, (each) => isKeptData(each) && !each.children.length)
  })
}
