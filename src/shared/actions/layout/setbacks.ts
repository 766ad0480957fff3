// How far from a junction its arms must end, for the turns and the corners between them to fit.
import { clamp } from '../../clamp'
import { toLocal } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import { Refusal } from '../../refusal'
import {
  cutBack,
  facingOut,
  flank,
  inTurn,
  neighbours,
  otherHand,
  totalWidth,
  turnBetween,
  type Arm,
  type Turn,
} from './arm'
import { signOf, turnCourse } from './connector'
import { NoRoom, SHORTEST_ARM } from './no-room'
import { legs, U_TURN } from './turn-path'

/** Metres: the usual radius of the kerb at a corner, and the least that is left as it is. */
export const KERB_RADIUS = 7
const LEAST_KERB_RADIUS = 2.5
/** Metres between arms that face each other. */
const SHORTEST_CROSSING = 4
/** Radians. The kerbs of arms that are nearer to a straight line than this make no corner. */
const LEAST_CORNER = 0.35
const MAX_ROUNDS = 300
/** Per metre. */
const GENTLE_CURVATURE = 0.005

export class ArmTooShort extends Refusal {
  constructor(readonly road: string) {
    super(`Road ${road} is too short, or overlaps another arm, so it cannot be cut back far enough for the turns.`)
  }
}

/** How much further out two neighbours must end, for a kerb of this radius. */
function shortfall(from: Arm, to: Arm, hand: Arm['kerb'], radius: number): [number, number] {
  const [a, b] = [flank(from, hand), flank(to, otherHand(hand))]
  const [start, end] = [a.last[hand], facingOut(b.last[otherHand(hand)])]
  const [first, second] = [totalWidth(a.verge), totalWidth(b.verge)]
  const sign = signOf(hand)
  const turn = sign * turnBetween(from, to)
  const { x, y } = toLocal(start, end)
  if (Math.abs(turn) > U_TURN) {
    // Side by side, they need only be clear of each other.
    const overlap = first + second - sign * y
    const step = overlap > 1e-3 && Math.abs(y) < first + second + from.lanes.length * a.last.width ? 2 : 0
    // One that has got ahead waits, so that they end abreast.
    return [x > step / 2 ? 0 : step, x < -step / 2 ? 0 : step]
  }
  if (turn < LEAST_CORNER) {
    const missing = (SHORTEST_CROSSING - Math.min(x, -toLocal(end, start).x)) / 2
    return [missing, missing]
  }
  const leg = Math.max(radius, Math.max(first, second) + 0.5) * Math.tan(turn / 2)
  return legs(start, end).map((length) => leg - length) as [number, number]
}

/** The arms as they will be once cut back, in the same order. With no `radius`, those that leave room enough stay. */
export function withRoom(given: Arm[], radius: number | undefined, choose: (arms: Arm[]) => Turn[]): Arm[] {
  let arms = given
  for (let round = 0; ; round++) {
    // Arms that lie on each other show their order only as they part.
    const around = inTurn(arms)
    const cuts = new Map(arms.map((arm) => [arm, 0]))
    const cut = (arm: Arm, metres: number): unknown => metres > 0.01 && cuts.set(arm, Math.max(cuts.get(arm)!, metres))
    for (const [from, to] of neighbours(around)) {
      const short = (kerb: number): number[] => shortfall(from, to, around[0]!.kerb, kerb)
      if (radius === undefined && short(LEAST_KERB_RADIUS).every((metres) => metres <= 0.01)) continue
      short(radius ?? KERB_RADIUS).forEach((metres, i) => cut(i ? to : from, metres))
    }
    const isCut = (): boolean => [...cuts.values()].some(Boolean)
    const tight = isCut() ? [] : choose(arms).filter((turn) => !turnCourse(turn))
    for (const { from, to } of tight) for (const { arm } of [from, to]) cut(arm, 1.5)
    if (!isCut()) return arms
    if (round === MAX_ROUNDS) {
      const [a, b] = arms.filter((arm) => cuts.get(arm))
      throw tight[0] ? new NoRoom(tight[0].from.arm, tight[0].to.arm) : overlap(a!, b ?? a!)
    }
    arms = arms.map((arm) => {
      const wanted = cuts.get(arm)!
      // An arm on a bend turns as it is cut, which changes what is needed, so it goes in smaller steps.
      const bends = Math.abs(referencePose(arm.model, arm.s).curvature) > GENTLE_CURVATURE
      const metres = Math.ceil((bends ? clamp(0.2, wanted / 4, wanted) : wanted) * 100) / 100
      if (!metres) return arm
      const s = arm.s + (arm.end === 'end' ? -metres : metres)
      const twin = arms.find(
        (other) =>
          other !== arm &&
          other.model === arm.model &&
          other.end !== arm.end &&
          other.s > arm.s === (arm.end === 'start'),
      )
      const left = arm.end === 'end' ? s - (twin?.s ?? 0) : (twin?.s ?? arm.model.length) - s
      if (left < SHORTEST_ARM) throw new ArmTooShort(arm.road)
      return cutBack(arm, metres)
    })
  }
}

function overlap(a: Arm, b: Arm): Refusal {
  return new Refusal(`Roads ${a.road} and ${b.road} overlap, however far they are cut back.`)
}
