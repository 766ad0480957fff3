import type { Point } from '../finding'
import type { LaneSection } from '../model/lanes'
import type { Road } from '../model/road'
import { inForce, valueAt } from './cubic'
import { sideEdges } from './lane-edges'
import { lateralHeight } from './lateral'
import type { CurvePose } from './pose'
import { referencePose } from './reference-line'

/** A road's cross-section at one s, which turns t into world points. The road must have a segment. */
export class Station {
  readonly pose: CurvePose
  /** The reference line's elevation. */
  readonly z: number
  /** The superelevation. */
  readonly roll: number
  private readonly height: ((t: number) => number) | undefined
  /** On each side, the t beyond which lanes are level. */
  private readonly levelLeft: number
  private readonly levelRight: number

  /** `within` picks the records, as for `valueAt`. */
  constructor(
    road: Road,
    readonly s: number,
    within: number = s,
    section: LaneSection | undefined = inForce(road.sections, within),
  ) {
    this.pose = referencePose(road, s, within)
    this.z = valueAt(road.elevation, s, within)
    this.roll = valueAt(road.lateral.superelevation, s, within)
    this.height = lateralHeight(road.lateral, s, within)
    const levelFrom = (side: 'left' | 'right'): number | undefined =>
      section && (this.roll || this.height)
        ? sideEdges(road, section[side], s, within).find(({ lane }) => lane.level)?.inner
        : undefined
    this.levelLeft = levelFrom('left') ?? Infinity
    this.levelRight = levelFrom('right') ?? -Infinity
  }

  /** The point `h` above the road's surface. Lane heights are not part of that surface: pass them as `h`. */
  point(t: number, h: number = 0): Point {
    const { x, y, hdg } = this.pose
    const [cos, sin] = this.roll ? [Math.cos(this.roll), Math.sin(this.roll)] : [1, 0]
    const sloped = Math.max(this.levelRight, Math.min(this.levelLeft, t))
    const lift = h + (this.height?.(sloped) ?? 0)
    const across = t * cos - lift * sin
    return [x - across * Math.sin(hdg), y + across * Math.cos(hdg), this.z + sloped * sin + lift * cos]
  }
}

export function surfacePoint(road: Road, s: number, t: number): Point {
  return new Station(road, s).point(t)
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])
}
