import type { End } from '../../model/end'
import type { EndSummary, LaneEndSummary } from '../../network/end-summary'
import type { Name, Names } from '../../network/names'
import type { ConnectionSummary, JunctionSummary, RoadSummary, Summary } from '../../network/summary'
import { flag, list, maybe, point, whole, type Tape } from './tape'

export function summary(tape: Tape, from?: Summary): Summary {
  return flag(tape, from?.kind === 'road') ? road(tape, from as RoadSummary) : junction(tape, from as JunctionSummary)
}

function road(tape: Tape, from?: RoadSummary): RoadSummary {
  return {
    kind: 'road',
    key: whole(tape, from?.key),
    id: tape.value(from?.id),
    name: tape.value(from?.name),
    length: tape.number(from?.length),
    junction: tape.value(from?.junction),
    rule: flag(tape, from?.rule === 'LHT') ? 'LHT' : 'RHT',
    sound: flag(tape, from?.sound),
    ends: { start: roadEnd(tape, from?.ends.start), end: roadEnd(tape, from?.ends.end) },
  }
}

function roadEnd(tape: Tape, from?: EndSummary): EndSummary {
  return {
    link: maybe(tape, from?.link, link),
    pose: maybe(tape, from?.pose, pose),
    lanes: list(tape, from?.lanes, laneEnd),
  }
}

function end(tape: Tape, from?: End): End {
  return flag(tape, from === 'start') ? 'start' : 'end'
}

function link(tape: Tape, from?: EndSummary['link']): NonNullable<EndSummary['link']> {
  return {
    elementType: flag(tape, from?.elementType === 'road') ? 'road' : 'junction',
    elementId: tape.value(from?.elementId),
    contactPoint: maybe(tape, from?.contactPoint, end),
    elementS: tape.value(from?.elementS),
  }
}

function pose(tape: Tape, from?: EndSummary['pose']): NonNullable<EndSummary['pose']> {
  return { point: point(tape, from?.point), hdg: tape.number(from?.hdg), slope: tape.number(from?.slope) }
}

function laneEnd(tape: Tape, from?: LaneEndSummary): LaneEndSummary {
  return {
    lane: whole(tape, from?.lane),
    type: tape.value(from?.type),
    inner: point(tape, from?.inner),
    outer: point(tape, from?.outer),
    width: tape.number(from?.width),
    arrives: flag(tape, from?.arrives),
    departs: flag(tape, from?.departs),
    path: tape.value(from?.path),
    level: flag(tape, from?.level),
    links: list(tape, from?.links, whole),
    hdg: tape.number(from?.hdg),
  }
}

function junction(tape: Tape, from?: JunctionSummary): JunctionSummary {
  return {
    kind: 'junction',
    key: whole(tape, from?.key),
    id: tape.value(from?.id),
    name: tape.value(from?.name),
    type: tape.value(from?.type),
    connections: list(tape, from?.connections, connection),
  }
}

function connection(tape: Tape, from?: ConnectionSummary): ConnectionSummary {
  return {
    index: whole(tape, from?.index),
    id: tape.value(from?.id),
    incomingRoad: tape.value(from?.incomingRoad),
    road: tape.value(from?.road),
    contactPoint: maybe(tape, from?.contactPoint, end),
    attribute: tape.value(from?.attribute),
    virtual: flag(tape, from?.virtual),
    laneLinks: list(tape, from?.laneLinks, laneLink),
  }
}

type LaneLink = ConnectionSummary['laneLinks'][number]

function laneLink(tape: Tape, from?: LaneLink): LaneLink {
  return { from: whole(tape, from?.from), to: whole(tape, from?.to), index: whole(tape, from?.index) }
}

export function names(tape: Tape, from?: Names): Names {
  return { given: list(tape, from?.given, name), used: list(tape, from?.used, name) }
}

function name(tape: Tape, from?: Name): Name {
  return {
    kind: tape.value(from?.kind),
    id: tape.value(from?.id),
    path: tape.value(from?.path),
    attribute: tape.value(from?.attribute),
  }
}
