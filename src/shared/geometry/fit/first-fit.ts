// Where a fit starts: the polyline without its needless corners, and with an arc in each of the others.
import { clamp } from '../../clamp'
import { ahead, apart, bearing, type Vertex } from '../polygon'
import { wrapAngle, type Pose } from '../pose'
import type { Bend, Sample, Stretch } from './stretch'

/** The parts of the tolerance that go to leaving out corners, and to rounding the rest. */
const [THINNING, ROUNDING] = [0.7, 0.25]
/** Radians. A sharper corner is made two, since an arc in it would have next to no radius. */
const SHARPEST = 2.6
/** The points beyond a leg that are looked at for a turn. */
const LOOK_AHEAD = 20

const between = (a: Vertex, b: Vertex, part: number): Vertex => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
})

function turnAt(points: Vertex[], i: number): number {
  const [before, point, after] = [points[i - 1], points[i]!, points[i + 1]]
  return before && after ? wrapAngle(bearing(point, after) - bearing(before, point)) : 0
}

/** The points, and more along long legs, closest where the line turns most. `places` are the points' own indices. */
export function samplesOf(points: Vertex[], tolerance: number): { samples: Sample[]; places: number[] } {
  /** From the end of a leg to its first sample. It is short if the line turns within half the leg's length beyond. */
  const spacing = (from: number, end: number): number => {
    const [a, b, way] = [points[from]!, points[end]!, end - from]
    let turn = 0
    for (let count = 1; count <= LOOK_AHEAD && points[end + count * way]; count++) {
      const beyond = points[end + count * way]!
      turn = Math.max(turn, Math.abs(wrapAngle(bearing(b, beyond) - bearing(a, b))))
      if (apart(b, beyond) > apart(a, b) / 2) break
    }
    return clamp((2 * tolerance) / turn, 0.05, Math.max(1, 10 * tolerance))
  }
  const line: Vertex[] = []
  const places = points.map((point, i) => {
    const before = points[i - 1]
    if (before) {
      const [length, head, tail] = [apart(before, point), spacing(i, i - 1), spacing(i - 1, i)]
      const steps = (first: number): number[] => (first < length / 2.5 ? [first / length, ...steps(2 * first)] : [])
      const middle = length > 2 * Math.min(head, tail) ? [0.5] : []
      const parts = [
        ...steps(head),
        ...middle,
        ...steps(tail)
          .map((part) => 1 - part)
          .reverse(),
      ]
      for (const part of parts) line.push(between(before, point, part))
    }
    return line.push(point) - 1
  })
  const samples = line.map((point, i) => ({
    x: point.x,
    y: point.y,
    weight: (apart(line[i - 1] ?? point, point) + apart(point, line[i + 1] ?? point)) / 2,
  }))
  return { samples, places }
}

/** The part of the way from `a` to `b` at which the leg is nearest to a point. */
function footOn(a: Vertex, b: Vertex, { x, y }: Vertex): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  return clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1)
}

/** Douglas and Peucker's simplification: the indices of the points that are kept. */
function cornersWithin(points: Vertex[], tolerance: number): number[] {
  const corners = [0]
  for (const stack = [points.length - 1]; stack.length;) {
    const [first, last] = [corners.at(-1)!, stack.at(-1)!]
    const [a, b] = [points[first]!, points[last]!]
    let [worst, at] = [tolerance, -1]
    for (let i = first + 1; i < last; i++) {
      const miss = apart(points[i]!, between(a, b, footOn(a, b, points[i]!)))
      if (miss > worst) [worst, at] = [miss, i]
    }
    if (at < 0) corners.push(stack.pop()!)
    else stack.push(at)
  }
  return corners
}

interface Corner extends Vertex {
  /** The sample that it stands at. */
  sample: number
}

export function firstFit(samples: Sample[], tolerance: number, startHeading?: number, endHeading?: number): Stretch {
  const kept = cornersWithin(samples, THINNING * tolerance).map((sample) => ({ ...samples[sample]!, sample }))
  const lead = (end: Corner, next: Corner, hdg: number): Corner[] => {
    const angle = Math.abs(wrapAngle(hdg - bearing(end, next)))
    const reach = Math.min(apart(end, next) / 3, (ROUNDING * tolerance) / Math.min(angle, 1))
    return angle > 1e-9 ? [{ ...ahead({ ...end, hdg }, reach), sample: end.sample }] : []
  }
  const head = startHeading === undefined ? [] : lead(kept[0]!, kept[1]!, startHeading)
  const tail = endHeading === undefined ? [] : lead(kept.at(-1)!, kept.at(-2)!, endHeading + Math.PI)
  const corners = withoutSpikes([kept[0]!, ...head, ...kept.slice(1, -1), ...tail, kept.at(-1)!], tolerance)

  const room = (i: number): number => apart(corners[i]!, corners[i + 1]!) / (i && i < corners.length - 2 ? 2 : 1)
  const bends: Bend[] = []
  const cornerStations = [0]
  let [s, taken] = [0, 0]
  for (let i = 1; i < corners.length; i++) {
    const turn = turnAt(corners, i)
    const half = Math.abs(turn) / 2
    const reach = half > 1e-10 ? Math.min(room(i - 1), room(i), (ROUNDING * tolerance) / Math.tan(half / 2)) : 0
    const straight = apart(corners[i - 1]!, corners[i]!) - taken - reach
    if (straight > 1e-10) bends.push({ kind: 'line', length: straight, from: 0, to: 0 })
    const length = reach && (2 * half * reach) / Math.tan(half)
    if (length) bends.push({ kind: 'arc', length, from: turn / length, to: turn / length })
    cornerStations.push(s + straight + length / 2)
    s += straight + length
    taken = reach
  }

  let leg = 0
  const stations = samples.map((sample, i) => {
    while (leg < corners.length - 2 && corners[leg + 1]!.sample < i) leg++
    const part = footOn(corners[leg]!, corners[leg + 1]!, sample)
    return i === samples.length - 1
      ? s
      : cornerStations[leg]! + part * (cornerStations[leg + 1]! - cornerStations[leg]!)
  })
  const start: Pose = { x: kept[0]!.x, y: kept[0]!.y, hdg: bearing(corners[0]!, corners[1]!) }
  return { start, bends, samples, stations }
}

function withoutSpikes(corners: Corner[], tolerance: number): Corner[] {
  return corners.flatMap((corner, i) => {
    const turn = turnAt(corners, i)
    if (Math.abs(turn) < SHARPEST) return corner
    const hdg = bearing(corners[i - 1]!, corner) + turn / 2
    // The corners next to the ends carry their headings, so only the way out of those moves.
    const sides = i === 1 ? [0, 1] : i === corners.length - 2 ? [-1, 0] : [-0.5, 0.5]
    return sides.map((side) => ({ ...corner, ...ahead({ ...corner, hdg }, (side * tolerance) / 4) }))
  })
}
