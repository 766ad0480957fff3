import type { Surface } from '../../../shared/mesh/block-mesh'
import { scratch } from '../../../shared/mesh/pack'
import { scratchBuffer } from '../../../shared/mesh/scratch-buffer'

/** Metres of s in which a lane keeps one row of vertices. */
const STEP = 4
/** Vertices of such a stretch that are closer in t, in metres, become one. */
const SAME_T = 0.25

const [scratchForKept, scratchForMerged, scratchForChains] = [
  scratchBuffer(Int32Array),
  scratchBuffer(Int32Array),
  scratchBuffer(Int32Array),
]
/** For each lane: its greatest s, the stretch that it is in, and the vertex that was kept last in that, or -1. */
const [scratchForEnds, scratchForSteps, scratchForLatest] = [
  scratchBuffer(Float64Array),
  scratchBuffer(Float64Array),
  scratchBuffer(Int32Array),
]

/**
 * A surface for far away: no kerb faces, and fewer rows. `kept` lists the vertices that `indices` counts, and is good
 * until the next call.
 */
export function coarsen(surface: Surface): { kept: Int32Array; indices: Uint32Array } {
  const kept = scratchForKept(surface.lane.length)
  const merged = scratchForMerged(surface.lane.length)
  const count = merge(surface, kept, merged)
  return { kept: kept.subarray(0, count), indices: trianglesOf(surface.indices, merged) }
}

/** Fills in the vertices that stay and, for each of all, the place of its stand-in among those. Returns how many stay. */
function merge({ st, lane, lanes }: Surface, kept: Int32Array, merged: Int32Array): number {
  const ends = scratchForEnds(lanes.length)
  const steps = scratchForSteps(lanes.length)
  const latest = scratchForLatest(lanes.length)
  const earlier = scratchForChains(lane.length)
  for (let i = 0; i < lanes.length; i++) ends[i] = steps[i] = NaN
  for (let i = 0; i < lane.length; i++) if (!(ends[lane[i]!]! >= st[2 * i]!)) ends[lane[i]!] = st[2 * i]!
  let count = 0
  for (let i = 0; i < lane.length; i++) {
    const own = lane[i]!
    const s = st[2 * i]!
    // The last row stays, so that the lane still meets the next. Paving has no rows.
    const step = s === ends[own] ? Infinity : Math.floor(s / STEP)
    let twin = step === steps[own] && lanes[own]!.section >= 0 ? latest[own]! : (latest[own] = -1)
    steps[own] = step
    while (twin >= 0 && Math.abs(st[2 * kept[twin]! + 1]! - st[2 * i + 1]!) >= SAME_T) twin = earlier[twin]!
    if (twin < 0 && !lanes[own]!.kerb) {
      kept[(twin = count++)] = i
      earlier[twin] = latest[own]!
      latest[own] = twin
    }
    merged[i] = twin
  }
  return count
}

function trianglesOf(indices: Uint32Array, merged: Int32Array): Uint32Array {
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
  return triangles.subarray(0, count)
}
