// Remembers who read what, so that a change outdates exactly the results that it can alter.
import { NONE } from '../lists'

/** Something that can be read: a stored list, or a result that was worked out from other cells. */
export class Cell<T = unknown> {
  fresh = false
  /** The number of its latest computation, and of the last that read it. */
  run = 0
  lastReader = 0
  /** The first of the readings of it, and of those that it made. 0 is none. */
  readers = 0
  sources = 0

  constructor(public value: T) {}
}

/** A reading's fields: its neighbours among the readings of the same source, and the next by the same reader. */
const NEXT = 0
const PREVIOUS = 1
const NEXT_SOURCE = 2
const FIELDS = 3

/**
 * A reading is the fact that one cell was worked out from another. A large map has half a million, so they are doubly
 * linked lists inside one typed array. With a Set for each cell, judging its links takes a seventh longer.
 */
export class Tracker {
  private reader: Cell | undefined = undefined
  private runs = 0
  private chains = new Int32Array(2 ** 10 * FIELDS)
  /** For each reading, the cell that was read and the one that read it. */
  private readonly cells: (Cell | undefined)[] = [undefined, undefined]
  /** The first of a chain of readings that can be used again. */
  private spare = 0

  /** Switched off, it notes nothing, which spares time and room where no change will follow. Set it first. */
  watching = true

  /** `onStale` is called for each worked-out value that no longer holds. */
  constructor(private readonly onStale: (cell: Cell) => void) {}

  read(cell: Cell): void {
    const { reader } = this
    if (reader && cell.lastReader !== reader.run) this.note(cell, reader)
  }

  /** The cell's value, worked out again only if `source`, or something that it read, has changed. */
  derive<T, A, B>(cell: Cell<T>, compute: (a: A, b: B) => T, a: A, b: B, source: Cell | undefined): T {
    this.read(cell)
    if (cell.fresh) return cell.value
    const outer = this.reader
    if (this.watching) this.reader = cell
    cell.run = ++this.runs
    try {
      if (source) this.read(source)
      cell.value = compute(a, b)
      cell.fresh = true
      return cell.value
    } finally {
      this.reader = outer
    }
  }

  outdate(cell: Cell): void {
    const { fresh } = cell
    cell.lastReader = 0
    cell.fresh = false
    for (; cell.sources;) cell.sources = this.forget(cell.sources)
    if (fresh) this.onStale(cell)
    // Each takes its own readings out of the chain.
    while (cell.readers) this.outdate(this.cells[2 * cell.readers + 1]!)
  }

  private note(cell: Cell, reader: Cell): void {
    const reading = this.spare || this.add()
    const { chains, cells } = this
    const at = FIELDS * reading
    this.spare = chains[at + NEXT]!
    cells[2 * reading] = cell
    cells[2 * reading + 1] = reader
    chains[at + NEXT] = cell.readers
    chains[at + PREVIOUS] = 0
    chains[at + NEXT_SOURCE] = reader.sources
    if (cell.readers) chains[FIELDS * cell.readers + PREVIOUS] = reading
    cell.readers = reader.sources = reading
    cell.lastReader = reader.run
  }

  private add(): number {
    const reading = (this.cells.push(undefined, undefined) >> 1) - 1
    if (FIELDS * reading === this.chains.length) {
      const old = this.chains
      ;(this.chains = new Int32Array(2 * old.length)).set(old)
    }
    return reading
  }

  /** Returns the next reading by the same reader. */
  private forget(reading: number): number {
    const { chains, cells } = this
    const at = FIELDS * reading
    const next = chains[at + NEXT]!
    const previous = chains[at + PREVIOUS]!
    if (previous) chains[FIELDS * previous + NEXT] = next
    else cells[2 * reading]!.readers = next
    if (next) chains[FIELDS * next + PREVIOUS] = previous
    cells[2 * reading] = cells[2 * reading + 1] = undefined
    chains[at + NEXT] = this.spare
    this.spare = reading
    return chains[at + NEXT_SOURCE]!
  }
}

/** Lists of things from blocks. Each is in order of block key, so that it does not depend on the order of edits. */
export class Index<Label extends string | number, Item extends { key: number }> {
  /** Most ids are whole numbers, which an object finds more quickly than a Map does. */
  private readonly cells = Object.create(null) as Record<Label, Cell<Item[]> | undefined>
  /** In their place while nothing is watched. */
  private readonly bare = Object.create(null) as Record<Label, Item[] | undefined>

  constructor(private readonly tracker: Tracker) {}

  get(label: Label): readonly Item[] {
    if (!this.tracker.watching) return this.bare[label] ?? NONE
    const cell = this.cell(label)
    this.tracker.read(cell)
    return cell.value
  }

  /** Returns the list's cell, for `withdraw`, if it has one. */
  add(label: Label, item: Item): Cell<Item[]> | undefined {
    if (!this.tracker.watching) return void (this.bare[label] = withItem(this.bare[label] ?? NONE, item))
    const cell = this.cell(label)
    cell.value = withItem(cell.value, item)
    if (cell.readers) this.tracker.outdate(cell)
    return cell
  }

  private cell(label: Label): Cell<Item[]> {
    return (this.cells[label] ??= new Cell<Item[]>(NONE))
  }
}

function withItem<Item extends { key: number }>(items: Item[], item: Item): Item[] {
  if (items === NONE) return [item]
  let at = items.length
  while (at && items[at - 1]!.key > item.key) at--
  if (at === items.length) items.push(item)
  else items.splice(at, 0, item)
  return items
}

/** Takes a block's items out of one list of an index. */
export function withdraw(tracker: Tracker, cell: Cell<{ key: number }[]>, key: number): void {
  cell.value = cell.value.filter((item) => item.key !== key)
  tracker.outdate(cell)
}
