// The ground that streets cover, as a rectangle every few metres, for finding where they touch each other.
import Flatbush from 'flatbush'
import { type Pose } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import { memoised } from '../../memo'
import type { CrossSection } from '../../actions/records/cross-section'
import { carriagewayExtent, wholeExtent, type Extent } from './section'
import { modelOf, stretchAt, type Crossing, type Street } from './street'

/** How much of a street counts: its very middle, its lanes at their narrowest, its driving lanes, or its verges too. */
export type Breadth = 'middle' | 'core' | 'carriageway' | 'whole'

/** A cut across a street. */
export interface Cut extends Pose, Record<Breadth, Extent> {
  street: Street
  s: number
  curvature: number
  cos: number
  sin: number
}

/** Metres between cuts, at the most. */
export const CUT_STEP = 2
/** The share of a carriageway that is its core. */
const CORE = 0.7
const MIDDLE: Extent = { left: 1, right: -1 }

const extentsOf = memoised((section: CrossSection): Record<Breadth, Extent> => {
  const carriageway = carriagewayExtent(section)
  const core = { left: CORE * carriageway.left, right: CORE * carriageway.right }
  return { middle: MIDDLE, core, carriageway, whole: wholeExtent(section) }
})

export function cutAt(street: Street, s: number): Cut {
  const { x, y, hdg, curvature } = referencePose(modelOf(street), s)
  const { middle, core, carriageway, whole } = extentsOf(stretchAt(street, s).section)
  return { street, s, x, y, hdg, curvature, cos: Math.cos(hdg), sin: Math.sin(hdg), middle, core, carriageway, whole }
}

/** The crossing that a cut lies in, if it is not on its street's road. */
export function crossingAt({ street: { inside, ends, length }, s }: Cut): Crossing | undefined {
  if (inside || s < ends.start.setback) return ends.start.crossing
  return s > length - ends.end.setback ? ends.end.crossing : undefined
}

/** Where the line across `cut` runs through the rectangle of `other`, in the t of `cut`. */
export function covered(cut: Cut, other: Cut, breadth: Breadth): Extent | undefined {
  const [dx, dy] = [cut.x - other.x, cut.y - other.y]
  const [cos, sin] = [cut.cos * other.cos + cut.sin * other.sin, cut.sin * other.cos - cut.cos * other.sin]
  const { left, right } = other[breadth]
  // On the outside of a bend, cuts are further apart.
  const half = (CUT_STEP / 2) * Math.min(2, 1 + Math.abs(other.curvature) * Math.max(left, -right))
  const [first, last] = [Math.max(-half, -other.s), Math.min(half, other.street.length - other.s)]
  const [x, y] = [dx * other.cos + dy * other.sin, dy * other.cos - dx * other.sin]
  const [a, b, c, d] = [(x - first) / sin, (x - last) / sin, (right - y) / cos, (left - y) / cos]
  const [least, most] = [Math.max(Math.min(a, b), Math.min(c, d)), Math.min(Math.max(a, b), Math.max(c, d))]
  return least < most ? { right: least, left: most } : undefined
}

export const layerAt = ({ street, s }: Cut): number => stretchAt(street, s).way.layer ?? 0

export const folds = (cut: Cut, breadth: Breadth): boolean =>
  cut[breadth][cut.curvature > 0 ? 'left' : 'right'] * cut.curvature > 0.95

export function overlaps(cut: Cut, other: Cut, breadth: Breadth): boolean {
  const span = covered(cut, other, breadth)
  return !!span && span.right < cut[breadth].left && span.left > cut[breadth].right
}

export class Ground {
  readonly cuts = new Map<Street, Cut[]>()
  private readonly all: Cut[]
  private readonly index: Flatbush

  constructor(streets: Street[]) {
    for (const street of streets) {
      const count = Math.ceil(street.length / CUT_STEP)
      const at = (_: unknown, i: number): Cut => cutAt(street, (street.length * (i + 0.5)) / count)
      this.cuts.set(street, Array.from({ length: count }, at))
    }
    this.all = [...this.cuts.values()].flat()
    this.index = new Flatbush(this.all.length)
    for (const cut of this.all) this.index.add(...boxOf(cut, CUT_STEP))
    this.index.finish()
  }

  /** The cuts whose rectangles this one runs through, verges included, but for its neighbours along the street. */
  touching(cut: Cut): Cut[] {
    const near = Math.PI * Math.max(cut.whole.left, -cut.whole.right) + CUT_STEP
    const touches = (i: number): boolean => {
      const other = this.all[i]!
      return (other.street !== cut.street || Math.abs(other.s - cut.s) > near) && overlaps(cut, other, 'whole')
    }
    return this.index.search(...boxOf(cut, 0), touches).map((i) => this.all[i]!)
  }

  nearestOnRoad(x: number, y: number): Cut | undefined {
    return this.all[this.index.neighbors(x, y, 1, Infinity, (i) => !crossingAt(this.all[i]!))[0]!]
  }
}

function boxOf({ x, y, cos, sin, whole: { left, right } }: Cut, margin: number): [number, number, number, number] {
  const [ax, ay, bx, by] = [x - left * sin, y + left * cos, x - right * sin, y + right * cos]
  return [Math.min(ax, bx) - margin, Math.min(ay, by) - margin, Math.max(ax, bx) + margin, Math.max(ay, by) + margin]
}
