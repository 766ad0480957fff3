import { toNumber, type XmlNode } from '../../xml/node'
import type { Draft } from '../draft'

const KEPT = new Set(['userData', 'include', 'dataQuality', 'speed', 'material', 'access', 'rule'])

/**
 * Makes an element's children say what new ones do, rewriting only the values that differ. `names` limits this to some
 * kinds of child. What we never write, such as user data and speeds, stays.
 */
export function overwriteChildren(draft: Draft, old: XmlNode, wanted: XmlNode[], names?: string[]): void {
  const spare = old.children.filter(({ name }) => (names ? names.includes(name) : !KEPT.has(name)))
  for (const node of wanted) {
    const at = spare.findIndex(({ name }) => name === node.name)
    if (at < 0) {
      draft.add(old, node)
      continue
    }
    const match = spare.splice(at, 1)[0]!
    for (const name of Object.keys({ ...match.attrs, ...node.attrs })) {
      const [before, value] = [match.attrs[name], node.attrs[name]]
      const rounding = name !== 'elementId' && Math.abs(toNumber(before) - toNumber(value)) < 1e-12
      if (before !== value && !rounding) draft.set(match, { [name]: value })
    }
    overwriteChildren(draft, match, node.children)
  }
  for (const node of spare) draft.remove(node)
}
