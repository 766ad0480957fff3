// What jobs and their results need in order to pass cheaply between threads.
import { Pack, SHARED_BUFFER } from '../mesh/pack'
import type { Job, JobResult } from './job'

/** Sending a list copies its whole buffer, which for a road's surface holds many other meshes. */
export function travellingLight(jobs: Job[]): Job[] {
  const pack = new Pack(SHARED_BUFFER)
  return jobs.map((job) => {
    const slabs = job.around?.slabs?.map(({ origin, positions, indices, st }) => ({
      origin,
      positions: pack.list(Float32Array, positions),
      indices: pack.list(Uint32Array, indices),
      st: pack.list(Float32Array, st),
    }))
    return slabs ? { ...job, around: { ...job.around, slabs } } : job
  })
}

/** The buffers in results, which a worker hands over instead of copying. */
export function buffersOf(results: JobResult[]): ArrayBuffer[] {
  const lists: ArrayBufferView[] = []
  for (const { mesh } of results) {
    if (!mesh) continue
    lists.push(mesh.surface.positions, mesh.marks.positions, mesh.bodies.positions)
    for (const { matrices } of mesh.instances) lists.push(matrices)
  }
  return [...new Set(lists.filter(({ byteLength }) => byteLength).map(({ buffer }) => buffer as ArrayBuffer))]
}
