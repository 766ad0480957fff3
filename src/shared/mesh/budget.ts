/** What any road or junction may cost, in points computed or stored. A kilometre of bending motorway takes 20,000. */
const BASE_POINTS = 600_000
/** A long text earns more, so that cost follows the file's size and not the numbers in it. */
const POINTS_PER_CHARACTER = 4

export class OverBudget extends Error {}

/** Bounds the time and memory of one block's mesh. */
export class Budget {
  private left: number

  constructor(characters: number) {
    this.left = BASE_POINTS + POINTS_PER_CHARACTER * characters
  }

  spend(points: number): void {
    if ((this.left -= points) < 0) throw new OverBudget()
  }
}
