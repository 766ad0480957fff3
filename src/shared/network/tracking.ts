// Remembers who read what, so that a change outdates exactly the results that it can alter.

/** Stands for every empty list, of which a city would have some hundred thousand. Nothing is added to it. */
const NONE: never[] = []

/** Something that can be read: a stored list, or a result that was worked out from other cells. */
export class Cell<T = unknown> {
  value: T | undefined
  fresh = false
  /** The number of its latest computation, and of the last that read it. */
  run = 0
  lastReader = 0
  readers: Cell[] = NONE
  sources: Cell[] = NONE

  /** `onStale` is called when a worked-out value no longer holds. */
  constructor(readonly onStale?: () => void) {}
}

export class Tracker {
  private reader: Cell | undefined
  private runs = 0

  /** Switched off, it notes nothing, which spares time and room where no change will follow. */
  watching = true

  read(cell: Cell): void {
    const { reader } = this
    if (!reader || cell.lastReader === reader.run) return
    cell.lastReader = reader.run
    if (cell.readers === NONE) cell.readers = [reader]
    else cell.readers.push(reader)
    if (reader.sources === NONE) reader.sources = [cell]
    else reader.sources.push(cell)
  }

  /** The cell's value, worked out again only if something that it read has changed. */
  derive<T>(cell: Cell<T>, compute: () => T): T {
    this.read(cell)
    if (cell.fresh) return cell.value as T
    const outer = this.reader
    if (this.watching) this.reader = cell
    cell.run = ++this.runs
    try {
      cell.value = compute()
      cell.fresh = true
      return cell.value
    } finally {
      this.reader = outer
    }
  }
}

export function outdate(cell: Cell): void {
  const { readers, sources, fresh } = cell
  if (!fresh && !readers.length && !sources.length) return
  cell.readers = cell.sources = NONE
  cell.lastReader = 0
  cell.fresh = false
  for (const source of sources) {
    const at = source.readers.indexOf(cell)
    if (at >= 0) source.readers.splice(at, 1)
  }
  if (fresh) cell.onStale?.()
  for (const reader of readers) outdate(reader)
}

/** Lists of things from blocks. Each is in order of block key, so that it does not depend on the order of edits. */
export class Index<Label, Item extends { key: number }> {
  private readonly cells = new Map<Label, Cell<Item[]>>()

  constructor(private readonly tracker: Tracker) {}

  get(label: Label): readonly Item[] {
    if (!this.tracker.watching) return this.cells.get(label)?.value ?? NONE
    const cell = this.cell(label)
    this.tracker.read(cell)
    return cell.value!
  }

  /** Returns the list's cell, for `withdraw`. */
  add(label: Label, item: Item): Cell<Item[]> {
    const cell = this.cell(label)
    const items = cell.value!
    let at = items.length
    while (at && items[at - 1]!.key > item.key) at--
    if (items === NONE) cell.value = [item]
    else if (at === items.length) items.push(item)
    else items.splice(at, 0, item)
    outdate(cell)
    return cell
  }

  private cell(label: Label): Cell<Item[]> {
    let cell = this.cells.get(label)
    if (!cell) {
      this.cells.set(label, (cell = new Cell()))
      cell.value = NONE
    }
    return cell
  }
}

/** Takes a block's items out of one list of an index. */
export function withdraw(cell: Cell<{ key: number }[]>, key: number): void {
  cell.value = cell.value!.filter((item) => item.key !== key)
  outdate(cell)
}
