// What runs through a fork beside its traffic: the median, and the verge that opens in the gore between two branches.
import {
  arriving,
  flank,
  leaving,
  neighbours,
  otherHand,
  towards,
  type Arm,
  type ArmLane,
  type Hand,
  type Turn,
} from './arm'
import { signOf, turnCourse, type Connector } from './connector'
import { pairVerges, vergeLanes } from './corner'
import { courseBetween, gateAt } from './course'
import { isFork, sideBySide } from './fork'

export function forkStrips(arms: Arm[], turns: Turn[]): Connector[] {
  if (!isFork(arms)) return []
  const { kerb } = arms[0]!
  const gores = neighbours(arms)
    .filter(([a, b]) => sideBySide(a, b))
    .flatMap(([a, b]) => [gore(a, kerb, turns), gore(b, otherHand(kerb), turns)])
  return [...gores, median(arms)].filter((strip) => !!strip)
}

function gore(arm: Arm, hand: Hand, turns: Turn[]): Connector | undefined {
  const { last, verge } = flank(arm, hand)
  const side = hand === arm.kerb ? 'from' : 'to'
  const turn = turns.findLast((each) => each[side].lane === last)
  const course = turn && verge.length ? turnCourse(turn)?.course : undefined
  if (!turn || !course) return undefined
  const { from, to } = turn
  const pairs = verge.map((lane) => ({ [side]: lane }))
  return {
    name: `Gore from ${from.arm.road} to ${to.arm.road}`,
    from: from.arm,
    to: to.arm,
    course,
    offset: [signOf(arm.kerb) * from.lane.width, signOf(arm.kerb) * to.lane.width],
    lanes: vergeLanes(from.arm, to.arm, pairs, course.length).map((lane) => ({ ...lane, wedge: true })),
  }
}

/** The lanes between an arm's two directions, in the order that leads towards one hand. */
function middle(arm: Arm, hand: Hand): ArmLane[] {
  const lanes = towards(arm, hand)
  const bounds = [arriving(arm)[0], leaving(arm)[0]].map((lane) => lanes.indexOf(lane!)).sort((a, b) => a - b)
  return bounds[0]! < 0 ? [] : lanes.slice(bounds[0]! + 1, bounds[1])
}

function median(arms: Arm[]): Connector | undefined {
  const [from, to, third] = arms.filter((arm) => middle(arm, 'left').length)
  if (!from || !to || third || sideBySide(from, to)) return undefined
  const inner = otherHand(from.kerb)
  const [a, b] = [middle(from, from.kerb), middle(to, inner)]
  const room = { middles: [], edges: [], side: 1 }
  const course = courseBetween(gateAt(a[0]!, 'start', inner), gateAt(b[0]!, 'end', inner), room)
  if (!course) return undefined
  // The lanes on both sides draw its edge lines.
  const lanes = vergeLanes(from, to, pairVerges(a, b), course.length).map((lane) => ({
    ...lane,
    records: lane.records.filter(({ name }) => name !== 'roadMark'),
  }))
  return { name: `Median from ${from.road} to ${to.road}`, from, to, course, offset: [0, 0], lanes }
}
