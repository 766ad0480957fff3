// Takes a junction away so that others can take its place, and hands its controllers, surface and memberships on to those.
import type { Block } from '../../document/block'
import { blocksById } from '../../document/document'
import { mentioning } from '../../network/mentions'
import { children, detached, element } from '../../xml/node'
import { removeRoads } from '../carry/delete'
import { isSignal, itemsOf } from '../carry/items'
import type { Edit } from '../edit'
import type { Arm } from '../layout/arm'
import type { Layout } from '../layout/layout'
import { drop, rework } from '../tree'

/** The arms go on naming it, so that nothing takes their ends for free ones. Returns what to call once each has its new junction. */
export function dissolve(edit: Edit, { junction, inner }: Layout): (heirs: { arm: Arm; junction: string }[]) => void {
  const { id } = junction
  const block = edit.block({ element: 'junction', id })
  const groups = mentioning(edit.doc, [id]).filter(
    (each) =>
      each.name === 'junctionGroup' &&
      children(edit.tree(each), 'junctionReference').some(({ attrs }) => attrs.junction === id),
  )
  edit.remove(block)
  removeRoads(
    edit,
    inner.map(({ road }) => road.id),
  )

  return (heirs) => {
    const blockOf = (each: string): Block => edit.block({ element: 'junction', id: each })
    edit.pending.heirs.set(block.key, blockOf(heirs[0]!.junction).key)
    for (const entry of children(junction.node, 'controller')) {
      const [controller] = blocksById(edit.doc, 'controller', entry.attrs.id)
      const signals = children(controller && edit.tree(controller), 'control').map(({ attrs }) => attrs.signalId)
      const own = heirs.filter(({ arm }) =>
        itemsOf(arm.model.node).some((item) => isSignal(item) && signals.includes(item.attrs.id)),
      )
      for (const heir of own.length ? own : heirs.slice(0, 1))
        rework(edit, blockOf(heir.junction), (root) => root.children.push(detached(entry)))
    }
    for (const surface of children(junction.node, 'surface'))
      for (const heir of heirs) rework(edit, blockOf(heir.junction), (root) => root.children.push(detached(surface)))
    for (const group of groups) {
      rework(edit, group, (root) => {
        drop(root, ({ name, attrs }) => name === 'junctionReference' && attrs.junction === id)
        root.children.push(...heirs.map((heir) => element('junctionReference', { junction: heir.junction })))
      })
    }
  }
}
