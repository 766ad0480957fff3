// A road as its junction sees it. Left, right, heading and slope are those of someone who drives into the junction.
import { clamp } from '../../clamp'
import { inForce, JUST_INSIDE } from '../../geometry/cubic'
import { hasWidth, laneEdges, widthOf } from '../../geometry/lane-edges'
import { apart, type Vertex } from '../../geometry/polygon'
import { wrapAngle, type Pose } from '../../geometry/pose'
import { Station } from '../../geometry/station'
import { opposite, type End, type RoadEnd } from '../../model/end'
import { drivesTowards, isDrivable, type Lane, type LaneSection } from '../../model/lanes'
import { sAt, type Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { children, toNumber, type XmlNode } from '../../xml/node'

export type Hand = 'left' | 'right'

export function otherHand(hand: Hand): Hand {
  return hand === 'left' ? 'right' : 'left'
}

/** A place on a road's surface, with its rise per metre ahead. */
export interface Edge extends Pose {
  z: number
  slope: number
}

export interface ArmLane extends Record<Hand, Edge> {
  id: number
  type: string
  width: number
  drivable: boolean
  arrives: boolean
  departs: boolean
  lane: Lane
}

export interface Arm extends RoadEnd, Pose {
  s: number
  /** The side on which its traffic keeps. */
  kerb: Hand
  /** From left to right, without those that have no width here. */
  lanes: ArmLane[]
  section: LaneSection
  model: Road
}

export interface LaneOfArm {
  arm: Arm
  lane: ArmLane
}

/** A movement: from a lane that arrives at a junction to one that leaves it. */
export interface Turn {
  from: LaneOfArm
  to: LaneOfArm
}

/** Metres over which an edge's slope is measured. */
const SLOPE_STEP = 1e-3

/** The arm that a road would be if it had this end at s. */
export function armAt(road: Road, end: End, s: number = sAt(road, end)): Arm {
  const inward = end === 'end' ? 1 : -1
  const within = Math.max(0, s - inward * JUST_INSIDE)
  const section = inForce(road.sections, within)
  if (!section || !road.geometries.length)
    throw new Refusal(`Road ${road.id} has no reference line or no lanes. Mend that first.`)
  const [here, ...behind] = [0, 1, 2].map(
    (steps) => new Station(road, s - inward * steps * SLOPE_STEP, within, section),
  )
  const hdg = wrapAngle(here!.pose.hdg + (end === 'end' ? 0 : Math.PI))
  const edge = (t: number): Edge => {
    const [x, y, z] = here!.point(t)
    const [near, far] = behind.map((station) => {
      const back = station.point(t)
      return (z - back[2]) / (Math.hypot(x - back[0], y - back[1]) || SLOPE_STEP)
    })
    // Either alone would take the foot of a hill for a slope.
    return { x, y, z, hdg, slope: Number((2 * near! - far!).toFixed(6)) }
  }
  const lanes = laneEdges(road, section, s, within).map((edges): ArmLane => {
    const { lane, inner, outer } = edges
    const [left, right] = lane.id * inward > 0 ? [outer, inner] : [inner, outer]
    return {
      id: lane.id,
      type: lane.type,
      width: widthOf(edges),
      drivable: isDrivable(lane.type),
      arrives: drivesTowards(lane, road.rule, end),
      departs: drivesTowards(lane, road.rule, opposite(end)),
      left: edge(left),
      right: edge(right),
      lane,
    }
  })
  if (end === 'start') lanes.reverse()
  const { x, y } = here!.pose
  const wide = lanes.filter(hasWidth)
  const kerb = kerbShownBy(wide) ?? usualKerb(road)
  return { road: road.id, end, s, x, y, hdg, kerb, lanes: wide, section, model: road }
}

/** The side on which traffic keeps by a road's rule alone. */
export const usualKerb = ({ rule }: Road): Hand => (rule === 'LHT' ? 'left' : 'right')

/** The side of a two-way road on which its traffic arrives. Some maps state left-hand traffic only lane by lane. */
function kerbShownBy(lanes: ArmLane[]): Hand | undefined {
  const oneWay = lanes.filter(({ drivable, arrives, departs }) => drivable && arrives !== departs)
  const changes = oneWay.filter(({ arrives }, i) => i > 0 && arrives !== oneWay[i - 1]!.arrives)
  return changes.length !== 1 ? undefined : oneWay[0]!.arrives ? 'left' : 'right'
}

/** Gives one-way arms, whose lanes show no side, that of the two-way arms where those all go against their rule. */
export function shareKerb(arms: Arm[]): Arm[] {
  const twoWay = arms.filter(({ lanes }) => kerbShownBy(lanes))
  const kerb = twoWay[0]?.kerb
  if (kerb && twoWay.every((arm) => arm.kerb === kerb && kerb !== usualKerb(arm.model)))
    for (const arm of arms) arm.kerb = kerb
  return arms
}

/** An arm of a virtual junction may lie part of the way along its road. */
export const isAtEnd = ({ model, end, s }: Arm): boolean => s === sAt(model, end)

/** The arm that there would be if its road were cut back by so many metres. */
export function cutBack(arm: Arm, metres: number): Arm {
  const { model, end, s, kerb } = arm
  return metres ? { ...armAt(model, end, s + (end === 'end' ? -metres : metres)), kerb } : arm
}

/** The same place for someone who drives out of the junction. */
export function facingOut(edge: Edge): Edge {
  return { ...edge, hdg: edge.hdg + Math.PI, slope: -edge.slope }
}

/** An arm's lanes in the order that leads towards one hand. */
export function towards(arm: Arm, hand: Hand): ArmLane[] {
  return hand === 'right' ? arm.lanes : arm.lanes.toReversed()
}

/** The lanes on which vehicles arrive, from the middle of the road to the kerb. */
export function arriving(arm: Arm): ArmLane[] {
  return towards(arm, arm.kerb).filter((lane) => lane.drivable && lane.arrives)
}

/** The lanes on which vehicles leave, from the middle of the road to the kerb. */
export function leaving(arm: Arm): ArmLane[] {
  return towards(arm, otherHand(arm.kerb)).filter((lane) => lane.drivable && lane.departs)
}

/** One side of an arm: its last drivable lane, and the shoulder, kerb and pavement beyond, from the inside outward. */
export function flank(arm: Arm, hand: Hand): { last: ArmLane; verge: ArmLane[] } {
  const lanes = towards(arm, hand)
  const at = lanes.findLastIndex((lane) => lane.drivable)
  if (!lanes.length) throw new Refusal(`Road ${arm.road} has no lane at its ${arm.end}.`)
  return at < 0 ? { last: lanes.at(-1)!, verge: [] } : { last: lanes[at]!, verge: lanes.slice(at + 1) }
}

export const totalWidth = (lanes: ArmLane[]): number => lanes.reduce((sum, { width }) => sum + width, 0)

/** The `<roadMark>` or `<height>` of a lane that is in force at the arm. */
export function recordAt(arm: Arm, lane: Lane | undefined, name: string): XmlNode | undefined {
  const records = children(lane?.node, name)
  return records.findLast(({ attrs }) => lane!.s + toNumber(attrs.sOffset) < arm.s) ?? records[0]
}

/** The mark on one edge of a lane, which for an inner edge belongs to its neighbour. */
export function markAt(arm: Arm, { lane }: ArmLane, hand: Hand): XmlNode | undefined {
  const outward = (lane.id > 0 === (arm.end === 'end')) === (hand === 'left')
  const side = arm.section[lane.id > 0 ? 'left' : 'right']
  return recordAt(arm, outward ? lane : (side[side.indexOf(lane) - 1] ?? arm.section.center), 'roadMark')
}

/** The angle by which traffic from one arm turns into another. Left is positive. */
export function turnBetween(from: Arm, to: Arm): number {
  return wrapAngle(to.hdg + Math.PI - from.hdg)
}

/** Metres. Arms are told apart this far out, since their ends may all lie on one spot. */
const BEARING_DISTANCE = 25

/** The arms in the order in which each is followed by its neighbour on the kerb side. The first stays first. */
export function inTurn(arms: Arm[], distance: number = BEARING_DISTANCE): Arm[] {
  const mean = (axis: 'x' | 'y'): number => arms.reduce((sum, arm) => sum + arm[axis], 0) / arms.length
  const [x, y] = [mean('x'), mean('y')]
  const bearing = (arm: Arm): number =>
    Math.atan2(arm.y - distance * Math.sin(arm.hdg) - y, arm.x - distance * Math.cos(arm.hdg) - x)
  const sorted = arms.toSorted((a, b) => (bearing(a) - bearing(b)) * (arms[0]!.kerb === 'right' ? 1 : -1))
  const first = sorted.indexOf(arms[0]!)
  return [...sorted.slice(first), ...sorted.slice(0, first)]
}

/** Each arm with its neighbour on the kerb side. The arms must be sorted by `inTurn`. */
export function neighbours(arms: Arm[]): [Arm, Arm][] {
  return arms.length < 2 ? [] : arms.map((arm, i) => [arm, arms[(i + 1) % arms.length]!])
}

/** From a point to the line across an arm's end. */
export function distanceTo({ lanes, x, y }: Arm, point: Vertex): number {
  const [a, b] = [lanes[0]?.left ?? { x, y }, lanes.at(-1)?.right ?? { x, y }]
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const part = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1)
  return apart(point, { x: a.x + part * dx, y: a.y + part * dy })
}
