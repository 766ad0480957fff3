// The mesh limit. Cost is counted in points computed or stored; a kilometre of bending motorway takes 20,000.
import { clamp } from '../clamp'

/** A block's own allowance grows with its text, so that cost follows the file's size and not the numbers in it. */
const OWN_POINTS = { base: 1000, perCharacter: 4 }
/** What one block may take beyond that, and all the blocks of a map together. */
export const SPARE_POINTS = { block: 600_000, map: 12_000_000 }

/** The `shortfall` of a mesh that ran out of points. */
export const OVER_LIMIT = 'over-limit'

export class OverBudget extends Error {}

/** Bounds the time and memory of one block's mesh. */
export class Budget {
  private own: number
  private readonly spare: number

  constructor(characters: number, spare: number = Infinity) {
    this.own = OWN_POINTS.base + OWN_POINTS.perCharacter * characters
    this.spare = clamp(spare, 0, SPARE_POINTS.block)
  }

  get left(): number {
    return this.own + this.spare
  }

  /** The spare points that have been taken. */
  get excess(): number {
    return clamp(Math.ceil(-this.own), 0, this.spare)
  }

  spend(points: number): void {
    if ((this.own -= points) < -this.spare) throw new OverBudget()
  }
}
