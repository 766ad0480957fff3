// What two elements say differently, whatever their spelling, their stated defaults and the order of their children.
import type { AttributeSpec } from '../catalogue'
import { wrapAngle } from '../geometry/pose'
import { pushTo } from '../lists'
import { clipped, quoted } from '../rules/words'
import { toNumber, type XmlNode } from '../xml/node'
import { UNMOVED } from './change'
import { takePairs } from './pairing'
import { childSchema, UNKNOWN, type Schema } from './schema'

/** How far an attribute of an element may differ without counting. Infinity passes over it, even if it is no number. */
export type Slack = (attribute: string, element: string) => number

const NO_SLACK: Slack = () => 0
/** Of angles in radians, and as a share of any number that is no length. */
const ROUNDING = 1e-6
/** These only hold others, so an empty one says nothing. */
const HOLDERS = new Set(
  'link elevationProfile lateralProfile objects signals surface railroad left right outlines markings borders'.split(
    ' ',
  ),
)
/** These form a line or a grid. So, for all we know, do the children of userData and of unknown elements. */
const ORDERED = /^(corner|vertex|curveLocal$|segment$|elevation$)/
const WHOLE_NUMBER = /^[+-]?\d+$/

/** A phrase for each difference, such as `name "a" → "b"` or `userData "x" added`. */
export function differences(before: XmlNode, after: XmlNode, schema: Schema, slack: Slack = NO_SLACK): string[] {
  const phrases: string[] = []
  if (before === after) return phrases
  for (const name in before.attrs === after.attrs ? {} : { ...before.attrs, ...after.attrs }) {
    const spec = schema.attributes.get(name)
    const [old, now] = [before.attrs[name] ?? spec?.default, after.attrs[name] ?? spec?.default]
    if (old !== now && !sameValue(old, now, spec, slack(name, after.name)))
      phrases.push(`${clipped(name)} ${shown(old, spec)} → ${shown(now, spec)}`)
  }
  if (spaced(before.text) !== spaced(after.text)) phrases.push(textChange(spaced(before.text), spaced(after.text)))
  if (!before.children.length && !after.children.length) return phrases

  const [old, now] = [byName(before), byName(after)]
  for (const name of new Set([...old.keys(), ...now.keys()])) {
    const inner = childSchema(schema, name)
    const ordered = ORDERED.test(name) || schema === UNKNOWN || before.name === 'userData'
    const left = { before: old.get(name) ?? [], after: now.get(name) ?? [] }
    const several = left.before.length > 1 || left.after.length > 1
    const inPlace = ordered && left.before.length === left.after.length
    if (several && !inPlace) takePairs(left, (node) => spelling(node, inner))
    const pairs = [...(several && !inPlace ? takePairs(left, identity) : []), ...takePairs(left, () => '')]
    for (const pair of pairs)
      for (const phrase of differences(pair.before, pair.after, inner, slack))
        phrases.push(`${labelOf(pair.before)} ${phrase}`)
    for (const node of left.before) phrases.push(`${labelOf(node)} removed`)
    for (const node of left.after) phrases.push(`${labelOf(node)} added`)
  }
  return phrases
}

