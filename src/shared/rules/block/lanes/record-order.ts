import type { ActionCall } from '../../../finding'
import { toNumber, type XmlNode } from '../../../xml/node'
import { rounded } from '../../words'
import type { BlockRule, Report } from '../rule'
import { fix, type Subject } from '../subject'

/** The kinds of record that last until the next of their kind, with the standard's rule for each. */
const ORDERED = new Map(
  Object.entries({
    type: 'road.type',
    elevation: 'road.elevation',
    superelevation: 'road.superelevation',
    shape: 'road.shape',
    laneOffset: 'road.lanes.lane_offset',
    laneSection: 'road.lane_section',
    width: 'road.lane.width',
    border: 'road.lane.border',
    roadMark: 'road.lane.road_mark',
    height: 'road.lane.height',
    material: 'road.lane.material',
    speed: 'road.lane.speed',
    access: 'road.lane.access',
    rule: 'road.lane.rule',
  }).map(([name, subject]) => [name, `${subject}.elem_asc_order`]),
)
const HOLDERS = new Set([
  'elevationProfile',
  'lateralProfile',
  'lanes',
  'laneSection',
  'left',
  'center',
  'right',
  'lane',
])
const SHAPING = new Set(['elevation', 'superelevation', 'laneOffset', 'laneSection', 'width', 'border'])

const startOf = ({ attrs }: XmlNode): number => toNumber(attrs.s ?? attrs.sOffset)

export const recordOrder: BlockRule = {
  name: 'record-order',
  title: 'Records out of order',
  help: "A record lasts until the next of its kind, so they must stand in ascending s. It is an error for those that give the road's shape.",
  severity: 'error',
  asam: [...ORDERED.values()],
  check(subject, report) {
    if (subject.road) visit(subject, subject.root, report)
  },
}

function visit(subject: Subject, parent: XmlNode, report: Report): void {
  const { children } = parent
  let reported: string[] | undefined
  for (let i = 0; i < children.length; i++) {
    const node = children[i]!
    const { name } = node
    if (node.children.length && HOLDERS.has(name)) visit(subject, node, report)
    const before = i && ORDERED.has(name) && namesakeBefore(children, i)
    if (!before || reported?.includes(name)) continue
    const [earlier, s] = [startOf(before), startOf(node)]
    const across = name === 'shape' && s === earlier
    const attribute = across ? 't' : node.attrs.s === undefined ? 'sOffset' : 's'
    const [theirs, ours] = across ? [toNumber(before.attrs.t), toNumber(node.attrs.t)] : [earlier, s]
    if (!(ours < theirs - subject.tolerances.length / 1000)) continue
    ;(reported ??= []).push(name)
    // A mistyped s looks just the same, and sorting by it would change the road's shape.
    const idle = SHAPING.has(name) && parent.children.every((each) => each.name !== name || isSameConstant(each, node))
    const safe = (idle || !SHAPING.has(name)) && name !== 'shape' && ours >= 0
    const sort: ActionCall = { action: 'sort-records', in: subject.ref, path: subject.path(parent), name }
    report({
      message: `${subject.describe(node)} starts at ${attribute} = ${rounded(ours)}, but stands after one at ${rounded(theirs)}.`,
      node,
      attribute,
      related: before,
      severity: SHAPING.has(name) && !idle && theirs - ours > subject.tolerances.gap ? 'error' : 'warning',
      asam: [ORDERED.get(name)!],
      fixes: [fix(`Sort the <${name}> records`, safe, sort)],
    })
  }
}

function namesakeBefore(siblings: XmlNode[], index: number): XmlNode | undefined {
  for (let i = index - 1; i >= 0; i--) if (siblings[i]!.name === siblings[index]!.name) return siblings[i]
  return undefined
}

function isSameConstant({ attrs }: XmlNode, other: XmlNode): boolean {
  return toNumber(attrs.a) === toNumber(other.attrs.a) && ['b', 'c', 'd'].every((name) => toNumber(attrs[name]) === 0)
}
