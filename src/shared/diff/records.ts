// Compares records that hold from one station to the next, such as a lane's marks, by what is in force where.
import { inForce } from '../geometry/cubic'
import { numberOr } from '../model/lane-records'
import { ascending } from '../model/reader'
import { metres } from '../rules/words'
import { children, type XmlNode } from '../xml/node'
import { UNMOVED } from './change'
import { paintDifferences, withoutPlaces } from './paint'
import { bothSides, SIDES, type Sides } from './pairing'
import { childSchema, type Schema } from './schema'
import { commonCuts, piecesBetween, sameLength, type Run } from './runs'
import { differences, sameNumbers, type Slack } from './tree'

/** The element that holds the records, and the s from which their stations count. */
export interface Holder {
  node: XmlNode
  origin: number
  /** The s at which the last of them ends. */
  end: number
}

/** Records of one kind that start together, as a lane's access rules do. Of most kinds, only the last holds. */
interface Group {
  s: number
  nodes: XmlNode[]
}

const TOGETHER = 1e-6
const STATIONS = new Set(['s', 'sOffset'])

/** A phrase for each way in which the records of this name differ along two runs. */
export function recordDifferences(
  name: string,
  holders: Sides<Holder>,
  runs: Sides<Run>,
  schema: Schema,
  mirror?: (record: XmlNode) => XmlNode,
): string[] {
  const nodes = bothSides((side) => children(holders[side].node, name))
  if (!nodes.before.length && !nodes.after.length) return []
  const isInPlace = runs.before.from === runs.after.from && holders.before.origin === holders.after.origin && !mirror
  if (isInPlace && nodes.before.length === nodes.after.length)
    if (nodes.before.every((node, i) => sameNumbers(node, nodes.after[i]))) return []

  // The lines of a mark are placed from its start, so cutting or turning a road rewrites them.
  const shifted = !isInPlace || Math.abs(holders.before.end - holders.after.end) > UNMOVED
  const groups = bothSides((side) => groupsOf(name, nodes[side], holders[side].origin))
  const slack: Slack = (attribute, element) => (element === name && STATIONS.has(attribute) ? Infinity : 0)
  const compare = (earlier: XmlNode[] = [], later: XmlNode[] = []): string[] => {
    const [before, after] = shifted ? [earlier.map(withoutPlaces), later.map(withoutPlaces)] : [earlier, later]
    const holder = (inside: XmlNode[]): XmlNode => ({
      ...holders.after.node,
      attrs: {},
      text: undefined,
      children: inside,
    })
    // A record cannot end, so a road that is turned round or joined needs one that says nothing where it had none.
    if (shifted && (!before.length || !after.length) && [...before, ...after].every(saysNothing)) return []
    if (!after.length && before.length && before.every(isNoPaint)) return ['roadMark type "none" → unset']
    const old = mirror ? before.map(mirror) : before
    return old.length === 1 && after.length === 1
      ? differences(old[0]!, after[0]!, childSchema(schema, name), slack).map((phrase) => `${name} ${phrase}`)
      : differences(holder(old), holder(after), schema, slack)
  }

  const compareOver = (held: Sides<Group | undefined>, piece: Sides<[number, number]>): string[] => {
    const phrases = compare(held.before?.nodes, held.after?.nodes)
    if (name !== 'roadMark' || !shifted || SIDES.some((side) => !held[side])) return phrases
    const marks = bothSides((side) => {
      const [from, to] = piece[side]
      return { node: held[side]!.nodes[0]!, s: held[side]!.s, from, to }
    })
    return [...phrases, ...paintDifferences(marks, sameLength(runs))]
  }

  // On a road of another length, the same records in the same order have only been carried along.
  if (!sameLength(runs) && groups.before.length === groups.after.length) {
    const after = mirror ? groups.after.toReversed() : groups.after
    const whole = bothSides((side): [number, number] => [runs[side].from, runs[side].to])
    if (groups.before.every((before, i) => !compareOver({ before, after: after[i] }, whole).length)) return []
  }
  const starts = bothSides((side) => groups[side].map(({ s }) => s))
  const pieces = piecesBetween(commonCuts(runs, starts))
  // Some exporters write sections of a few millimetres.
  if (!pieces.length) pieces.push(bothSides((side) => [runs[side].from, runs[side].to]))
  const found = new Map<string, { s: number; count: number }>()
  for (const piece of pieces) {
    const held = bothSides((side) => {
      const s = (piece[side][0] + piece[side][1]) / 2
      const group = inForce(groups[side], s)
      return group && group.s <= s ? group : undefined
    })
    for (const phrase of compareOver(held, piece)) {
      const known = found.get(phrase) ?? { s: Infinity, count: 0 }
      found.set(phrase, { s: Math.min(known.s, ...piece.after), count: known.count + 1 })
    }
  }
  return Array.from(found, ([phrase, { s, count }]) =>
    count < pieces.length ? `${phrase} from s = ${metres(s)}` : phrase,
  )
}

const saysNothing = ({ name, attrs }: XmlNode): boolean => attrs.type === (name === 'type' ? 'unknown' : 'none')

/** Nothing is lost with such a mark. Some exporters give it a line of no size. */
function isNoPaint({ name, attrs, children: inside }: XmlNode): boolean {
  const isEmpty = (node: XmlNode): boolean =>
    ['type', 'line'].includes(node.name) &&
    ['width', 'length'].every((size) => !numberOr(node, size, 0)) &&
    node.children.every(isEmpty)
  return (
    name === 'roadMark' && attrs.type === 'none' && (attrs.laneChange ?? 'both') === 'both' && inside.every(isEmpty)
  )
}

function groupsOf(name: string, nodes: XmlNode[], origin: number): Group[] {
  const groups: Group[] = []
  const placed = nodes.map((node) => ({ s: origin + numberOr(node, 'sOffset', numberOr(node, 's', 0)), node }))
  for (const { s, node } of ascending(placed)) {
    const last = groups.at(-1)
    if (!last || s - last.s >= TOGETHER) groups.push({ s, nodes: [node] })
    else if (name === 'access' || name === 'rule') last.nodes.push(node)
    else last.nodes = [node]
  }
  return groups
}
