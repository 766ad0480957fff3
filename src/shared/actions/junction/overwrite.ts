import type { XmlNode } from '../../xml/node'
import { isNote } from '../carry/notes'
import { drop, numberOf, put, saying } from '../tree'

/**
 * Makes an element's children say what new ones do, rewriting only the values that differ. `names` limits this to some
 * kinds of child. User data stays, but for that of lanes, which may now be other lanes and so get theirs with `wanted`.
 */
export function overwriteChildren(old: XmlNode, wanted: XmlNode[], names?: string[]): void {
  const isLane = old.name === 'lane' && numberOf(old, 'id') !== 0
  const spare = old.children.filter((each) => (names ? names.includes(each.name) : isLane || !isNote(each)))
  for (const node of wanted.filter(({ name }) => names?.includes(name) ?? true)) {
    const at = spare.findIndex((each) => (isNote(node) ? saying(each) === saying(node) : each.name === node.name))
    const [match] = at < 0 ? [] : spare.splice(at, 1)
    if (!match) old.children.push(node)
    if (!match || isNote(match)) continue
    for (const name of Object.keys({ ...match.attrs, ...node.attrs })) {
      const rounding = name !== 'elementId' && Math.abs(numberOf(match, name) - numberOf(node, name)) < 1e-12
      if (!rounding) put(match, { [name]: node.attrs[name] })
    }
    overwriteChildren(match, node.children)
  }
  drop(old, (each) => spare.includes(each))
}
