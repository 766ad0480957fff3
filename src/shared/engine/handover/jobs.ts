// Jobs, on their way to a worker.
import type { Slab } from '../../mesh/junction/cover'
import type { Surroundings } from '../../mesh/mesh-block'
import { Pack, SHARED_BUFFER } from '../../mesh/pack'
import type { Job } from '../job'
import { flag, list, maybe, point, unwrap, whole, wrap, type Parcel, type Tape } from './tape'

/** Nothing is transferred, since a thread that has once given a buffer away checks every typed list that it reads. */
export function wrapJobs(jobs: Job[]): Parcel {
  const pack = new Pack(SHARED_BUFFER)
  return wrap(jobs, (tape, from) => job(tape, from!.around?.slabs ? withCopies(from!, pack) : from))[0]
}

export const unwrapJobs = (parcel: Parcel): Job[] => unwrap(parcel, job)

/** The buffer of a road's surface holds many other meshes. */
function withCopies(from: Job, pack: Pack): Job {
  const slabs = from.around!.slabs!.map(({ origin, positions, indices, st }) => ({
    origin,
    positions: pack.list(Float32Array, positions),
    indices: pack.list(Uint32Array, indices),
    st: pack.list(Float32Array, st),
  }))
  return { ...from, around: { ...from.around, slabs } }
}

function job(tape: Tape, from?: Job): Job {
  return {
    key: whole(tape, from?.key),
    name: tape.value(from?.name),
    text: tape.text(from?.text),
    revision: whole(tape, from?.revision),
    check: tape.value(from?.check),
    tolerance: tape.value(from?.tolerance),
    rough: flag(tape, from?.rough),
    around: maybe(tape, from?.around, surroundings),
    spare: tape.value(from?.spare),
    once: flag(tape, from?.once),
  }
}

function surroundings(tape: Tape, from?: Surroundings): Surroundings {
  return {
    slabs: flag(tape, !!from?.slabs) ? list(tape, from?.slabs, slab) : undefined,
    junction: tape.value(from?.junction),
    boundaryRoads: tape.value(from?.boundaryRoads),
    signalRoads: tape.value(from?.signalRoads),
  }
}

function slab(tape: Tape, from?: Slab): Slab {
  return {
    origin: point(tape, from?.origin),
    positions: tape.typed(Float32Array, from?.positions),
    indices: tape.typed(Uint32Array, from?.indices),
    st: tape.typed(Float32Array, from?.st),
  }
}
