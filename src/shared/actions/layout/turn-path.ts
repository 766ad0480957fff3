// Paths through a junction. They are lines and arcs, so that lanes side by side stay exactly side by side.
import { chain } from '../../geometry/fit-poses'
import { toLocal, toWorld, wrapAngle, type Pose } from '../../geometry/pose'
import type { Segment } from '../../model/plan-view'

/** Metres: the tightest turn of a lane's middle, and of a reference line. */
export const MIN_RADIUS = 4
/** Radians. A sharper turn is a U-turn, which may swing out to find its room. */
export const U_TURN = (160 * Math.PI) / 180
/** Metres. Shorter pieces are rounding. */
const NO_LENGTH = 1e-6
/** Metres. A shorter line would only clutter the file, and two arcs do without it. */
const SHORTEST_LINE = 0.01

type Piece = [length: number, curvature: number]

function lay({ x, y, hdg }: Pose, pieces: Piece[]): Segment[] {
  const shapes = pieces
    .filter(([length]) => length > NO_LENGTH)
    .map(([length, curvature]): Pick<Segment, 'shape' | 'length'> => {
      return { length, shape: Math.abs(curvature) > 1e-10 ? { kind: 'arc', curvature } : { kind: 'line' } }
    })
  return chain({ x, y, hdg: wrapAngle(hdg) }, shapes)
}

/** How far ahead of `from`, and how far before `to`, their two lines cross. Negative where they have crossed already. */
export function legs(from: Pose, to: Pose): [number, number] {
  const { x, y, hdg } = toLocal(from, to)
  const before = y / Math.sin(hdg)
  return [x - before * Math.cos(hdg), before]
}

/** The widest arc that fits the corner, with a line on the longer leg. `to` is in the frame of the start. */
function fillet(to: Pose): Piece[] | undefined {
  if (Math.abs(to.hdg) < 1e-8) return Math.abs(to.y) < NO_LENGTH && to.x > 0 ? [[to.x, 0]] : undefined
  const [a, b] = legs({ x: 0, y: 0, hdg: 0 }, to)
  const [leg, spare] = [Math.min(a, b), Math.abs(a - b)]
  if (!(leg > 0) || Math.abs(to.hdg) > U_TURN || (spare > NO_LENGTH && spare < SHORTEST_LINE)) return undefined
  const curvature = Math.tan(to.hdg / 2) / leg
  return [
    [a - leg, 0],
    [to.hdg / curvature, curvature],
    [b - leg, 0],
  ]
}

function arcTo({ x, y }: Pose): Piece {
  const [chord, half] = [Math.hypot(x, y), Math.atan2(y, x)]
  return [half ? (chord * half) / Math.sin(half) : chord, (2 * Math.sin(half)) / chord]
}

/** Two arcs with equal tangents, which also make an S. */
function biarc(to: Pose): Piece[] | undefined {
  const [cos, sin] = [Math.cos(to.hdg), Math.sin(to.hdg)]
  const [along, squared] = [to.x * (1 + cos) + to.y * sin, to.x ** 2 + to.y ** 2]
  const leg = squared / (along + Math.sqrt(along ** 2 + 2 * (1 - cos) * squared))
  if (!(leg > 0 && leg < Math.sqrt(squared))) return undefined
  const between = { x: (to.x + leg * (1 - cos)) / 2, y: (to.y - leg * sin) / 2, hdg: 0 }
  const first = arcTo(between)
  return [first, arcTo(toLocal({ ...between, hdg: first[0] * first[1] }, to))]
}

/** Out, round and back in, like a light bulb. `side` is 1 for a turn to the left. */
function bulb(to: Pose, side: number, radius: number): Piece[] | undefined {
  const [lead, tail] = [Math.max(0, to.x), Math.max(0, -to.x)].map((run) => (run < SHORTEST_LINE ? 0 : run))
  const first = { x: lead!, y: -side * radius }
  const last = toWorld(to, { x: -tail!, y: -side * radius, hdg: 0 })
  const apart = Math.hypot(last.x - first.x, last.y - first.y)
  if (apart > 4 * radius) return undefined
  const spread = Math.acos(apart / (4 * radius))
  const out = Math.PI / 2 - side * Math.atan2(last.y - first.y, last.x - first.x) + spread
  const round = Math.PI + 2 * spread
  const back = wrapAngle(round - out - side * to.hdg)
  if (out < 0 || out > Math.PI || back < 0) return undefined
  return [
    [lead!, 0],
    [out * radius, -side / radius],
    [round * radius, side / radius],
    [back * radius, -side / radius],
    [tail!, 0],
  ]
}

/** What a path must leave room for: the t of lane middles that keep the least radius, and of edges that must not fold. */
export interface Room {
  middles: number[]
  edges: number[]
  /** The way round for a U-turn whose ends do not tell: 1 is left. */
  side: number
}

/** The smoothest path between two poses, if any has the room. */
export function turnPath(from: Pose, to: Pose, { middles, edges, side }: Room): Segment[] | undefined {
  const local = toLocal(from, to)
  local.hdg = wrapAngle(local.hdg)
  const fits = (pieces: Piece[] | undefined): pieces is Piece[] =>
    !!pieces?.every(
      ([, k]) => middles.every((t) => 1 - k * t > Math.abs(k) * MIN_RADIUS) && edges.every((t) => 1 - k * t > 0),
    )
  const sharpest = (pieces: Piece[]): number => Math.max(...pieces.map(([, k]) => Math.abs(k)))
  const [plain, double] = [fillet(local), biarc(local)]
  // Of two that are much alike, the single arc is the one that a road builder would draw.
  if (fits(plain) && !(fits(double) && sharpest(double) < 0.8 * sharpest(plain))) return lay(from, plain)
  if (fits(double)) return lay(from, double)
  if (Math.abs(local.hdg) <= U_TURN || !middles.length) return undefined
  const radius = Math.max(
    1.02 * MIN_RADIUS + Math.max(...middles.map(Math.abs)),
    ...edges.map((t) => 1.02 * Math.abs(t)),
  )
  const swung = bulb(local, Math.abs(local.y) > 0.1 ? Math.sign(local.y) : side, radius)
  return swung && lay(from, swung)
}
