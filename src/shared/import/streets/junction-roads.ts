// The elements of a crossing's junction: a connecting road for each movement and each corner.
import { withInherited } from '../../actions/junction/inherit'
import { armAt, inTurn, otherHand, type Arm, type LaneOfArm, type Turn } from '../../actions/layout/arm'
import { connectorElement, entryPairs, signOf, turnConnector, type Connector } from '../../actions/layout/connector'
import { corners } from '../../actions/layout/corners'
import { courseAlong, ease, gateAt } from '../../actions/layout/course'
import { cubicValue } from '../../geometry/cubic'
import { apart, type Vertex } from '../../geometry/polygon'
import { toWorld } from '../../geometry/pose'
import { segmentPose } from '../../geometry/reference-line'
import { readRoad } from '../../model/road'
import { element, type XmlNode } from '../../xml/node'
import type { Plan } from './plan'
import { armEnds, stretchAtEnd, type Crossing, type StreetEnd } from './street'
import { sourceData, type StreetRoad, type Writing } from './street-road'

export function junctionElements(
  crossing: Crossing,
  id: string,
  { movements }: Plan,
  roadAt: (end: StreetEnd) => StreetRoad,
  writing: Writing,
): { junction: XmlNode; roads: XmlNode[] } {
  const ends = armEnds(crossing).filter((end) => movements.some(({ route }) => route.from === end || route.to === end))
  const armsByEnd = new Map(ends.map((end) => [end, armAt(readRoad(roadAt(end).node), end.end)]))
  const arms = inTurn([...armsByEnd.values()])
  const laneAt = (end: StreetEnd, planned: LaneOfArm): LaneOfArm => {
    const arm = armsByEnd.get(end)!
    return { arm, lane: arm.lanes.find((lane) => lane.id === planned.lane.id)! }
  }
  const turns = movements.map(({ route, from, to }): Turn => ({
    from: laneAt(route.from, from),
    to: laneAt(route.to, to),
  }))
  const driven = turns.map((turn, i) => {
    const { segments, offset } = movements[i]!.path
    const inner = otherHand(turn.from.arm.kerb)
    const gates = [
      gateAt(turn.from.lane, 'start', inner, offset[0]),
      gateAt(turn.to.lane, 'end', inner, offset[1]),
    ] as const
    return turnConnector(turn, arms, turns, { course: courseAlong(segments, ...gates), offset })
  })
  const isPlain = crossing.ends.length === ends.length && movements.every(({ route }) => !route.turnsBack)
  const verges = corners(arms, turns)
    .flatMap((corner) => besideTurn(corner, driven) ?? [])
    .filter((corner) => (isPlain && corner.offset[0] && ends.length < 5) || !blocks(corner, driven))
  const connectors = [...driven, ...verges]

  const connections: XmlNode[] = []
  const roads = connectors.map((connector) => {
    const road = writing.nextId()
    const laneLinks = entryPairs(connector).map((pair) => element('laneLink', pair))
    const values = {
      id: connections.length,
      incomingRoad: connector.from.road,
      connectingRoad: road,
      contactPoint: 'start',
    }
    if (laneLinks.length) connections.push(element('connection', values, laneLinks))
    return connectorElement(
      withInherited(connector, [], () => undefined, writing.revision),
      road,
      id,
      writing.revision,
    )
  })
  const names = new Set(ends.flatMap((end) => stretchAtEnd(end).way.name ?? []))
  const inner = crossing.ends.flatMap(({ street }) => (street.inside ? street.stretches : []))
  const junction = element('junction', { name: [...names].join(' / '), id }, [
    ...connections,
    ...sourceData(inner, writing),
  ])
  return { junction, roads }
}

/** A corner follows the turn along its kerb, which may keep to a slip lane. It is left out where it would fold. */
function besideTurn(corner: Connector, driven: Connector[]): Connector | undefined {
  const joins = (a: Arm, b: Arm): boolean => a === corner.from && b === corner.to
  const turn = driven.find(({ from, to, outermost }) => joins(from, to) && outermost!.includes(from.kerb))
  if (!turn || turn.course.segments.length <= 2 || turn.offset[0] || !corner.offset[0]) return corner
  const reach = corner.lanes.reduce((sum, { from, to }) => sum + Math.max(from?.width ?? 0, to?.width ?? 0), 0)
  const t = Math.sign(corner.offset[0]) * (reach + Math.max(...corner.offset.map(Math.abs)))
  const folds = turn.course.segments.some(({ shape }) => shape.kind === 'arc' && shape.curvature * t >= 1)
  // The heights of its kerb are placed by its length.
  const records = (nodes: XmlNode[]): XmlNode[] => nodes.filter(({ attrs }) => !(Number(attrs.sOffset) > 0))
  const lanes = corner.lanes.map((lane) => ({ ...lane, records: records(lane.records) }))
  return folds ? undefined : { ...corner, course: turn.course, lanes }
}

/** Metres. */
const PROBE_STEP = 2

/** Points along a strip of a connecting road, given by its t at each end. */
function probes({ course }: Connector, [first, last]: number[]): Vertex[] {
  let s = 0
  return course.segments.flatMap((segment) => {
    const count = Math.ceil(segment.length / PROBE_STEP)
    const start = (s += segment.length) - segment.length
    return Array.from({ length: count }, (_, i) => {
      const w = (segment.length * (i + 0.5)) / count
      const t = cubicValue(ease(first!, last!, course.length), start + w)
      return toWorld(segmentPose(segment, w), { x: 0, y: t, hdg: 0 })
    })
  })
}

/** Whether a corner's kerb would lie in the way of traffic. */
function blocks(corner: Connector, driven: Connector[]): boolean {
  const middleOf = ({ from, offset, lanes }: Connector, index: number): number[] =>
    (['from', 'to'] as const).map((end, i) => {
      const widths = lanes.map((lane) => lane.widths?.[i] ?? lane[end]?.width ?? 0)
      return offset[i]! + signOf(from.kerb) * widths.reduce((sum, width, k) => sum + width * (k < index ? 1 : k === index ? 0.5 : 0), 0)
    })
  const raised = corner.lanes.findIndex(({ records }) => records.some(({ name }) => name === 'height'))
  if (raised < 0) return false
  const kerb = probes(corner, middleOf(corner, raised))
  return driven.some((turn) => probes(turn, middleOf(turn, 0)).some((point) => kerb.some((other) => apart(point, other) < 0.75 * PROBE_STEP)))
}
