// Level paving needs no points but the corners of its rims.
import earcut from 'earcut'
import type { Point } from '../../finding'
import { chordError } from '../../geometry/sample'
import { encloses } from '../../geometry/vector'
import type { Net } from './net'

/** Three indices into the net's points for each triangle. */
export function fewTriangles(net: Net, tolerance: number): number[] {
  const rims = net.rims().map((rim) => {
    const kept = cornersOf(net, rim, tolerance)
    const ring = kept.map((index) => net.points[index]!.point)
    return { kept, ring, outer: runsClockwise(ring) }
  })
  const corners: number[] = []
  for (const outer of rims.filter((rim) => rim.outer)) {
    const holes = rims.filter((rim) => !rim.outer && encloses(outer.ring, rim.ring[0]!))
    const all = outer.kept.slice()
    const holeStarts = holes.map(({ kept }) => {
      for (const index of kept) all.push(index)
      return all.length - kept.length
    })
    const plan: number[] = []
    all.forEach((index) => plan.push(net.points[index]!.point[0], net.points[index]!.point[1]))
    earcut(plan, holeStarts).forEach((i) => corners.push(all[i]!))
  }
  return corners
}

/** The points of a rim that it cannot do without. */
function cornersOf({ points }: Net, rim: number[], tolerance: number): number[] {
  const kept = [rim[0]!]
  for (let i = 1, from = 0; i < rim.length; i++) {
    const a = points[rim[from]!]!.point
    const b = points[rim[(i + 1) % rim.length]!]!.point
    let k = i
    while (k > from && !(chordError(a, b, points[rim[k]!]!.point) > tolerance)) k--
    if (k > from) kept.push(rim[(from = i)]!)
  }
  return kept
}

function runsClockwise(ring: Point[]): boolean {
  let sum = 0
  for (let i = 0, before = ring[ring.length - 1]!; i < ring.length; before = ring[i++]!)
    sum += before[0] * ring[i]![1] - before[1] * ring[i]![0]
  return sum < 0
}
