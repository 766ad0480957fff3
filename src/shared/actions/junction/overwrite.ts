import { toNumber, type XmlNode } from '../../xml/node'
import { isNote } from '../carry/notes'
import type { Draft } from '../draft'
import { saying } from '../tree'

/**
 * Makes an element's children say what new ones do, rewriting only the values that differ. `names` limits this to some
 * kinds of child. User data stays, but for that of lanes, which may now be other lanes and so get theirs with `wanted`.
 */
export function overwriteChildren(draft: Draft, old: XmlNode, wanted: XmlNode[], names?: string[]): void {
  const isLane = old.name === 'lane' && toNumber(old.attrs.id) !== 0
  const spare = old.children.filter((each) => (names ? names.includes(each.name) : isLane || !isNote(each)))
  for (const node of wanted) {
    const at = spare.findIndex((each) => (isNote(node) ? saying(each) === saying(node) : each.name === node.name))
    if (at < 0) {
      draft.add(old, node)
      continue
    }
    const match = spare.splice(at, 1)[0]!
    if (isNote(match)) continue
    for (const name of Object.keys({ ...match.attrs, ...node.attrs })) {
      const [before, value] = [match.attrs[name], node.attrs[name]]
      const rounding = name !== 'elementId' && Math.abs(toNumber(before) - toNumber(value)) < 1e-12
      if (before !== value && !rounding) draft.set(match, { [name]: value })
    }
    overwriteChildren(draft, match, node.children)
  }
  for (const node of spare) draft.remove(node)
}
