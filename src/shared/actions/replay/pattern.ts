// Describes an element by what it says, so that it is found again whatever its place and however its numbers are spelt.
import { z } from 'zod'
import { wrapAngle } from '../../geometry/pose'
import { pushTo } from '../../lists'
import { toNumber, type XmlNode } from '../../xml/node'

export interface Pattern {
  name: string
  values?: Record<string, string | null>
  text?: string
  holds?: Pattern[]
  count?: number
}

export const pattern: z.ZodType<Pattern> = z
  .strictObject({
    name: z.string().describe("The element's name."),
    values: z.record(z.string(), z.string().nullable()).optional().describe('Attributes. Null says that it lacks one.'),
    text: z.string().optional().describe('The text inside it.'),
    get holds() {
      return z.array(pattern).optional().describe('Elements inside it, in any order.')
    },
    count: z.int().nonnegative().optional().describe('How many among their siblings are like this: 1 unless given.'),
  })
  .meta({ id: 'pattern', description: 'An element, by what it says.' })

/** Names, in which "274.10" is not "274.1". */
const TEXTUAL = /^(id|name|type|subtype|junction|code|country)$|(Id|Road)$/
/** Coefficients that matter however small they are. */
const HIGH_POWER = /^[cd][UV]?$/
const MOST_ROUNDING = 5e-4

/** Numbers are the same if rounding to six digits, or six decimals, explains the difference and it is under 0.5 mm. */
export function sameValue(name: string, a: string | undefined, b: string | undefined): boolean {
  if (a === b) return true
  if (TEXTUAL.test(name)) return false
  const [x, y] = [toNumber(a), toNumber(b)]
  const rounding =
    Math.min(MOST_ROUNDING, 5e-6 * Math.max(Math.abs(x), Math.abs(y))) + (HIGH_POWER.test(name) ? 1e-15 : 5e-7)
  return Math.abs(name === 'hdg' ? wrapAngle(x - y) : x - y) <= rounding
}

function matches(node: XmlNode, { name, values, text, holds = [] }: Pattern): boolean {
  if (node.name !== name || (text !== undefined && text !== (node.text ?? ''))) return false
  for (const key in values) if (!sameValue(key, node.attrs[key], values[key] ?? undefined)) return false
  return holds.every((inner) => isAmong(node.children, inner))
}

/** Lists up to this long are simply read through. */
const SHORT_LIST = 64
/** The elements of a long list, by the whole metre at which each starts. */
const byStation = new WeakMap<readonly XmlNode[], Map<string, XmlNode[]>>()

/** Those that may match. Without this, an action on each of a road's thousands of records would read them all for each. */
function candidates(nodes: readonly XmlNode[], { values = {} }: Pattern): readonly XmlNode[] {
  const key = values.s ? 's' : 'sOffset'
  const station = toNumber(values[key] ?? undefined)
  if (nodes.length <= SHORT_LIST || Number.isNaN(station)) return nodes
  let index = byStation.get(nodes)
  if (!index) {
    byStation.set(nodes, (index = new Map()))
    for (const node of nodes) {
      for (const name of ['s', 'sOffset']) {
        const at = toNumber(node.attrs[name])
        const metres = Number.isNaN(at) ? [] : [at - 2 * MOST_ROUNDING, at + 2 * MOST_ROUNDING].map(Math.floor)
        for (const metre of new Set(metres)) pushTo(index, `${name} ${metre}`, node)
      }
    }
  }
  return index.get(`${key} ${Math.floor(station)}`) ?? []
}

export const matching = (nodes: readonly XmlNode[], wanted: Pattern): XmlNode[] =>
  candidates(nodes, wanted).filter((node) => matches(node, wanted))

export const isAmong = (nodes: readonly XmlNode[], wanted: Pattern): boolean =>
  matching(nodes, wanted).length === (wanted.count ?? 1)

/** The pattern, with how many of these elements are like it. */
export function countedIn(nodes: readonly XmlNode[], wanted: Pattern): Pattern {
  const count = matching(nodes, wanted).length
  return count === 1 ? wanted : { ...wanted, count }
}

