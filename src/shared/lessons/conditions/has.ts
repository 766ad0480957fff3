// The `has` condition asks for an element by example. The example's attributes must match, and each of its children
// must match a descendant.
import { z } from 'zod'
import { parseBlock } from '../../document/block'
import type { XmlNode } from '../../xml/node'
import { parseElement } from '../../xml/parse'
import type { Condition } from './condition'
import { fits, wantedNumber } from './wanted'

const LONGEST = 1000
/** To name the wrong attribute, the map is searched again without each in turn, at most this many times. */
const MOST_RELAXATIONS = 12

const example = z
  .string()
  .max(LONGEST)
  .transform((text, context) => {
    const { root, fault } = parseElement(text)
    if (fault) context.addIssue(`write one element, such as <road id="1"/>. ${fault.message}`)
    return root ?? z.NEVER
  })

export const has = z
  .strictObject({ has: example, count: wantedNumber.default('1..') })
  .transform(({ has: pattern, count }): Condition => ({ doc }) => {
    const roots = doc.blocks.flatMap((block) => (block.name && parseBlock(block).root) || [])
    const tree: XmlNode = { name: 'OpenDRIVE', attrs: {}, children: roots, start: 0, end: 0 }
    const { found } = search(pattern, tree)
    if (fits(count, found.length)) return undefined
    if (found.length)
      return `The map has ${found.length} of ${pattern.children.length ? outline(pattern) : written(pattern)}.`
    const { id } = pattern.attrs
    if (id && pattern.children.length && !search({ ...pattern, attrs: { id }, children: [] }, tree).found.length)
      return `There is no ${pattern.name} ${id}.`
    for (const [part, name, relaxed] of relaxations(pattern).slice(0, MOST_RELAXATIONS))
      if (search(relaxed, tree).found.length)
        return `Look at the ${name} of <${part.name}>${part === pattern || !id ? '' : ` in ${pattern.name} ${id}`}.`
    return `There is no ${outline(lacking(pattern, tree))} with the values asked for.`
  })

/** The pattern with only its first child that is not there, where it has several. */
function lacking(pattern: XmlNode, tree: XmlNode): XmlNode {
  const singly = pattern.children.map((child) => ({ ...pattern, children: [child] }))
  return singly.find((each) => !search(each, tree).found.length) ?? pattern
}

const written = ({ name, attrs }: XmlNode): string =>
  `<${[name, ...Object.entries(attrs).map(([key, value]) => `${key}="${value}"`)].join(' ')}>`

/** The pattern with one attribute less, for each but the ids, which say what is meant. */
function relaxations(pattern: XmlNode): [part: XmlNode, name: string, relaxed: XmlNode][] {
  const own = Object.keys(pattern.attrs)
    .filter((name) => name !== 'id')
    .map((name): [XmlNode, string, XmlNode] => {
      const { [name]: _, ...attrs } = pattern.attrs
      return [pattern, name, { ...pattern, attrs }]
    })
  return own.concat(
    pattern.children.flatMap((each, i) =>
      relaxations(each).map(([part, name, relaxed]): [XmlNode, string, XmlNode] => [
        part,
        name,
        { ...pattern, children: pattern.children.with(i, relaxed) },
      ]),
    ),
  )
}

/** The matches of a pattern, and their ancestors. It walks the tree once for each element of the pattern. */
function search(pattern: XmlNode, tree: XmlNode): { found: XmlNode[]; ancestors: Set<XmlNode> } {
  const inner = pattern.children.map((each) => search(each, tree).ancestors)
  const [found, ancestors] = [[] as XmlNode[], new Set<XmlNode>()]
  const walk = (node: XmlNode): boolean => {
    for (const each of node.children) if (walk(each)) ancestors.add(node)
    const matches =
      node.name === pattern.name &&
      Object.entries(pattern.attrs).every(([name, wanted]) => fits(wanted!, node.attrs[name])) &&
      inner.every((each) => each.has(node))
    if (matches) found.push(node)
    return matches || ancestors.has(node)
  }
  walk(tree)
  return { found, ancestors }
}

/** "<successor> in road 1", which says where to look without giving the answer away. */
function outline({ name, attrs, children: [first] }: XmlNode): string {
  const own = attrs.id !== undefined && (first || !name.endsWith('cessor')) ? `${name} ${attrs.id}` : `<${name}>`
  return first ? `${outline(first)} in ${own}` : own
}
