// Kerb stones for a map that has none: along each edge of the carriageway, unless another carriageway lies beyond it.
import { hasWidth } from '../../geometry/lane-edges'
import Flatbush from 'flatbush'
import type { Point } from '../../finding'
import { encloses, minus, mix, norm, plus, pointAt, unit, UP } from '../../geometry/vector'
import type { BlockMesh, LaneInfo } from '../../mesh/block-mesh'
import { BodyBuilder } from '../../mesh/builders'
import type { Meshes } from '../format'
import { outlinesOf, stretchesOf, type Cut, type Outline } from '../outlines'
import { grouped, laneMaterial, type Part } from '../parts'

/** Metres. */
const STONE = { width: 0.15, height: 0.12 }
/** How far beyond an edge, and how often along it, to look for another carriageway. */
const PROBE = { out: [0.05, 0.3], step: 0.5, most: 2000 }
/** A lane that is higher than its neighbour by this has a kerb already. */
const STEP = 0.02
/** A carriageway that is further above or below is on another level. */
const LEVEL = 1.5

const SIDES = [
  ['inner', 'outer'],
  ['outer', 'inner'],
] as const
const VERGES = new Set(['sidewalk', 'walking', 'curb', 'border', 'median', 'none'])
const isCarriageway = ({ type, temporary }: LaneInfo): boolean => !VERGES.has(type) && !temporary

/** `out` is level, and points away from the carriageway. */
interface EdgePoint {
  point: Point
  out: Point
}

export function kerbLayer(meshes: Meshes): (mesh: BlockMesh) => Part {
  const isTaken = carriageways([...meshes.values()])
  return (mesh) => {
    const stones = new BodyBuilder(mesh.origin).begin('', 0)
    for (const { points, beside } of edgesOf(outlinesOf(mesh))) {
      // A junction's paving runs on under its pavements, so it counts only where no lane lies beyond.
      const isFree = ({ point, out }: EdgePoint): boolean =>
        PROBE.out.every((metres) => !isTaken(plus(point, out, metres), !beside))
      for (const run of freeRuns(points, isFree)) stones.tube(run.map(profile))
    }
    const bodies = stones.finish()
    return grouped('kerbs', bodies, bodies.part, [laneMaterial({ type: 'curb', kerb: true })])
  }
}

/** It runs with the carriageway on its right. `beside` is the lane beyond it. */
interface Edge {
  points: EdgePoint[]
  beside: Outline | undefined
}

function* edgesOf(outlines: Outline[]): Generator<Edge> {
  const byName = new Map(
    outlines.filter(({ lane }) => !lane.temporary).map((each) => [`${each.lane.section} ${each.lane.id}`, each]),
  )
  for (const outline of outlines.filter(({ lane }) => isCarriageway(lane)))
    for (const [edge, other] of SIDES) {
      const way = Math.sign(outline.lane.id) * (edge === 'outer' ? 1 : -1)
      const beyond = ({ lane }: Outline): Outline | undefined => byName.get(`${lane.section} ${lane.id + way || way}`)
      // A gutter often lies between a carriageway and its kerb.
      let verge = beyond(outline)
      while (verge && !isCarriageway(verge.lane) && !hasKerb(verge, outline.cuts, edge)) verge = beyond(verge)
      if (verge && hasKerb(verge, outline.cuts, edge)) continue
      for (const cuts of stretchesOf(outline)) {
        const points = cuts.map((cut, i) => {
          const wide = [cut, cuts[i + 1], cuts[i - 1]].find((each) => each && hasWidth(each))
          const [x, y] = wide ? minus(wide[edge], wide[other]) : UP
          return { point: cut[edge], out: unit([x, y, 0]) }
        })
        yield { points: way > 0 ? points : points.reverse(), beside: beyond(outline) }
      }
    }
}

function hasKerb(beside: Outline, cuts: Cut[], edge: 'inner' | 'outer'): boolean {
  const heights = new Map(cuts.map((cut) => [cut.s, cut[edge][2]]))
  const raised = ({ s, inner, outer }: Cut): boolean => Math.min(inner[2], outer[2]) > (heights.get(s) ?? NaN) + STEP
  return beside.lane.type === 'curb' || beside.cuts.some(raised)
}

/** The stretches of an edge beside which the ground is free, each with no more points than it needs. */
function freeRuns(points: EdgePoint[], isFree: (probe: EdgePoint) => boolean): EdgePoint[][] {
  const runs: EdgePoint[][] = [[]]
  points.slice(1).forEach((to, i) => {
    const from = points[i]!
    const at = (share: number): EdgePoint => ({
      point: mix(from.point, to.point, share),
      out: unit(mix(from.out, to.out, share)),
    })
    const steps = Math.min(PROBE.most, Math.ceil((norm(minus(to.point, from.point)) - 1e-3) / PROBE.step))
    for (let k = 0, extending = false; k < steps; k++) {
      const probe = at((k + 0.5) / steps)
      const free = probe.out[2] === 0 && isFree(probe)
      const run = runs.at(-1)!
      if (free) {
        if (!run.length) run.push(at(k / steps))
        run[run.length - Number(extending)] = at((k + 1) / steps)
      } else if (run.length) runs.push([])
      extending = free
    }
  })
  return runs
}

function profile({ point, out }: EdgePoint): Point[] {
  const far = plus(point, out, STONE.width)
  return [point, far, plus(far, UP, STONE.height), plus(point, UP, STONE.height)]
}

/** Whether a carriageway, or with `paving` also a junction's paving, lies at a point. */
function carriageways(meshes: BlockMesh[]): (point: Point, paving: boolean) => boolean {
  const triangles: { mesh: BlockMesh; at: number }[] = []
  for (const mesh of meshes) {
    const { indices, lane, lanes } = mesh.surface
    for (let at = 0; at < indices.length; at += 3)
      if (isCarriageway(lanes[lane[indices[at]!]!]!)) triangles.push({ mesh, at })
  }
  if (!triangles.length) return () => false
  const cornersOf = ({ mesh: { origin, surface }, at }: (typeof triangles)[number]): Point[] =>
    [0, 1, 2].map((k) => plus(origin, pointAt(surface.positions, surface.indices[at + k]!)))
  const span = (corners: Point[], axis: number): [number, number] => {
    const values = corners.map((corner) => corner[axis]!)
    return [Math.min(...values), Math.max(...values)]
  }
  const index = new Flatbush(triangles.length)
  for (const triangle of triangles) {
    const corners = cornersOf(triangle)
    const [[west, east], [south, north]] = [span(corners, 0), span(corners, 1)]
    index.add(west, south, east, north)
  }
  index.finish()
  return (point, paving) =>
    index.search(point[0], point[1], point[0], point[1]).some((i) => {
      if (!paving && triangles[i]!.mesh.kind === 'junction') return false
      const corners = cornersOf(triangles[i]!)
      const [low, high] = span(corners, 2)
      return point[2] > low - LEVEL && point[2] < high + LEVEL && encloses(corners, point)
    })
}
