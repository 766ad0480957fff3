import { child, children, type XmlNode } from '../xml/node'
import { LINK_AT, type End } from './end'
import { ascending, isTrue, type Cubic, type Reader } from './reader'

export interface LaneLink {
  id: number
  node: XmlNode
}

export interface Lane {
  id: number
  type: string
  level: boolean
  direction: 'standard' | 'reversed' | 'both'
  /** Where the section that defines it starts: the origin of its records' `sOffset`. */
  s: number
  widths: Cubic[]
  borders: Cubic[]
  links: Record<End, LaneLink[]>
  node: XmlNode
}

export interface LaneSection {
  /** Its place among the `<laneSection>` elements, in the file's order. */
  index: number
  s: number
  end: number
  /** From the centre outward. After a `singleSide` section, one side holds the lanes of an earlier section. */
  left: Lane[]
  right: Lane[]
  center: Lane | undefined
  node: XmlNode
}

/** The lanes that vehicles drive along, which is where a broken link stops traffic. */
const DRIVABLE = new Set(
  'driving entry exit onRamp offRamp connectingRamp slipLane bidirectional mwyEntry mwyExit bus taxi HOV'.split(' '),
)

export function isDrivable(type: string): boolean {
  return DRIVABLE.has(type)
}

/** The sections of one `<lanes>` element, in ascending s. */
export function readSections(lanes: XmlNode, roadLength: number, read: Reader): LaneSection[] {
  const nodes = children(lanes, 'laneSection')
  if (!nodes.length) read.missing(lanes, 'laneSection')
  const sections = ascending(nodes.map((node, index) => readSection(node, index, read)))
  sections.forEach((section, i) => {
    const next = sections[i + 1]?.s ?? roadLength
    section.end = Math.min(next, section.s + read.optional(section.node, 'length', Infinity))
    const earlier = sections[i - 1]
    if (!earlier || !isTrue(section.node.attrs.singleSide)) return
    for (const side of ['left', 'right'] as const) if (!child(section.node, side)) section[side] = earlier[side]
    section.center ??= earlier.center
  })
  return sections
}

function readSection(node: XmlNode, index: number, read: Reader): LaneSection {
  const s = read.number(node, 's')
  // The id decides the side, as it does in simulators; a lane in the wrong group is a rule's matter.
  const lanes = ['left', 'center', 'right']
    .flatMap((side) => children(child(node, side), 'lane'))
    .map((lane) => readLane(lane, s, read))
    .filter((lane) => !Number.isNaN(lane.id))
    .sort((a, b) => Math.abs(a.id) - Math.abs(b.id))
  const [left, right] = [lanes.filter((lane) => lane.id > 0), lanes.filter((lane) => lane.id < 0)]
  return { index, s, end: s, left, right, center: lanes.find((lane) => lane.id === 0), node }
}

function readLane(node: XmlNode, s: number, read: Reader): Lane {
  const { type = 'none', level, direction } = node.attrs
  const id = read.integer(node, 'id')
  const linksAt = (end: End): LaneLink[] =>
    children(child(node, 'link'), LINK_AT[end])
      .map((link) => ({ id: read.integer(link, 'id'), node: link }))
      .filter((link) => !Number.isNaN(link.id))
  if (id && !child(node, 'width') && !child(node, 'border')) read.missing(node, 'width')
  return {
    id,
    type,
    level: isTrue(level),
    direction:
      type === 'bidirectional' || direction === 'both' ? 'both' : direction === 'reversed' ? 'reversed' : 'standard',
    s,
    widths: read.cubics(node, 'width', 'sOffset', s),
    borders: read.cubics(node, 'border', 'sOffset', s),
    links: { start: linksAt('start'), end: linksAt('end') },
    node,
  }
}

/** A section's lanes from left to right, without the centre lane. */
export function lanesOf(section: LaneSection): Lane[] {
  return [...section.left.toReversed(), ...section.right]
}

export function laneById(section: LaneSection, id: number): Lane | undefined {
  return id ? section[id > 0 ? 'left' : 'right'].find((lane) => lane.id === id) : section.center
}

/** Whether a lane's traffic drives towards this end of its road. A two-way lane drives towards both. */
export function drivesTowards(lane: Pick<Lane, 'id' | 'direction'>, rule: 'RHT' | 'LHT', end: End): boolean {
  if (lane.direction === 'both') return true
  const alongS = (lane.id < 0 === (rule === 'RHT')) === (lane.direction === 'standard')
  return alongS === (end === 'end')
}
