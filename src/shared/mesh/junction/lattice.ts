import type { Cover } from './cover'
import { scratchBuffer } from '../scratch-buffer'

const MOST_CORNERS = 2 ** 20
const UNTRIED = 0
const COVERED = 1
const BARE = 2

const scratchForVerdicts = scratchBuffer(Int32Array)

/** Remembers which corners of a grid of squares are covered. Lattices share a scratch buffer, so one is valid until the next is made. */
export class Lattice {
  private readonly verdicts: Int32Array

  /** Undefined where the roads lie too far apart. */
  static over(cover: Cover, side: number): Lattice | undefined {
    const { box } = cover
    // With a square to spare on each side, for rounding.
    const column = Math.floor(box[0]! / side) - 1
    const row = Math.floor(box[1]! / side) - 1
    const columns = Math.floor(box[3]! / side) + 3 - column
    const rows = Math.floor(box[4]! / side) + 3 - row
    return columns * rows <= MOST_CORNERS ? new Lattice(cover, side, column, row, columns, rows) : undefined
  }

  private constructor(
    private readonly cover: Cover,
    private readonly side: number,
    private readonly firstColumn: number,
    private readonly firstRow: number,
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.verdicts = scratchForVerdicts(columns * rows).fill(UNTRIED, 0, columns * rows)
  }

  /** Whether all four corners of the square that a point lies in are covered. */
  coversAround(x: number, y: number): boolean {
    const { verdicts, rows } = this
    const column = Math.floor(x / this.side) - this.firstColumn
    const row = Math.floor(y / this.side) - this.firstRow
    if (column < 0 || row < 0 || column >= this.columns - 1 || row >= rows - 1) return false
    for (let corner = 0; corner < 4; corner++) {
      const i = column + (corner & 1)
      const k = row + (corner >> 1)
      if ((verdicts[i * rows + k] || this.test(i, k)) === BARE) return false
    }
    return true
  }

  private test(column: number, row: number): number {
    const covered = this.cover.covers((column + this.firstColumn) * this.side, (row + this.firstRow) * this.side)
    return (this.verdicts[column * this.rows + row] = covered ? COVERED : BARE)
  }
}
