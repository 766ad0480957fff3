// Moves a one-way road's centre lane across its traffic, whose lanes then have ids of the other sign. So the traffic that
// ran by the left-hand rule runs by the right-hand one. The reference line stays, and with it every s and t.
import { inForce } from '../../../geometry/cubic'
import { NEAR_S, simplified, sum, type Piece } from '../../../geometry/pieces'
import { drivesTowards, lanesOf, type Lane, type LaneSection } from '../../../model/lanes'
import type { Road } from '../../../model/road'
import { Refusal } from '../../../refusal'
import { child, children, element, type XmlNode } from '../../../xml/node'
import { isSignal, itemsOf } from '../../carry/items'
import { validLanes, writeValidity } from '../../carry/validity'
import { writeProfile } from '../../records/profiles'
import { dropEmptySides } from '../../records/sections'
import { widthPieces } from '../../records/widths'
import { turnRound } from '../../road/reverse-road'
import { ensure, numberOf, put, setChildren, swap, toggle, walk } from '../../tree'
import { directedSides, endsDrivenTo, isDirected } from './lane-kinds'
import type { Relocation } from './relocation'

/** The road must have widths and whole sections, and its traffic must run one way or keep to one side. */
export function toRightHand(road: Road, revision: number): Relocation {
  const ends = endsDrivenTo(road)
  // All traffic along s must come to lie on the right. Where one side has both ways, its lanes go on saying which.
  const side = ends.length > 1 ? directedSides(road)[0]! : ends[0] === 'end' ? 1 : -1
  /** The lanes that the centre passes. The pavement beyond them stays on its side, with its kerb and its level. */
  const passed = (section: LaneSection): Lane[] => {
    const lanes = section[side > 0 ? 'left' : 'right']
    return ends.length ? lanes.slice(0, lanes.findLastIndex(isDirected) + 1) : []
  }
  const shiftIn = (section: LaneSection): number => side * passed(section).length
  const laneId = (section: LaneSection, id: number): number => {
    const shifted = id - shiftIn(section)
    return id * side > 0 && shifted * side <= 0 ? shifted - side : shifted
  }
  for (const section of road.sections) requireMovable(road, section, passed(section))

  const change = (part: Road): void => {
    put(part.node, { rule: undefined })
    for (const { node } of ends.length > 1 ? [] : part.sections.flatMap(lanesOf).filter(isDirected))
      if (node.attrs.direction === 'reversed') put(node, { direction: undefined })
    turnPavementSignals(part, laneId)
    renumberValidities(part, laneId)
    const offset = part.sections
      .filter(({ s, end }) => end - s > NEAR_S)
      .flatMap((section) => {
        const widths = passed(section).map((lane): [number, Piece[]] => [side, widthPieces(part, section, lane)])
        return sum([[1, part.laneOffset], ...widths], section.s, section.end)
      })
    if (offset.length && road.sections.some(shiftIn)) writeProfile(part, 'laneOffset', simplified(offset), revision)
    for (const section of part.sections.filter(shiftIn)) {
      moveMarks(section, shiftIn(section))
      for (const { node } of passed(section))
        for (const height of children(node, 'height')) swap(height, 'inner', 'outer')
      regroup(section, (id) => laneId(section, id), passed(section))
    }
  }
  return {
    road,
    parts: [road.id],
    lane: (section, id) => ({ road: road.id, lane: laneId(section, id) }),
    edge: (section, id) => ({ road: road.id, lane: id - shiftIn(section) }),
    change,
  }
}

function requireMovable(road: Road, section: LaneSection, passed: Lane[]): void {
  const { left, right } = section
  if (![left, right].every((lanes) => lanes.every(({ id }, i) => Math.abs(id) === i + 1)))
    throw new Refusal(`The lanes of road ${road.id} are not numbered 1, 2, 3 from the centre. Mend that first.`)
  const { shaped, superelevation } = road.lateral
  const isTilted = shaped || superelevation.some(({ a, b, c, d }) => a || b || c || d)
  const level = isTilted && passed.find((lane) => lane.level)
  if (level)
    throw new Refusal(
      `Lane ${level.id} of road ${road.id} is level on a road that tilts, which cannot be said of a lane next to the centre.`,
    )
}

/**
 * A lane that keeps its side is counted to run the other way now. A signal's orientation must agree with its lanes, so
 * one for such lanes alone, as a pedestrian light is, takes the other orientation and is turned back to where it faced.
 */
function turnPavementSignals(road: Road, laneId: (section: LaneSection, id: number) => number): void {
  for (const item of itemsOf(road.node).filter(isSignal)) {
    const { orientation } = item.attrs
    if (orientation !== '+' && orientation !== '-') continue
    const section = inForce(road.sections, numberOf(item, 's') || 0)!
    const turns = (lane: Lane): boolean =>
      !isDirected(lane) &&
      laneId(section, lane.id) * lane.id > 0 &&
      drivesTowards(lane, road.rule, orientation === '+' ? 'end' : 'start')
    const lanes = validLanes(item, section)
    if (!lanes.length || !lanes.every(turns)) continue
    toggle(item, 'orientation', '+', '-')
    for (const node of item.name === 'signal' ? [item, ...children(item, 'positionRoad')] : [])
      turnRound(node, 'hOffset')
  }
}

function renumberValidities(road: Road, laneId: (section: LaneSection, id: number) => number): void {
  for (const item of itemsOf(road.node)) {
    const section = inForce(road.sections, numberOf(item, 's') || 0)!
    const holders = [item]
    walk(item, (node) => child(node, 'validity') && holders.push(node))
    for (const holder of holders) {
      const ids = validLanes(holder, section).map(({ id }) => laneId(section, id))
      if (ids.length) writeValidity(holder, ids)
    }
  }
}

/** A mark lies on its lane's outer edge, which for the lanes that the centre passes is now the other one. */
function moveMarks(section: LaneSection, shift: number): void {
  const centre = section.center?.node ?? element('lane', { id: 0, type: 'none' })
  if (!section.center) ensure(section.node, 'center').children.push(centre)
  const passed = section[shift > 0 ? 'left' : 'right'].slice(0, Math.abs(shift))
  const holders = [centre, ...passed.map(({ node }) => node)]
  const marks = holders.map((node) => children(node, 'roadMark'))
  holders.forEach((node, i) => {
    const from = (i || holders.length) - 1
    // Double lines are named from the inside outward, and on the centre lane from the left.
    const turns = shift > 0 ? from > 0 : i > 0
    for (const mark of turns ? marks[from]! : []) toggle(mark, 'type', 'solid broken', 'broken solid')
    setChildren(node, 'roadMark', marks[from]!)
  })
}

function regroup(section: LaneSection, laneId: (id: number) => number, passed: Lane[]): void {
  const lanes = lanesOf(section)
  // All lanes beyond a level one must be level. The road is flat, or it would have been refused.
  for (const lane of lanes.every(({ level }) => level) ? [] : passed) if (lane.level) put(lane.node, { level: false })
  const nodesOn = (side: number): XmlNode[] =>
    lanes.filter(({ id }) => laneId(id) * side > 0).map(({ id, node }) => put(node, { id: laneId(id) }))
  setChildren(ensure(section.node, 'left'), 'lane', nodesOn(1))
  setChildren(ensure(section.node, 'right'), 'lane', nodesOn(-1))
  dropEmptySides(section.node)
}
