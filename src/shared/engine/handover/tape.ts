// A message between threads costs by the object, and a city's results are a million objects. So they travel as one list
// of numbers, and one of the distinct strings and other values among them.
import type { Point } from '../../finding'
import { NONE } from '../../lists'
import { emptyList, type List, type ListType } from '../../mesh/pack'
import { Table } from '../../mesh/table'

export interface Parcel {
  numbers: Float64Array
  values: unknown[]
}

/**
 * Builds a value by passing each of its fields through the tape. While a tape is written, the fields come from `from`.
 * While it is read there is no `from`, and they come from the tape. So one function serves both ways.
 */
export type Form<T> = (tape: Tape, from: T | undefined) => T

export interface Tape {
  number(from: number | undefined): number
  /** Anything that a message can hold. It arrives as one value however often it is passed. */
  value<T>(from: T | undefined): T
  /** For a long string, which takes longer to look up than to send again. */
  text(from: string | undefined): string
  /** Its whole buffer travels. */
  typed<T extends List>(Type: ListType<T>, from: T | undefined): T
}

class Writer implements Tape {
  readonly numbers = new Table(1)
  readonly values: unknown[] = []
  private readonly places = new Map<unknown, number>()
  readonly buffers = new Set<ArrayBuffer>()

  number(from: number): number {
    const at = this.numbers.add()
    return (this.numbers.cells[at] = from)
  }

  value<T>(from: T | undefined): T {
    let place = this.places.get(from)
    if (place === undefined) this.places.set(from, (place = this.values.push(from) - 1))
    this.number(place)
    return from as T
  }

  text(from: string): string {
    this.number(this.values.push(from) - 1)
    return from
  }

  typed<T extends List>(_: ListType<T>, from: T | undefined): T {
    if (this.number(from!.length)) {
      this.buffers.add(this.value(from!.buffer as ArrayBuffer))
      this.number(from!.byteOffset)
    }
    return from!
  }
}

class Reader implements Tape {
  private at = 0

  constructor(private readonly parcel: Parcel) {}

  number(): number {
    return this.parcel.numbers[this.at++]!
  }

  value<T>(): T {
    return this.parcel.values[this.number() | 0] as T
  }

  text(): string {
    return this.value()
  }

  typed<T extends List>(Type: ListType<T>): T {
    const length = this.number() | 0
    return length ? new Type(this.value(), this.number() | 0, length) : emptyList(Type)
  }
}

/** With the buffers that its typed lists lie on. */
export function wrap<T>(items: T[], form: Form<T>): [Parcel, ArrayBuffer[]] {
  const tape = new Writer()
  list(tape, items, form)
  const parcel = { numbers: tape.numbers.cells.slice(0, tape.numbers.rows), values: tape.values }
  tape.numbers.release()
  return [parcel, [...tape.buffers]]
}

export function unwrap<T>(parcel: Parcel, form: Form<T>): T[] {
  return list(new Reader(parcel), undefined, form)
}

/** A whole number is then held as one, like those that this thread makes, so that both give objects of one shape. */
export function whole(tape: Tape, from: number | undefined): number {
  const number = tape.number(from)
  return (number | 0) === number ? number | 0 : number
}

export function flag(tape: Tape, from: boolean | undefined): boolean {
  return tape.number(from ? 1 : 0) === 1
}

export function anything<T>(tape: Tape, from: T | undefined): T {
  return tape.value(from)
}

export function point(tape: Tape, from: Point | undefined): Point {
  return [tape.number(from?.[0]), tape.number(from?.[1]), tape.number(from?.[2])]
}

export function maybe<T>(tape: Tape, from: T | undefined, form: Form<T>): T | undefined {
  return flag(tape, from !== undefined) ? form(tape, from) : undefined
}

export function list<T>(tape: Tape, from: readonly T[] | undefined, form: Form<T>): T[] {
  const length = whole(tape, from?.length)
  if (!length) return NONE
  const items = Array<T>(length)
  for (let i = 0; i < length; i++) items[i] = form(tape, from?.[i])
  return items
}

/** Apart from `list`, in which each number would be an object. */
export function numbers(tape: Tape, from: number[] | undefined): number[] {
  const length = whole(tape, from?.length)
  if (!length) return NONE
  const items = Array<number>(length)
  for (let i = 0; i < length; i++) items[i] = tape.number(from?.[i])
  return items
}
