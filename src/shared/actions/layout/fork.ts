// Splits and merges: junctions whose arms all run along one line, so that no paths cross.
import { toLocal } from '../../geometry/pose'
import { arriving, leaving, turnBetween, type Arm, type ArmLane, type LaneOfArm, type Turn } from './arm'
import { U_TURN } from './turn-path'

export function sideBySide(a: Arm, b: Arm): boolean {
  return Math.abs(turnBetween(a, b)) > U_TURN
}

/** Branches that are all two-way would have to cross each other, so they make an ordinary junction. */
export function isFork(arms: Arm[]): boolean {
  const facing = arms.filter((arm) => Math.abs(turnBetween(arms[0]!, arm)) < Math.PI - U_TURN)
  const oneWay = arms.some((arm) => !arriving(arm).length || !leaving(arm).length)
  return oneWay && facing.length > 0 && arms.every((arm) => facing.includes(arm) || sideBySide(arms[0]!, arm))
}

/** Lanes go on in the order in which they lie. Where one side has more, each leads to the nearest. */
export function forkTurns(arms: Arm[]): Turn[] {
  const [first] = arms as [Arm]
  const ours = arms.filter((arm) => Math.abs(turnBetween(first, arm)) > Math.PI / 2)
  const theirs = arms.filter((arm) => !ours.includes(arm))
  const trunk = (theirs.length < ours.length ? theirs : ours)[0]!
  const across = ({ lane }: LaneOfArm): number => toLocal(trunk, lane.left).y + toLocal(trunk, lane.right).y
  const lanes = (group: Arm[], of: (arm: Arm) => ArmLane[]): LaneOfArm[] =>
    group.flatMap((arm) => of(arm).map((lane) => ({ arm, lane }))).sort((a, b) => across(a) - across(b))
  const nearest = (one: LaneOfArm, among: LaneOfArm[]): LaneOfArm =>
    among.toSorted((a, b) => Math.abs(across(a) - across(one)) - Math.abs(across(b) - across(one)))[0]!
  const oneWay = (sources: LaneOfArm[], exits: LaneOfArm[]): Turn[] => {
    if (!sources.length || !exits.length) return []
    if (sources.length === exits.length) return sources.map((from, i) => ({ from, to: exits[i]! }))
    const turns = sources.map((from) => ({ from, to: nearest(from, exits) }))
    const unfed = exits.filter((to) => !turns.some((turn) => turn.to === to))
    return [...turns, ...unfed.map((to) => ({ from: nearest(to, sources), to }))]
  }
  return [
    ...oneWay(lanes(ours, arriving), lanes(theirs, leaving)),
    ...oneWay(lanes(theirs, arriving), lanes(ours, leaving)),
  ]
}
