import type { Point } from '../../finding'
import { scratch } from '../pack'

const MOST_CORNERS = 2 ** 20
const [UNTRIED, HOLDS, FAILS] = [0, 1, 2]

/** Remembers where a test holds, at the corners of squares. */
export class Lattice {
  private readonly verdicts: Uint8Array

  /** Undefined where the points lie too far apart. */
  static over(lists: Point[][], side: number, test: Lattice['test']): Lattice | undefined {
    let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity]
    for (const points of lists)
      for (const point of points) {
        west = Math.min(west, point[0])
        east = Math.max(east, point[0])
        south = Math.min(south, point[1])
        north = Math.max(north, point[1])
      }
    // With a square to spare on each side, for rounding.
    const [column, row] = [Math.floor(west / side) - 1, Math.floor(south / side) - 1]
    const [columns, rows] = [Math.floor(east / side) + 3 - column, Math.floor(north / side) + 3 - row]
    return columns * rows <= MOST_CORNERS ? new Lattice(side, test, column, row, columns, rows) : undefined
  }

  private constructor(
    private readonly side: number,
    private readonly test: (x: number, y: number) => boolean,
    private readonly firstColumn: number,
    private readonly firstRow: number,
    columns: number,
    private readonly rows: number,
  ) {
    this.verdicts = scratch.zeros(Uint8Array, columns * rows)
  }

  /** Whether it holds at all four corners of the square that a point lies in. */
  holdsAround(x: number, y: number): boolean {
    const { side, verdicts } = this
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(x / side) + (corner & 1)
      const row = Math.floor(y / side) + (corner >> 1)
      const at = (column - this.firstColumn) * this.rows + row - this.firstRow
      if (verdicts[at] === UNTRIED) verdicts[at] = this.test(column * side, row * side) ? HOLDS : FAILS
      if (verdicts[at] === FAILS) return false
    }
    return true
  }
}
