// A junction's paving: one sheet just under its roads, which shows in the gaps and seams between them.
import earcut from 'earcut'
import type { Point } from '../../finding'
import { chordError } from '../../geometry/sample'
import { cross, encloses, minus, plus, unit, UP } from '../../geometry/vector'
import { readJunction } from '../../model/junction'
import { readRoad } from '../../model/road'
import type { BlockMesh } from '../block-mesh'
import { Draft, type Commons } from '../draft'
import { furnish } from '../furniture/furnish'
import type { Drape } from '../rows'
import { boundaryRing, gridDrape, type Area } from './boundary'
import { Cover, STEP, type EdgePoint, type Slab } from './cover'
import { Net } from './net'

/** Metres under the roads. */
export const PAVING_DEPTH = 0.02
/** Metres of height within which paving is level. */
const LEVEL = PAVING_DEPTH / 4
/** The least upward part of the paving's normal. What is steeper joins two levels. */
const MIN_FLATNESS = 0.8

/** `slabs` are the surfaces of the junction's roads. */
export function meshJunction(area: Area, slabs: readonly Slab[], tolerance: number, commons?: Commons): BlockMesh {
  const { junction } = area
  const { id, type } = readJunction({ ...junction, children: [] })
  const own = readRoad(junction)
  const line = own.geometries[0] ?? area.roads[0]?.geometries[0]
  const origin = slabs[0]?.origin ?? [Math.round(line?.x ?? 0), Math.round(line?.y ?? 0), 0]
  // The roads' text has earned their vertices.
  const characters = slabs.reduce((sum, { positions }) => sum + positions.length, junction.end - junction.start)
  const draft = new Draft(junction, origin, tolerance, commons, characters)
  draft.within(() => {
    const drape = gridDrape(area)
    if (own.geometries.length) furnish(draft, own, drape)
    if (type === 'default') pave(draft, slabs, boundaryRing(area, tolerance, draft.budget), drape)
  })
  return draft.finish({ kind: 'junction', id, junction: undefined })
}

function pave(draft: Draft, slabs: readonly Slab[], boundary: Point[] | undefined, drape: Drape | undefined): void {
  if (!boundary && slabs.length < 2) return
  const { origin, surface, budget } = draft
  const cover = new Cover(slabs, origin, budget, boundary || drape ? 0 : LEVEL)
  const ring = boundary?.map((point) => minus(point, origin))
  ring?.forEach((point, i) => cover.addEdge(ring.at(i - 1)!, point))
  const points = [...cover.points, ...(ring && drape ? lattice(draft, ring) : [])]
  if (points.length < 3) return
  for (const { point } of points)
    point[2] = drape ? drape(plus(origin, point)) - origin[2] : cover.heightAt(point[0], point[1], point[2])

  const level = points.every(({ point }) => Math.abs(point[2] - points[0]!.point[2]) < LEVEL)
  const net = new Net(points)
  if (ring) budget.spend((ring.length * net.count) / 100)
  const inside: boolean[] = []
  for (let triangle = 0; triangle < net.count; triangle++) {
    const centre = net.centre(triangle)
    inside.push(ring ? encloses(ring, centre) : cover.covers(centre[0], centre[1]))
  }
  const paved = ring ? inside : net.withGaps(inside)

  const lane = {
    section: -1,
    id: 0,
    type: 'driving',
    direction: 0,
    speed: undefined,
    kerb: false,
    temporary: false,
  } as const
  surface.lanes.push({ ...lane, path: ring ? 'boundary' : '' })
  const sunk = plus(origin, UP, -PAVING_DEPTH)
  const vertices = Array<number | undefined>(points.length)
  const vertex = (index: number): number => {
    const { point } = points[index]!
    return (vertices[index] ??= surface.vertex(plus(sunk, point), UP, point[0], point[1], 0, 0))
  }
  const corners = level
    ? fewTriangles(net, paved, draft.tolerance)
    : paved.flatMap((is, i) =>
        is && unit(net.normal(i))[2] > MIN_FLATNESS ? [...net.starts.subarray(3 * i, 3 * i + 3)] : [],
      )
  for (let i = 0; i < corners.length; i += 3)
    surface.triangle(vertex(corners[i]!), vertex(corners[i + 1]!), vertex(corners[i + 2]!))
}

/** Points inside a boundary, so that the paving follows the grid where no road does. */
function lattice({ budget }: Draft, ring: Point[]): EdgePoint[] {
  const [xs, ys] = [0, 1].map((axis) => ring.map((point) => point[axis]!).sort((a, b) => a - b)) as [number[], number[]]
  const points: EdgePoint[] = []
  for (let x = xs[0]! + STEP / 2; x < xs.at(-1)!; x += STEP)
    for (let y = ys[0]! + STEP / 2; y < ys.at(-1)!; y += STEP) {
      budget.spend(1 + ring.length / 100)
      if (encloses(ring, [x, y, 0])) points.push({ point: [x, y, 0] })
    }
  return points
}

/** Level paving needs no points but the corners of its rims. */
function fewTriangles(net: Net, paved: boolean[], tolerance: number): number[] {
  const at = (index: number): Point => net.points[index]!.point
  const rims = net.rims(paved).map((rim) => {
    const kept = [rim[0]!]
    for (let i = 1, from = 0; i < rim.length; i++) {
      const a = at(rim[from]!)
      const b = at(rim[(i + 1) % rim.length]!)
      let k = i
      while (k > from && !(chordError(a, b, at(rim[k]!)) > tolerance)) k--
      if (k > from) kept.push(rim[(from = i)]!)
    }
    const ring = kept.map(at)
    return { kept, ring, outer: ring.reduce((sum, point, i) => sum + cross(ring.at(i - 1)!, point)[2], 0) < 0 }
  })
  return rims.flatMap(({ kept, ring, outer }) => {
    if (!outer) return []
    const holes = rims.filter((rim) => !rim.outer && encloses(ring, rim.ring[0]!)).map((rim) => rim.kept)
    const all = [...kept, ...holes.flat()]
    const plan: number[] = []
    for (const index of all) plan.push(at(index)[0], at(index)[1])
    let count = 0
    const holeStarts = [kept, ...holes].slice(0, -1).map(({ length }) => (count += length))
    return earcut(plan, holeStarts).map((i) => all[i]!)
  })
}
