// What to write where a revision requires an attribute that the map does not state.
import { walk } from '../actions/tree'
import { schemaAt } from '../diff/schema'
import { memoised } from '../memo'
import { numberOr } from '../model/lane-records'
import { isStructural } from '../rules/block/schema/violations'
import type { Violation } from '../rules/schema/validate'
import { children, toNumber, type XmlNode } from '../xml/node'
import { isUsuallyClosed } from './rewrites/outlines'

interface Supplied {
  value: string
  /** It says more than its absence did, so it is taken out again where a revision allows that. */
  isGuess: boolean
}

/** Gives the nearest element of a name, from the one that lacks the attribute upward. */
type Around = (name: string) => XmlNode | undefined
type Supplier = (node: XmlNode, around: Around) => Supplied

const same = (value: string | number): Supplied => ({ value: String(value), isGuess: false })
const guess = (value: string | number): Supplied => ({ value: String(value), isGuess: true })

/** Metres. */
const USUAL_LINE_WIDTH = 0.12
/** Readers take these for 0 where they are absent. */
const ZERO = /^(t|z|dz|[stz]Offset|hdg|pitch|roll|validLength|space|spaceLength|startOffset|stopOffset|inner|outer)$/

const ofObject =
  (name: string): Supplier =>
  (_, around) => {
    const value = numberOr(around('object'), name, 0)
    return same(name === 'width' || name === 'height' ? Math.max(0, value) : value)
  }

const markWidth = (around: Around): number => Math.max(0, numberOr(around('roadMark'), 'width', 0)) || USUAL_LINE_WIDTH

function patternWidth(pattern: XmlNode, around: Around): Supplied {
  const edges = children(pattern, 'line').flatMap((line) => {
    const [middle, width] = [numberOr(line, 'tOffset', 0), numberOr(line, 'width', 0) || markWidth(around)]
    return [middle - width / 2, middle + width / 2]
  })
  const span = edges.reduce((a, b) => Math.max(a, b), -Infinity) - edges.reduce((a, b) => Math.min(a, b), Infinity)
  return same(span > 0 ? Number(span.toPrecision(6)) : markWidth(around))
}

/** Of an object's outlines, and of their corners. */
const nextIds = memoised((object: XmlNode) => {
  const next = { outline: 0, corner: 0 }
  walk(object, ({ name, attrs }) => {
    const kind = name === 'outline' ? name : 'corner'
    if (toNumber(attrs.id) >= next[kind]) next[kind] = Math.floor(toNumber(attrs.id)) + 1
  })
  return next
})

const corner: Record<string, Supplier> = {
  height: ofObject('height'),
  id: (_, around) => guess(nextIds(around('object')!).corner++),
}

const ramps = Object.fromEntries(
  ['t', 'height', 'zOffset', 'width'].flatMap((name) => ['Start', 'End'].map((end) => [name + end, ofObject(name)])),
)

/** By element and attribute. Where a name stands for two elements, the parent's comes before it. */
const SUPPLIERS: Record<string, Record<string, Supplier | Supplied>> = {
  userData: { code: (node) => same(node.children[0]?.name ?? 'userData'), value: same('') },
  road: { junction: same(-1) },
  predecessor: { elementType: same('road') },
  successor: { elementType: same('road') },
  'road/type': { type: same('unknown') },
  lane: { type: same('none') },
  access: { rule: same('deny') },
  roadMark: { type: same('none'), color: same('standard') },
  'roadMark/type': { name: (_, around) => same(around('roadMark')!.attrs.type ?? ''), width: patternWidth },
  line: { width: (_, around) => same(markWidth(around)) },
  'type/line': { length: same(0) },
  object: { orientation: same('none'), height: guess(0) },
  objectReference: { orientation: same('none') },
  repeat: { ...ramps, s: ofObject('s'), length: same(0), distance: same(0) },
  outline: {
    id: (_, around) => guess(nextIds(around('object')!).outline++),
    closed: (_, around) => guess(String(isUsuallyClosed(around('object')!))),
    fillType: guess('concrete'),
    laneType: guess('none'),
  },
  cornerRoad: corner,
  cornerLocal: corner,
  marking: { side: guess('left'), color: same('standard'), weight: same('standard') },
  parkingSpace: { access: same('all') },
  tunnel: { type: guess('standard') },
  bridge: { type: guess('concrete') },
  signal: {
    type: same(-1),
    subtype: same(-1),
    orientation: same('none'),
    dynamic: same('no'),
    height: guess(0),
    width: guess(0),
  },
  signalReference: { orientation: same('none') },
  junctionGroup: { type: same('unknown') },
  switch: { name: (node) => guess(node.attrs.id ?? '') },
  station: { name: (node) => guess(node.attrs.id ?? '') },
}

/** Undefined where the element means nothing without the attribute. */
export function requiredValue(
  violation: Violation,
  name: string,
  parentOf: (node: XmlNode) => XmlNode | undefined,
): Supplied | undefined {
  const { node, path } = violation
  const around = (wanted: string, from: XmlNode | undefined = node): XmlNode | undefined =>
    from.name === wanted ? from : parentOf(from) && around(wanted, parentOf(from))
  const supplier = SUPPLIERS[path.slice(-2).join('/')]?.[name] ?? SUPPLIERS[node.name]?.[name]
  if (supplier) return typeof supplier === 'function' ? supplier(node, around) : supplier
  const usual = schemaAt(...path).attributes.get(name)?.default
  if (usual !== undefined) return same(usual)
  return ZERO.test(name) && !isStructural(violation) && node.name !== 'shape' ? same(0) : undefined
}
