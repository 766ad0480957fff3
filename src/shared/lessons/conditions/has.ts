// An element is asked for by example: attributes that must fit, around elements that must stand somewhere inside it.
import { z } from 'zod'
import { parseBlock } from '../../document/block'
import type { XmlNode } from '../../xml/node'
import { parseElement } from '../../xml/parse'
import type { Condition } from './condition'
import { fits, wantedNumber } from './wanted'

const LONGEST = 1000
/** Each takes a search of the map. */
const MOST_EASINGS = 12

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
    for (const [part, name, eased] of easings(pattern).slice(0, MOST_EASINGS))
      if (search(eased, tree).found.length)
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
function easings(pattern: XmlNode): [part: XmlNode, name: string, eased: XmlNode][] {
  const own = Object.keys(pattern.attrs)
    .filter((name) => name !== 'id')
    .map((name): [XmlNode, string, XmlNode] => {
      const { [name]: _, ...attrs } = pattern.attrs
      return [pattern, name, { ...pattern, attrs }]
    })
  return own.concat(
    pattern.children.flatMap((each, i) =>
      easings(each).map(([part, name, eased]): [XmlNode, string, XmlNode] => [
        part,
        name,
        { ...pattern, children: pattern.children.with(i, eased) },
      ]),
    ),
  )
}

/** `holders` have one of `found` somewhere inside. One walk for each element of the pattern, however they nest. */
function search(pattern: XmlNode, tree: XmlNode): { found: XmlNode[]; holders: Set<XmlNode> } {
  const inner = pattern.children.map((each) => search(each, tree).holders)
  const [found, holders] = [[] as XmlNode[], new Set<XmlNode>()]
  const walk = (node: XmlNode): boolean => {
    for (const each of node.children) if (walk(each)) holders.add(node)
    const matches =
      node.name === pattern.name &&
      Object.entries(pattern.attrs).every(([name, wanted]) => fits(wanted!, node.attrs[name])) &&
      inner.every((each) => each.has(node))
    if (matches) found.push(node)
    return matches || holders.has(node)
  }
  walk(tree)
  return { found, holders }
}

/** "<successor> in road 1", which says where to look without giving the answer away. */
function outline({ name, attrs, children: [first] }: XmlNode): string {
  const own = attrs.id !== undefined && (first || !name.endsWith('cessor')) ? `${name} ${attrs.id}` : `<${name}>`
  return first ? `${outline(first)} in ${own}` : own
}
