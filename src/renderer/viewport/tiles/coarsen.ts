import type { Surface } from '../../../shared/mesh/block-mesh'
import { scratch } from '../../../shared/mesh/pack'

/** Metres of s in which a lane keeps one row of vertices. */
const STEP = 4
/** Vertices of such a stretch that are closer in t, in metres, become one. */
const SAME_T = 0.25

/** A surface for far away: no kerb faces, and fewer rows. `kept` lists the vertices that `indices` counts. */
export function coarsen({ st, lane, lanes, indices }: Surface): { kept: number[]; indices: Uint32Array } {
  const runs = lanes.map(() => ({ last: -Infinity, step: NaN, row: [] as number[] }))
  for (let i = 0; i < lane.length; i++) runs[lane[i]!]!.last = Math.max(runs[lane[i]!]!.last, st[2 * i]!)

  const kept: number[] = []
  const merged = scratch.zeros(Int32Array, lane.length).fill(-1)
  for (let i = 0; i < lane.length; i++) {
    const { kerb, section } = lanes[lane[i]!]!
    const run = runs[lane[i]!]!
    if (kerb) continue
    // The last row stays, so that the lane still meets the next. Paving has no rows.
    const step = section < 0 ? NaN : st[2 * i] === run.last ? Infinity : Math.floor(st[2 * i]! / STEP)
    if (step !== run.step) run.row = []
    run.step = step
    let twin = run.row.find((k) => Math.abs(st[2 * kept[k]! + 1]! - st[2 * i + 1]!) < SAME_T)
    if (twin === undefined) run.row.push((twin = kept.push(i) - 1))
    merged[i] = twin
  }

  const triangles = scratch.zeros(Uint32Array, indices.length)
  let count = 0
  for (let i = 0; i < indices.length; i += 3) {
    const a = merged[indices[i]!]!
    const b = merged[indices[i + 1]!]!
    const c = merged[indices[i + 2]!]!
    if (a === b || b === c || a === c) continue
    triangles[count++] = a
    triangles[count++] = b
    triangles[count++] = c
  }
  return { kept, indices: triangles.subarray(0, count) }
}
