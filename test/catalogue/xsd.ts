// Reads ASAM's schemas far enough to say what they allow at each place.
import { readdirSync, readFileSync } from 'node:fs'
import type { XmlNode } from '../../src/shared/xml/node'
import { parseElement } from '../../src/shared/xml/parse'
import { shared } from '../support/needs'

export interface Declared {
  attributes: Map<string, { required: boolean; values: string[] | undefined; anyText: boolean }>
  children: Map<string, XmlNode>
}

const tag = (node: XmlNode) => node.name.replace(/^.*:/, '')
const below = (node: XmlNode, name: string) => node.children.filter((each) => tag(each) === name)

export function schemaFiles(revision: number) {
  const folder = shared('schema', `1.${revision}`)
  return readdirSync(folder).map((name) => `${folder}/${name}`)
}

export function readSchema(revision: number) {
  const globals = new Map<string, XmlNode>()
  for (const file of schemaFiles(revision))
    for (const node of parseElement(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')).root!.children)
      globals.set(`${tag(node)} ${node.attrs.name}`, node)

  /** The words that a simple type lists, and whether it restricts its text at all. */
  function simple(node: XmlNode | undefined, name?: string): { words: string[]; anyText: boolean } {
    node ??= globals.get(`simpleType ${name}`)
    if (!node)
      return { words: name?.endsWith(':boolean') ? ['true', 'false'] : [], anyText: !name || name.endsWith(':string') }
    const [union] = below(node, 'union')
    if (union) {
      const named = (union.attrs.memberTypes?.split(' ') ?? []).map((member) => simple(undefined, member))
      const members = [...named, ...below(union, 'simpleType').map((member) => simple(member))]
      return { words: members.flatMap((member) => member.words), anyText: false }
    }
    const [restriction] = below(node, 'restriction')
    const words = below(restriction!, 'enumeration').map((each) => each.attrs.value!)
    const facets = restriction!.children.filter((each) => tag(each) !== 'annotation' && each.attrs.value !== '.*')
    return words.length > 0 || facets.length > 0
      ? { words, anyText: false }
      : simple(undefined, restriction!.attrs.base)
  }

  function collect(node: XmlNode | undefined, into: Declared): Declared {
    for (const each of node?.children ?? []) {
      const { name, type, base, ref, use, fixed } = each.attrs
      if (tag(each) === 'element') {
        // No file can hold this abstract element.
        if (name !== '_OpenDriveElement') into.children.set(name!, each)
      } else if (tag(each) === 'attribute') {
        const { words, anyText } = simple(below(each, 'simpleType')[0], type)
        const values = fixed && Number.isNaN(Number(fixed)) ? [fixed] : words
        into.attributes.set(name!, {
          required: use === 'required',
          values: values.length > 0 ? values : undefined,
          anyText: anyText && !fixed,
        })
      } else {
        collect(globals.get(ref ? `group ${ref}` : `complexType ${base}`), into)
        collect(each, into)
      }
    }
    return into
  }

  /** What an element allows, for each value of `type` that selects other content. */
  function contents(element: XmlNode): { type: string | undefined; declared: Declared }[] {
    const alternatives = below(element, 'alternative')
    return (alternatives.length > 0 ? alternatives : [element]).map((each) => ({
      type: each.attrs.test?.match(/'(.*)'/)![1],
      declared: collect(below(each, 'complexType')[0] ?? globals.get(`complexType ${each.attrs.type}`), {
        attributes: new Map(),
        children: new Map(),
      }),
    }))
  }

  return { root: globals.get('element OpenDRIVE')!, contents }
}
