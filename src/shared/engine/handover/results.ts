// The results of jobs, on their way back from a worker.
import type { Finding, Fix, Place } from '../../finding'
import type { Identity, JobResult } from '../job'
import { blockMesh } from './meshes'
import { names, summary } from './summaries'
import { anything, flag, list, maybe, numbers, point, unwrap, whole, wrap, type Parcel, type Tape } from './tape'

export const wrapResults = (results: JobResult[]): [Parcel, ArrayBuffer[]] => wrap(results, result)
export const unwrapResults = (parcel: Parcel): JobResult[] => unwrap(parcel, result)

function result(tape: Tape, from?: JobResult): JobResult {
  return {
    key: whole(tape, from?.key),
    damaged: flag(tape, from?.damaged),
    identity: maybe(tape, from?.identity, identity),
    summary: maybe(tape, from?.summary, summary),
    findings: list(tape, from?.findings, finding),
    names: maybe(tape, from?.names, names),
    footprint: maybe(tape, from?.footprint, numbers),
    mesh: maybe(tape, from?.mesh, blockMesh),
  }
}

function identity(tape: Tape, from?: Identity): Identity {
  const kind = flag(tape, from?.kind === 'road') ? 'road' : 'junction'
  return { kind, id: tape.value(from?.id), junction: tape.value(from?.junction) }
}

function finding(tape: Tape, from?: Finding): Finding {
  return {
    rule: tape.value(from?.rule),
    asam: list<string>(tape, from?.asam, anything),
    severity: tape.value(from?.severity),
    message: tape.value(from?.message),
    place: place(tape, from?.place),
    start: maybe(tape, from?.start, whole),
    related: maybe(tape, from?.related, place),
    points: list(tape, from?.points, point),
    roads: list<string>(tape, from?.roads, anything),
    junction: tape.value(from?.junction),
    fixes: list(tape, from?.fixes, fix),
  }
}

function place(tape: Tape, from?: Place): Place {
  return {
    key: whole(tape, from?.key),
    path: tape.value(from?.path),
    attribute: tape.value(from?.attribute),
    offset: maybe(tape, from?.offset, whole),
  }
}

function fix(tape: Tape, from?: Fix): Fix {
  return { title: tape.value(from?.title), safe: flag(tape, from?.safe), actions: tape.value(from?.actions) }
}
