import { NONE } from '../lists'
import { child, children, type XmlNode } from '../xml/node'
import { LINK_AT, type End } from './end'
import { readDirection, usuallyAlongS, type LaneDirection, type TrafficRule } from './lane-direction'
import { ascending, isTrue, type Cubic, type Reader } from './reader'

interface LaneLink {
  id: number
  node: XmlNode
}

export interface Lane {
  id: number
  type: string
  level: boolean
  direction: LaneDirection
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
export function readSections(lanes: XmlNode, roadLength: number, rule: TrafficRule, read: Reader): LaneSection[] {
  const listed: LaneSection[] = []
  for (const node of lanes.children)
    if (node.name === 'laneSection') listed.push(readSection(node, listed.length, rule, read))
  if (!listed.length) read.missing(lanes, 'laneSection')
  const sections = ascending(listed)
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

const GROUPS = ['left', 'center', 'right']
const outward = (a: Lane, b: Lane): number => Math.abs(a.id) - Math.abs(b.id)

function readSection(node: XmlNode, index: number, rule: TrafficRule, read: Reader): LaneSection {
  const s = read.number(node, 's')
  // The id decides the side, as it does in simulators; a lane in the wrong group is a rule's matter.
  const section: LaneSection = { index, s, end: s, left: [], right: [], center: undefined, node }
  for (const side of GROUPS) {
    for (const each of children(child(node, side), 'lane')) {
      const lane = readLane(each, s, rule, read)
      if (lane.id > 0) section.left.push(lane)
      else if (lane.id < 0) section.right.push(lane)
      else if (lane.id === 0) section.center ??= lane
    }
  }
  section.left.sort(outward)
  section.right.sort(outward)
  return section
}

function readLinks(link: XmlNode | undefined, end: End, read: Reader): LaneLink[] {
  let links: LaneLink[] | undefined
  for (let i = 0; link && i < link.children.length; i++) {
    const node = link.children[i]!
    const id = node.name === LINK_AT[end] ? read.integer(node, 'id') : NaN
    if (!Number.isNaN(id) && !links?.push({ id, node })) links = [{ id, node }]
  }
  return links ?? NONE
}

function readLane(node: XmlNode, s: number, rule: TrafficRule, read: Reader): Lane {
  const { type = 'none', level } = node.attrs
  const id = read.integer(node, 'id')
  const link = child(node, 'link')
  if (id && !child(node, 'width') && !child(node, 'border')) read.missing(node, 'width')
  return {
    id,
    type,
    level: isTrue(level),
    direction: readDirection(node, id, rule),
    s,
    widths: read.cubics(node, 'width', 'sOffset', s),
    borders: read.cubics(node, 'border', 'sOffset', s),
    links: { start: readLinks(link, 'start', read), end: readLinks(link, 'end', read) },
    node,
  }
}

/** A section's lanes from left to right, without the centre lane. */
export function lanesOf({ left, right }: LaneSection): Lane[] {
  return left.toReversed().concat(right)
}

export function laneById(section: LaneSection, id: number): Lane | undefined {
  return id ? section[id > 0 ? 'left' : 'right'].find((lane) => lane.id === id) : section.center
}

/** Whether a lane's traffic drives towards this end of its road. A two-way lane drives towards both. */
export function drivesTowards(lane: Pick<Lane, 'id' | 'direction'>, rule: TrafficRule, end: End): boolean {
  if (lane.direction === 'both') return true
  const alongS = usuallyAlongS(lane.id, rule) === (lane.direction === 'standard')
  return alongS === (end === 'end')
}

/** The direction that suits a new lane with this id: that of the nearest one-way traffic on its side, the inner first. */
export function directionBeside(section: LaneSection, id: number): LaneDirection {
  const oneWay = section[id > 0 ? 'left' : 'right'].filter((lane) => isDrivable(lane.type) && lane.direction !== 'both')
  return (oneWay.findLast((lane) => Math.abs(lane.id) < Math.abs(id)) ?? oneWay[0])?.direction ?? 'standard'
}

/** A lane's links at one end, without those into the temporary layer. */
export function permanentLinks(lane: Lane, end: End): LaneLink[] {
  const links = end === 'start' ? lane.links.start : lane.links.end
  return links.every(isPermanent) ? links : links.filter(isPermanent)
}

const isPermanent = ({ node }: LaneLink): boolean => node.attrs.layer !== 'temporary'
