// How a point in a junction moves when the arms move, are cut back or get other lanes.
import { valueAt } from '../../geometry/cubic'
import { ahead, type Vertex } from '../../geometry/polygon'
import { toLocal, toWorld, wrapAngle } from '../../geometry/pose'
import { project } from '../../geometry/project'
import { isDrivable } from '../../model/lanes'
import type { Road } from '../../model/road'
import { distanceTo, type Arm } from '../layout/arm'
import { CrossSectionChange } from './cross-section'

/** An arm as it was and as it is. */
export type ArmChange = [before: Arm, after: Arm]

export interface Displacement {
  /** `spanning` says that the point is an end of something that lies across lanes, such as a stop line. */
  move(point: Vertex, spanning?: boolean): Vertex
  rise: number
  turn: number
  /** The heading of the nearest arm's lanes, as it was. */
  lanes: number
  /** The heading that leads away from the lanes of the nearest arms. */
  outward: number
}

export const STAYS: Displacement = { move: (point) => point, rise: 0, turn: 0, lanes: 0, outward: 0 }

/** Metres, for an item that is moved out of the lanes: its distance from them, the search's step, and its limit. */
const [CLEARANCE, STEP, FURTHEST] = [0.3, 0.25, 8]
const DIRECTIONS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4)

/** Blends the movements of the two nearest arms. The weights fall steeply, so a point at an arm's end follows that arm. */
export function displacementAt(arms: ArmChange[], middle: Vertex, isStopLine: boolean): Displacement {
  const nearest = arms
    .map(([before, after]) => ({ before, after, weight: (distanceTo(before, middle) + 1e-3) ** -4 }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 2)
    .map((each) => ({
      ...each,
      across: new CrossSectionChange(each.before.model, each.before.s, each.after.model, each.after.s, false),
    }))
  if (!nearest[0]) return STAYS
  const total = nearest.reduce((sum, { weight }) => sum + weight, 0)
  const mean = (of: (each: (typeof nearest)[number]) => number): number =>
    nearest.reduce((sum, each) => sum + (of(each) * each.weight) / total, 0)
  const local = (arm: Arm, point: Vertex): Vertex => toLocal(arm, { ...point, hdg: 0 })
  const move: Displacement['move'] = (point, spanning) => {
    const moved = ({ before, after, across }: (typeof nearest)[number]): Vertex => {
      const sign = before.end === 'end' ? 1 : -1
      const { x, y } = local(before, point)
      const within = isStopLine ? sign * local(before, middle).y : undefined
      return toWorld(after, { x, y: sign * (spanning ? across.end(sign * y, within) : across.point(sign * y)), hdg: 0 })
    }
    return { x: mean((each) => moved(each).x), y: mean((each) => moved(each).y) }
  }
  const height = ({ model, s }: Arm): number => valueAt(model.elevation, s)
  const [x, y] = [Math.cos, Math.sin].map((part) =>
    nearest.reduce(
      (sum, { before, after }) => sum + part(after.hdg + (Math.sign(local(before, middle).y) * Math.PI) / 2),
      0,
    ),
  ) as [number, number]
  return {
    move,
    rise: mean(({ before, after }) => height(after) - height(before)),
    turn: mean(({ before, after }) => wrapAngle(after.hdg - before.hdg)),
    lanes: nearest[0].before.hdg,
    outward: Math.atan2(y, x),
  }
}

export function isDrivenOn(roads: Road[], { x, y }: Vertex): boolean {
  return roads.some((road) => project(road, x, y).some(({ lane }) => lane && isDrivable(lane.type)))
}

/** The nearest place that is free, by preference in the direction `outward`. */
export function clearOf(point: Vertex, outward: number, isFree: (point: Vertex) => boolean): Vertex {
  const isClear = (hdg: number, metres: number): boolean => isFree(ahead({ ...point, hdg }, metres))
  if (isFree(point)) return point
  for (let metres = STEP; metres < FURTHEST; metres += STEP) {
    const hdg = DIRECTIONS.map((turn) => outward + turn).find((each) => isClear(each, metres))
    if (hdg !== undefined) return ahead({ ...point, hdg }, metres + (isClear(hdg, metres + CLEARANCE) ? CLEARANCE : 0))
  }
  return point
}
