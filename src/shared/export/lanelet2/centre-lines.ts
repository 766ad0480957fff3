// Which lanes a line on the ground crosses. Paint belongs to one road, but in a junction it lies over several.
import Flatbush from 'flatbush'
import type { Point } from '../../finding'
import { cross, minus, mix } from '../../geometry/vector'
import { piecesOf, type Piece, type Strips } from './strips'

export interface Crossing {
  piece: Piece
  s: number
}

/** A straight part of the middle of a piece, from its point `i` to the next. */
interface Segment {
  piece: Piece
  i: number
}

/** Metres. What lies further above or below is on another level. */
const SAME_LEVEL = 2
/** Of a segment, so that a line at the very end of a lane is not missed. */
const SLACK = 1e-3

export class CentreLines {
  private readonly segments: Segment[] = []
  /** Built for the first question, since most maps ask none. */
  private index: Flatbush | undefined

  constructor(private readonly strips: Strips) {}

  /** Where a straight line crosses the middle of a lane for vehicles. */
  crossings(from: Point, to: Point): Crossing[] {
    const along = minus(to, from)
    return (this.index ??= this.build()).search(...boxOf(from, to)).flatMap((found) => {
      const { piece, i } = this.segments[found]!
      const [a, b] = [middleAt(piece, i), middleAt(piece, i + 1)]
      const [step, offset] = [minus(b, a), minus(from, a)]
      const area = cross(step, along)[2]
      const [onLane, onLine] = [cross(offset, along)[2] / area, cross(offset, step)[2] / area]
      if (!(Math.abs(onLane - 0.5) <= 0.5 + SLACK && Math.abs(onLine - 0.5) <= 0.5)) return []
      if (Math.abs(mix(a, b, onLane)[2] - mix(from, to, onLine)[2]) > SAME_LEVEL) return []
      return { piece, s: piece.stations[i]! + onLane * (piece.stations[i + 1]! - piece.stations[i]!) }
    })
  }

  private build(): Flatbush {
    for (const strip of this.strips.all())
      for (const piece of strip.legs.length ? piecesOf(strip) : [])
        for (let i = 0; i + 1 < piece.stations.length; i++) this.segments.push({ piece, i })
    const index = new Flatbush(Math.max(1, this.segments.length))
    for (const { piece, i } of this.segments) index.add(...boxOf(middleAt(piece, i), middleAt(piece, i + 1)))
    // It cannot be empty, but a box that is inside out is never found.
    if (!this.segments.length) index.add(Infinity, Infinity, -Infinity, -Infinity)
    index.finish()
    return index
  }
}

const middleAt = ({ bounds: [left, right] }: Piece, i: number): Point => mix(left.points[i]!, right.points[i]!)

function boxOf(a: Point, b: Point): [number, number, number, number] {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[0], b[0]), Math.max(a[1], b[1])]
}
