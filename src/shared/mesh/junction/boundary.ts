// A junction's stated boundary, in the world.
import { clamp } from '../../clamp'
import type { Point } from '../../finding'
import { inForce } from '../../geometry/cubic'
import { jointEnds, roadOfSegment, type Area } from '../../geometry/junction-area'
import { edgesOfLane } from '../../geometry/lane-edges'
import { chordError, sample } from '../../geometry/sample'
import { Station } from '../../geometry/station'
import { minus, norm } from '../../geometry/vector'
import { readBoundary } from '../../model/junction-area'
import type { Budget } from '../budget'

/** Undefined where there is no boundary, or it names a road that is not there. */
export function boundaryRing(area: Area, tolerance: number, budget: Budget): Point[] | undefined {
  const ring = boundaryPieces(area, tolerance, budget)?.flat() ?? []
  return ring.length > 2 ? ring : undefined
}

/** The points of each segment, in the order of the ring. */
export function boundaryPieces(area: Area, tolerance: number, budget: Budget): Point[][] | undefined {
  const pieces: Point[][] = []
  for (const segment of readBoundary(area.junction)) {
    const road = roadOfSegment(area, segment)
    if (!road) return undefined
    if (segment.type === 'joint') {
      pieces.push(jointEnds(road, segment))
      continue
    }
    const at = (s: number): Point => {
      budget.spend(1)
      return new Station(road, s).point(edgesOfLane(road, inForce(road.sections, s)!, segment.lane, s)?.outer ?? 0)
    }
    const [from, to] = [segment.from, segment.to].map((s) => clamp(s, 0, road.length)) as [number, number]
    pieces.push([...sample({ at, error: chordError }, Math.min(from, to), Math.max(from, to), tolerance)])
  }
  // Each piece is turned to meet its neighbours, since a segment of type "joint" does not say which way it runs.
  const gap = (point: Point, piece: Point[]): number =>
    Math.min(norm(minus(point, piece[0]!)), norm(minus(point, piece.at(-1)!)))
  return pieces.map((piece, i) => {
    const [before, after] = [pieces.at(i - 1)!, pieces[(i + 1) % pieces.length]!]
    const [start, end] = [piece[0]!, piece.at(-1)!]
    return gap(start, before) + gap(end, after) <= gap(end, before) + gap(start, after) ? piece : piece.toReversed()
  })
}
