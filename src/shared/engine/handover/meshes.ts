import type { BlockMesh, Bodies, Instances, LaneInfo, Marks, Sign, Surface } from '../../mesh/block-mesh'
import { anything, flag, list, point, whole, type Tape } from './tape'

export function blockMesh(tape: Tape, from?: BlockMesh): BlockMesh {
  return {
    kind: flag(tape, from?.kind === 'road') ? 'road' : 'junction',
    id: tape.value(from?.id),
    junction: tape.value(from?.junction),
    origin: point(tape, from?.origin),
    surface: surface(tape, from?.surface),
    marks: marks(tape, from?.marks),
    bodies: bodies(tape, from?.bodies),
    instances: list(tape, from?.instances, instances),
    signs: list(tape, from?.signs, sign),
    shortfall: tape.value(from?.shortfall),
    excess: whole(tape, from?.excess),
    rough: flag(tape, from?.rough),
  }
}

function surface(tape: Tape, from?: Surface): Surface {
  return {
    positions: tape.typed(Float32Array, from?.positions),
    normals: tape.typed(Float32Array, from?.normals),
    indices: tape.typed(Uint32Array, from?.indices),
    st: tape.typed(Float32Array, from?.st),
    lane: tape.typed(Uint32Array, from?.lane),
    geometryKind: tape.typed(Uint8Array, from?.geometryKind),
    lanes: list(tape, from?.lanes, laneInfo),
  }
}

function laneInfo(tape: Tape, from?: LaneInfo): LaneInfo {
  return {
    path: tape.value(from?.path),
    section: whole(tape, from?.section),
    id: whole(tape, from?.id),
    type: tape.value(from?.type),
    direction: whole(tape, from?.direction) as LaneInfo['direction'],
    speed: tape.value(from?.speed),
    kerb: flag(tape, from?.kerb),
    temporary: flag(tape, from?.temporary),
  }
}

function bodies(tape: Tape, from?: Bodies): Bodies {
  return {
    positions: tape.typed(Float32Array, from?.positions),
    normals: tape.typed(Float32Array, from?.normals),
    indices: tape.typed(Uint32Array, from?.indices),
    colours: tape.typed(Uint8Array, from?.colours),
    part: tape.typed(Uint32Array, from?.part),
    paths: list<string>(tape, from?.paths, anything),
  }
}

function marks(tape: Tape, from?: Marks): Marks {
  const { positions, normals, indices, colours, part, paths } = bodies(tape, from)
  const pattern = tape.typed(Float32Array, from?.pattern)
  return { positions, normals, indices, colours, part, paths, pattern, spread: tape.typed(Float32Array, from?.spread) }
}

function instances(tape: Tape, from?: Instances): Instances {
  return {
    model: tape.value(from?.model),
    colour: whole(tape, from?.colour),
    path: tape.value(from?.path),
    matrices: tape.typed(Float32Array, from?.matrices),
  }
}

function sign(tape: Tape, from?: Sign): Sign {
  return {
    id: tape.value(from?.id),
    artwork: tape.value(from?.artwork),
    text: tape.value(from?.text),
    path: tape.value(from?.path),
    matrix: tape.typed(Float32Array, from?.matrix),
  }
}
