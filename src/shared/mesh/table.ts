// A growing table of numbers, such as a mesh's vertices. Its buffer is used again by later tables.
import type { List, ListType, Pack } from './pack'

const FIRST_CELLS = 2 ** 12
/** So many buffers are kept for later tables, each of at most so many numbers. */
const [MOST_SPARE, LARGEST_SPARE] = [6, 2 ** 20]
const NONE = new Float64Array()
const spare: Float64Array[] = []

export class Table {
  /** Row after row. Adding a row may replace it. */
  cells: Float64Array = NONE
  rows = 0

  constructor(readonly width: number) {}

  /** Returns where the new row starts. Its cells hold anything until they are set. */
  add(): number {
    const at = this.rows++ * this.width
    if (at + this.width > this.cells.length) this.grow(at)
    return at
  }

  /** So many columns from `first` on, row after row. */
  columns<T extends List>(pack: Pack, Type: ListType<T>, first: number, count: number): T {
    const { cells, rows, width } = this
    const list = pack.zeros(Type, rows * count)
    for (let k = 0; k < count; k++) for (let i = 0; i < rows; i++) list[i * count + k] = cells[i * width + first + k]!
    return list
  }

  /** Empties it, and leaves its buffer to a later table. */
  release(): void {
    const { cells } = this
    if (cells !== NONE && cells.length <= LARGEST_SPARE && spare.length < MOST_SPARE) spare.push(cells)
    this.cells = NONE
    this.rows = 0
  }

  private grow(used: number): void {
    const old = this.cells
    const fitting = spare.findIndex(({ length }) => length >= used + this.width)
    this.cells = fitting < 0 ? new Float64Array(Math.max(FIRST_CELLS, 4 * used)) : spare.splice(fitting, 1)[0]!
    if (used) this.cells.set(old)
  }
}
