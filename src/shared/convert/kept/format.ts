// How a map holds what its revision has no equal for. This is a stored format: maps that have it must always open.
//
//   <userData code="lanewright:kept" value="">
//     <attribute revision="1.8" in="roadMark[1]" name="type" was="edge" now="none" context="…"/>
//     <elements revision="1.8" in="lateralProfile" position="0" standIn="shape" count="12" digest="…" context="…">
//       <crossSectionSurface-kept>…</crossSectionSurface-kept>
//     </elements>
//   </userData>
//
// `in` is a path from the element that has the user data. `revision` is the one that the map had. `now`, and the digest
// of the stand-ins, tell whether what took the place has been edited since, and `context` whether its roads have.
import { Refusal } from '../../refusal'
import { quoted } from '../../rules/words'
import { element, toNumber, type XmlNode } from '../../xml/node'

const KEPT_CODE = 'lanewright:kept'
/** Some readers, such as SUMO's, act on an element's name wherever it stands, even in user data. */
const SUFFIX = '-kept'

export const isKeptData = ({ name, attrs }: XmlNode): boolean => name === 'userData' && attrs.code === KEPT_CODE

/** 1.5 requires a value. */
export const keptData = (notes: XmlNode[]): XmlNode => element('userData', { code: KEPT_CODE, value: '' }, notes)

export const revisionOfNote = ({ attrs }: XmlNode): number => Number(attrs.revision?.split('.')[1])

function renamed(node: XmlNode, rename: (name: string) => string): XmlNode {
  const children = node.children.map((each) => renamed(each, rename))
  return { ...node, name: rename(node.name), attrs: { ...node.attrs }, children, start: -1, end: -1 }
}

/** An element as it is written in a note. The comments before it stay where it stood. */
export function packed(node: XmlNode): XmlNode {
  if (node.name === 'include') throw new Refusal('The revision allows no <include> where the map has one.')
  return withoutLead(renamed(node, (name) => name + SUFFIX))
}

export function unpacked(node: XmlNode): XmlNode {
  return renamed(node, (name) => (name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : name))
}

export function withoutLead(node: XmlNode): XmlNode {
  return node.comments ? { ...node, comments: { ...node.comments, before: [] } } : node
}

/** FNV-1a. It only has to notice an edit. */
export function digestOf(text: string): string {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return (hash >>> 0).toString(36)
}

/** Of what elements say, whatever the order of their attributes and children, or the spelling of their numbers. */
export function digestOfElements(nodes: readonly XmlNode[]): string {
  const spelt = (value: string = ''): string | number => (Number.isNaN(toNumber(value)) ? value : toNumber(value))
  const said = ({ name, attrs, text = '', children }: XmlNode): string => {
    const values = Object.entries(attrs).map(([key, value]) => `${key}=${spelt(value)}`)
    const inside = children.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    return `<${name} ${values.sort()}>${text}${inside.map(said)}</>`
  }
  return digestOf(nodes.map(said).join(''))
}

/** Names a kept attribute in a remark. Numbers and ids are left out, so that like ones are gathered. */
export function attributeSubject(node: XmlNode, name: string, was: string | undefined): string {
  if (was === undefined) return `that <${node.name}> has no ${name}`
  return `${name}${isWord(name, was) ? `=${quoted(was)}` : ''} of <${node.name}>`
}

export const isWord = (name: string, value: string): boolean => name !== 'id' && Number.isNaN(toNumber(value))

export function elementsSubject(parent: string, nodes: readonly XmlNode[]): string {
  const names = [...new Set(nodes.map(({ name }) => `<${name}>`))]
  return names.length ? `${names.join(' and ')} of <${parent}>` : `what <${parent}> lacks`
}
