// A junction as plain data, for tools that show and toggle its movements.
import type { MapDocument } from '../../document/document'
import type { Point } from '../../finding'
import type { RoadEnd } from '../../model/end'
import { sameEnd } from '../references/write-links'
import { arriving, leaving, turnBetween, type Arm, type ArmLane, type LaneOfArm } from './arm'
import { turnCourse } from './connector'
import { layoutIn } from './layout'
import { sameTurn } from './movements'

export interface LaneAtJunction extends RoadEnd {
  lane: number
}

export interface ArmView extends RoadEnd {
  /** Into the junction. */
  hdg: number
  /** From the middle of the road to the kerb, each with the middle of its end. */
  arriving: { lane: number; point: Point; width: number }[]
  leaving: ArmView['arriving']
}

/** `from` and `to` are what `add-movement` and `remove-movement` take. */
export interface MovementView {
  from: LaneAtJunction
  to: LaneAtJunction
  /** Radians, positive to the left. */
  turn: number
  /** The connecting road of a movement that is present. */
  road: string | undefined
  /** Whether it is present, or there is room to add it. */
  possible: boolean
}

/** The arms in their order round the junction, and every pair of an arriving and a leaving lane. Undefined where there is no such junction. */
export function describeJunction(
  doc: MapDocument,
  id: string,
): { arms: ArmView[]; movements: MovementView[] } | undefined {
  const layout = layoutIn(doc, id)
  if (!layout) return undefined
  const { junction, arms, turns } = layout
  const laneEnd = ({ id, left, right, width }: ArmLane): ArmView['arriving'][number] => ({
    lane: id,
    point: [(left.x + right.x) / 2, (left.y + right.y) / 2, (left.z + right.z) / 2],
    width,
  })
  const named = ({ arm, lane }: LaneOfArm): LaneAtJunction => ({ road: arm.road, end: arm.end, lane: lane.id })
  const [sources, goals] = [arriving, leaving].map((lanesOf) =>
    arms.flatMap((arm) => lanesOf(arm).map((lane) => ({ arm, lane }))),
  )
  const movements = sources!.flatMap((from) =>
    goals!.map((to): MovementView => {
      const road = turns.find((turn) => sameTurn(turn, { from, to }))?.road
      const possible = road !== undefined || (junction.type === 'default' && !!turnCourse({ from, to }))
      return { from: named(from), to: named(to), turn: turnBetween(from.arm, to.arm), road, possible }
    }),
  )
  const view = (arm: Arm): ArmView => {
    const { road, end, hdg } = arm
    return { road, end, hdg, arriving: arriving(arm).map(laneEnd), leaving: leaving(arm).map(laneEnd) }
  }
  return { arms: arms.map(view), movements }
}

/** The leaving lanes that an arriving lane reaches, and those that it could. */
export function reachOf(
  doc: MapDocument,
  id: string,
  from: LaneAtJunction,
): Record<'reaches' | 'couldReach', MovementView[]> {
  const own = (describeJunction(doc, id)?.movements ?? []).filter(
    (each) => sameEnd(each.from, from) && each.from.lane === from.lane,
  )
  return {
    reaches: own.filter(({ road }) => road !== undefined),
    couldReach: own.filter(({ road, possible }) => road === undefined && possible),
  }
}