/** Whether one of those phrases is about an element that went, or about one that came. */
export const isLoss = (phrase: string): boolean => / removed( from s = [^"]*)?$/.test(phrase)
export const isGain = (phrase: string): boolean => phrase.endsWith(' added')

/** Equal for elements that say exactly the same. */
export function spelling(node: XmlNode, schema: Schema): string {
  const values = Object.keys(node.attrs).flatMap((name) => {
    const [spec, value] = [schema.attributes.get(name), node.attrs[name]]
    const number = spec?.type === 'text' ? NaN : toNumber(value)
    const exact = Number.isNaN(number) || (!spec && WHOLE_NUMBER.test(value!))
    return value === undefined || value === spec?.default ? [] : `${name}=${exact ? JSON.stringify(value) : number}`
  })
  const inside = node.children.map((each) => spelling(each, childSchema(schema, each.name)))
  return `<${node.name} ${values.sort().join(' ')}>${JSON.stringify(spaced(node.text))}${inside.join('')}</>`
}

/** Whether two trees hold the same names and numbers, in the same order and to the last digit. */
export function sameNumbers(a: XmlNode | undefined, b: XmlNode | undefined): boolean {
  if (!a || !b) return !(a ?? b)?.children.length
  if (a.name !== b.name || a.children.length !== b.children.length) return false
  if (a.attrs !== b.attrs) {
    for (const name in a.attrs)
      if (a.attrs[name] !== b.attrs[name] && toNumber(a.attrs[name]) !== toNumber(b.attrs[name])) return false
    for (const name in b.attrs) if (a.attrs[name] === undefined) return false
  }
  return a.children.every((each, i) => sameNumbers(each, b.children[i]))
}

function sameValue(
  a: string | undefined,
  b: string | undefined,
  spec: AttributeSpec | undefined,
  slack: number,
): boolean {
  if (slack === Infinity) return true
  if (spec?.type === 'text') return (a ?? '') === (b ?? '')
  if (a === undefined || b === undefined) return false
  const [x, y] = [toNumber(a), toNumber(b)]
  if (Number.isNaN(x + y)) return wordOf(a, spec) === wordOf(b, spec)
  // In an unknown attribute, "007" or twenty digits may well be an id.
  if (!spec) return x === y && !(WHOLE_NUMBER.test(a) && WHOLE_NUMBER.test(b))
  if (spec.unit === 'rad') return Math.abs(wrapAngle(x - y)) <= ROUNDING + slack
  const rounding = spec.unit === 'm' ? UNMOVED : spec.type === 'number' ? ROUNDING * Math.abs(x) : 0
  return Math.abs(x - y) <= rounding + slack
}

function wordOf(value: string, spec: AttributeSpec | undefined): string {
  const word = value.trim()
  return spec?.values?.includes('true') ? (word === '1' ? 'true' : word === '0' ? 'false' : word) : word
}

function shown(value: string | undefined, spec: AttributeSpec | undefined): string {
  if (value === undefined) return 'unset'
  const number = spec && spec.type !== 'text' ? toNumber(value) : NaN
  return Number.isNaN(number) ? quoted(value) : String(Number(number.toPrecision(11)))
}

const spaced = (text: string | undefined): string => (text ? text.replace(/\s+/g, ' ') : '')

/** From the first word that differs, since quotes are cut short. */
function textChange(before: string, after: string): string {
  let same = 0
  while (before[same] === after[same]) same++
  const start = before.slice(0, same).lastIndexOf(' ') + 1
  const rest = (text: string): string => quoted(start ? `…${text.slice(start)}` : text)
  return `text ${rest(before)} → ${rest(after)}`
}

function byName({ children }: XmlNode): Map<string, XmlNode[]> {
  const groups = new Map<string, XmlNode[]>()
  for (const node of children)
    if (node.children.length || !HOLDERS.has(node.name) || Object.keys(node.attrs).length)
      pushTo(groups, node.name, node)
  return groups
}

function identity({ attrs }: XmlNode): string | undefined {
  const station = attrs.s ?? attrs.sOffset
  return attrs.id ?? attrs.code ?? attrs.signalId ?? (station && String(toNumber(station)))
}

function labelOf({ name, attrs }: XmlNode): string {
  const id = attrs.id ?? attrs.code ?? attrs.signalId
  return id ? `${clipped(name)} ${quoted(id)}` : clipped(name)
}

/** A copy with only the attributes and children that pass. */
export function filtered(
  node: XmlNode,
  attribute: (name: string) => boolean,
  children: XmlNode[] = node.children,
): XmlNode {
  const attrs: XmlNode['attrs'] = {}
  for (const name in node.attrs) if (attribute(name)) attrs[name] = node.attrs[name]
  return { ...node, attrs, children }
}

export const ADDITIONS = new Set(['userData', 'include', 'dataQuality'])

/**
 * What stands in and below these elements that is no part of the road itself: userData and its like, and whatever the
 * standard does not have. It is gathered in one list, since records are cut and joined freely. Elements named in `own`
 * are not entered.
 */
export function additionsIn(nodes: readonly XmlNode[], parent: Schema, own?: ReadonlySet<string>): XmlNode[] {
  const found: XmlNode[] = []
  const visit = (node: XmlNode, schema: Schema): void => {
    if (own?.has(node.name)) return
    if (schema === UNKNOWN || ADDITIONS.has(node.name)) return void found.push(node)
    let isPlain = !node.text
    for (const name in node.attrs) isPlain &&= schema.attributes.has(name)
    if (!isPlain) found.push(filtered(node, (name) => !schema.attributes.has(name), []))
    for (const each of node.children) visit(each, childSchema(schema, each.name))
  }
  for (const node of nodes) visit(node, childSchema(parent, node.name))
  return found
}
