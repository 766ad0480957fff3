import { NONE } from '../lists'
import { toNumber, type XmlNode } from '../xml/node'

/** Something that the model needs and the file does not give. Reading goes on without it. */
export interface Flaw {
  kind: 'missing-attribute' | 'not-a-number' | 'not-an-integer' | 'missing-element'
  node: XmlNode
  /** The attribute, or the child that is missing. */
  name: string
}

/** a + b·ds + c·ds² + d·ds³ from `s` on. `s` counts from the road's start, also where the file gives an `sOffset`. */
export interface Cubic {
  s: number
  a: number
  b: number
  c: number
  d: number
  node: XmlNode
}

/** Reads values, and notes each that is missing or wrong, so that none becomes a silent zero. */
export class Reader {
  readonly flaws: Flaw[] = []

  /** NaN where the value is missing or wrong. A decimal comma is a flaw too, but its meaning is plain enough to draw. */
  number(node: XmlNode, name: string): number {
    return this.parsed(node, name, node.attrs[name])
  }

  private parsed(node: XmlNode, name: string, raw: string | undefined): number {
    const value = toNumber(raw)
    if (!Number.isNaN(value)) return value
    this.flaws.push({ kind: raw === undefined ? 'missing-attribute' : 'not-a-number', node, name })
    return toNumber(raw?.replace(',', '.'))
  }

  /** For a value that the standard lets a file leave out. */
  optional(node: XmlNode, name: string, otherwise: number): number {
    const value = node.attrs[name] === undefined ? NaN : this.number(node, name)
    return Number.isNaN(value) ? otherwise : value
  }

  integer(node: XmlNode, name: string): number {
    const value = this.number(node, name)
    if (Number.isNaN(value) || Number.isSafeInteger(value)) return value + 0
    this.flaws.push({ kind: 'not-an-integer', node, name })
    return NaN
  }

  text(node: XmlNode, name: string): string {
    if (node.attrs[name] === undefined) this.missing(node, name, 'missing-attribute')
    return node.attrs[name] ?? ''
  }

  missing(node: XmlNode, name: string, kind: Flaw['kind'] = 'missing-element'): void {
    this.flaws.push({ kind, node, name })
  }

  /** The readable records of one kind, in ascending order. A flawed coefficient counts as 0, so the road is drawn. */
  cubics(parent: XmlNode | undefined, name: string, start: string = 's', origin: number = 0): Cubic[] {
    let records: Cubic[] = NONE
    for (let i = 0; parent && i < parent.children.length; i++) {
      const node = parent.children[i]!
      if (node.name !== name) continue
      const stated = this.number(node, start)
      // The first record along a road can only start at the beginning, so it is drawn even where it does not say so.
      const implied = !records.length && start !== 't' && Number.isNaN(stated) && node.attrs[start] === undefined
      const record = this.cubic(node, origin + (implied ? 0 : stated))
      if (records.length) records.push(record)
      else records = [record]
    }
    return ascending(records)
  }

  private cubic(node: XmlNode, s: number): Cubic {
    const { attrs } = node
    const a = this.parsed(node, 'a', attrs.a) || 0
    const b = this.parsed(node, 'b', attrs.b) || 0
    const c = this.parsed(node, 'c', attrs.c) || 0
    return { s, a, b, c, d: this.parsed(node, 'd', attrs.d) || 0, node }
  }
}

/** Metres. Records this close start together, so the later in the file holds, as it does in simulators. */
const TOGETHER = 1e-6

export function ascending<T extends { s: number }>(records: T[]): T[] {
  for (let i = 0; i < records.length; i++) if (!(records[i]!.s >= records[i ? i - 1 : 0]!.s)) return sorted(records)
  return records
}

function sorted<T extends { s: number }>(records: T[]): T[] {
  return records
    .filter((record) => !Number.isNaN(record.s))
    .sort((a, b) => (Math.abs(a.s - b.s) < TOGETHER ? 0 : a.s - b.s))
}

export function isTrue(value: string | undefined): boolean {
  return value === 'true' || value === '1'
}