/** What tells an element from its siblings, where that is not simply its id or its place along the road. */
const KEYS: Record<string, string[] | undefined> = {
  // Its id is a serial number, which changes with the order.
  connection: ['incomingRoad', 'connectingRoad', 'linkedRoad', 'contactPoint'],
  laneLink: ['from', 'to'],
  predecessor: [],
  successor: [],
  shape: ['s', 't'],
}

export function keyOf(node: XmlNode): Pattern {
  const keys = Object.hasOwn(KEYS, node.name) ? KEYS[node.name]! : 'id' in node.attrs ? ['id'] : ['s', 'sOffset']
  const present = keys.filter((key) => node.attrs[key] !== undefined)
  return withValues({ name: node.name }, node, present)
}

export function withValues(base: Pattern, { attrs }: XmlNode, names: readonly string[]): Pattern {
  if (!names.length) return base
  return {
    ...base,
    values: { ...base.values, ...Object.fromEntries(names.map((name) => [name, attrs[name] ?? null])) },
  }
}

/** Its attributes and its text. */
export function ownValuesOf(node: XmlNode): Pattern {
  const names = Object.keys(node.attrs).filter((name) => name !== 'id' || node.name !== 'connection')
  return { ...withValues({ name: node.name }, node, names), ...(node.text && { text: node.text }) }
}

/** All that it says, with how many children it has of each name. */
export function wholeOf(node: XmlNode): Pattern {
  if (!node.children.length) return ownValuesOf(node)
  const names = [...new Set(node.children.map(({ name }) => name))]
  const totals = names.map((name) => countedIn(node.children, { name }))
  return {
    ...ownValuesOf(node),
    holds: [...sample(node.children).map((each) => countedIn(node.children, wholeOf(each))), ...totals],
  }
}

/** The least that tells an element from its siblings, or all that it says if it has a twin. */
export function singledOut(node: XmlNode, siblings: readonly XmlNode[], least: Pattern = keyOf(node)): Pattern {
  if (matching(siblings, least).length === 1) return least
  const own = ownValuesOf(node)
  const more = { ...least, ...own, ...(least.values && { values: { ...least.values, ...own.values } }) }
  return matching(siblings, more).length === 1
    ? more
    : { ...wholeOf(node), ...(more.values && { values: more.values }) }
}

/** So many siblings are enough to know a state by. */
const SAMPLE_SIZE = 16

/** Evenly spread, with the first and the last, so that an action on a long road or on many stays short. */
export function sample<T>(items: readonly T[], size: number = SAMPLE_SIZE): T[] {
  const most = Math.max(size, SAMPLE_SIZE)
  if (items.length <= most) return [...items]
  return Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]!)
}

/** Such as `<lane id="-1">`. */
export function tagOf({ name, values = {} }: Pattern): string {
  const stated = Object.entries(values).flatMap(([key, value]) => (value === null ? [] : ` ${key}="${value}"`))
  return `<${name}${stated.join('')}>`
}

/** Why an element is not as a pattern says, as the end of a sentence about it. */
export function mismatch(node: XmlNode, wanted: Pattern): string {
  const spelt = (key: string, value?: string | null): string =>
    typeof value === 'string' ? `${key}="${value}"` : `no ${key}`
  for (const [key, value] of Object.entries(wanted.values ?? {}))
    if (!sameValue(key, node.attrs[key], value ?? undefined))
      return `has ${spelt(key, node.attrs[key])}, but had ${spelt(key, value)}`
  const inner = wanted.holds?.find((each) => !isAmong(node.children, each))
  if (!inner) return 'has other text than it had'
  const [now, then] = [matching(node.children, inner).length, inner.count ?? 1]
  const like = !now && likeliest(node.children, inner)
  return like ? `has a <${like.name}> that ${mismatch(like, inner)}` : `has ${now} of ${tagOf(inner)}, but had ${then}`
}

/** The element that a pattern was probably made from, though it has changed. */
export function likeliest(nodes: readonly XmlNode[], { name, values = {} }: Pattern): XmlNode | undefined {
  const hasKey = (node: XmlNode): boolean =>
    Object.keys(keyOf(node).values ?? {}).every((key) => sameValue(key, node.attrs[key], values[key] ?? undefined))
  return nodes.find((node) => node.name === name && hasKey(node))
}
