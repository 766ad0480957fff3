// How the file gives one point of a road, step by step. The results come from the same functions that draw the road.
import { clamp } from '../clamp'
import type { Point } from '../finding'
import { inForce, SAME_S, valueAt } from '../geometry/cubic'
import { centreOf, laneEdges, widthOf, type LaneEdges } from '../geometry/lane-edges'
import { heightAt, lateralHeight } from '../geometry/lateral'
import { toLocal } from '../geometry/pose'
import { segmentAt } from '../geometry/reference-line'
import { Station } from '../geometry/station'
import { readHeights } from '../model/lane-records'
import { shapeNode, type Geometry } from '../model/plan-view'
import type { Cubic } from '../model/reader'
import type { Road } from '../model/road'
import { children, type XmlNode } from '../xml/node'
import { lateralOffset, banking, bend, degrees, figure, length } from './words'

/** A fixed t, or the middle of a lane. */
export type Across = { t: number } | { lane: number }

export type StepId = 'segment' | 'pose' | 'elevation' | 'offset' | 'widths' | 'roll' | 'height' | 'result'

interface Step {
  id: StepId
  title: string
  outcome: string
  /** The calculation, line by line. */
  working: string[]
  /** The elements that it reads. The last matters most. */
  nodes: XmlNode[]
}

export interface Explanation {
  road: Road
  s: number
  t: number
  station: Station
  segment: Geometry
  /** All lanes at s, from left to right, and those from the centre out to the point. */
  lanes: LaneEdges[]
  crossed: LaneEdges[]
  /** Undefined off the road. */
  lane: LaneEdges | undefined
  point: Point
  steps: Step[]
}

/** The road must have a segment. An s past an end is taken at that end. */
export function explain(road: Road, wantedS: number, across: Across): Explanation {
  const s = clamp(wantedS, 0, road.length)
  const station = new Station(road, s)
  const section = inForce(road.sections, s)
  const lanes = section ? laneEdges(road, section, s) : []
  const offset = valueAt(road.laneOffset, s)
  const lane = 't' in across ? lanes.find((each) => holds(each, across.t)) : nearestLane(lanes, across.lane)
  const t = 't' in across ? across.t : lane ? centreOf(lane) : offset
  const side = Math.sign(lane?.lane.id ?? t - offset)
  const crossed = lanes
    .filter(({ lane: { id } }) => Math.sign(id) === side && Math.abs(id) <= Math.abs(lane?.lane.id ?? Infinity))
    .sort((a, b) => Math.abs(a.lane.id) - Math.abs(b.lane.id))

  const segment = segmentAt(road, s)
  const levelFrom = crossed.find((each) => each.lane.level)?.inner
  const heights = {
    surface: lateralHeight(road.lateral, s)?.(levelFrom ?? t) ?? 0,
    lane: lane ? laneHeight(lane, s, t) : 0,
  }
  const found = { road, s, t, station, segment, lanes, crossed, lane, point: station.point(t, heights.lane) }
  const steps = [
    segmentStep(found),
    poseStep(found),
    recordStep('elevation', 'Elevation', road.elevation, s, `z = ${length(station.z)}`, '<elevation>'),
    recordStep('offset', 'Lane offset', road.laneOffset, s, `lane 0 lies at t = ${length(offset)}`, '<laneOffset>'),
    widthsStep(found, offset),
    recordStep(
      'roll',
      'Roll',
      road.lateral.superelevation,
      s,
      `φ = ${figure(station.roll, 5)} rad: ${banking(station.roll)}`,
      '<superelevation>',
    ),
    ...(heights.surface || heights.lane ? [heightStep(found, heights)] : []),
    resultStep(found, heights.surface + heights.lane, levelFrom),
  ]
  return { ...found, steps }
}

type Found = Omit<Explanation, 'steps'>

function holds({ inner, outer }: LaneEdges, t: number): boolean {
  return inner !== outer && Math.min(inner, outer) <= t && t <= Math.max(inner, outer)
}

/** Where the lane has ended, its inner neighbour stands in. */
function nearestLane(lanes: LaneEdges[], id: number): LaneEdges | undefined {
  const inward = lanes.filter(({ lane }) => lane.id * id > 0 && Math.abs(lane.id) <= Math.abs(id))
  return inward.at(id > 0 ? 0 : -1)
}

function laneHeight({ lane, inner, outer }: LaneEdges, s: number, t: number): number {
  const height = heightAt(readHeights(lane), s, s)
  return height.inner + (height.outer - height.inner) * ((t - inner) / (outer - inner) || 0)
}

/** An operand, in brackets if it is negative. */
const term = (value: number, decimals?: number): string => figure(value, decimals).replace(/^-.*/, '($&)')
/** Coefficients of high powers are tiny, and a sum only works out if they keep their digits. */
const coefficient = (value: number): string => String(Number(value.toPrecision(6))).replace(/^-.*/, '($&)')

function cubicSum(record: Cubic, s: number): string {
  const ds = figure(Math.max(0, s - record.s))
  const powers = [
    [record.b, ''],
    [record.c, '²'],
    [record.d, '³'],
  ] as const
  const terms = powers.filter(([factor]) => factor).map(([factor, power]) => `${coefficient(factor)}·${ds}${power}`)
  return [figure(record.a, 5), ...terms].join(' + ')
}

function recordStep(id: StepId, title: string, records: Cubic[], s: number, outcome: string, element: string): Step {
  const record = inForce(records, s)
  if (!record || record.s > s + SAME_S)
    return { id, title, outcome, working: [`No ${element} is in force, so it is 0.`], nodes: [] }
  const sum =
    record.b || record.c || record.d
      ? `ds = ${figure(s)} − ${term(record.s)};  a + b·ds + c·ds² + d·ds³ = ${cubicSum(record, s)}`
      : `The ${element} from s = ${figure(record.s)} is constant: a = ${figure(record.a, 5)}`
  return { id, title, outcome, working: [sum], nodes: [record.node] }
}

function segmentStep({ s, segment }: Found): Step {
  const { shape, index, length: long, node } = segment
  return {
    id: 'segment',
    title: 'Segment',
    outcome: `${shape.kind}, segment ${index}, from s = ${figure(segment.s)} to ${figure(segment.s + long)}`,
    working: [`w = ${figure(s)} − ${term(segment.s)} = ${length(s - segment.s)} into it`],
    nodes: [node],
  }
}

function poseStep({ s, segment, station: { pose } }: Found): Step {
  const local = toLocal(segment, pose)
  const [u, v, hdg] = [term(local.x), term(local.y), term(segment.hdg, 5)]
  return {
    id: 'pose',
    title: 'Reference pose',
    outcome: `x = ${length(pose.x)}, y = ${length(pose.y)}, heading θ = ${degrees(pose.hdg)}; ${bend(pose.curvature)}`,
    working: [
      shapeFormula(segment),
      `at w = ${figure(s - segment.s)}: u = ${figure(local.x)} ahead of the segment's start, v = ${figure(local.y)} to its left`,
      `x = ${figure(segment.x)} + ${u}·cos ${hdg} − ${v}·sin ${hdg}`,
      `y = ${figure(segment.y)} + ${u}·sin ${hdg} + ${v}·cos ${hdg}`,
      `θ = ${figure(segment.hdg, 5)} + ${term(local.hdg, 5)} = ${figure(pose.hdg, 5)} rad`,
    ],
    nodes: [shapeNode(segment.node)!],
  }
}

function shapeFormula({ shape, length: long }: Geometry): string {
  if (shape.kind === 'line' || (shape.kind === 'arc' && !shape.curvature)) return 'u = w, v = 0'
  if (shape.kind === 'arc') return `u = sin(kw)/k, v = (1 − cos kw)/k with k = ${coefficient(shape.curvature)}`
  if (shape.kind !== 'spiral') return 'the cubic is followed until its length is w'
  const rate = (shape.curvEnd - shape.curvStart) / (2 * long)
  return `u = ∫cos α, v = ∫sin α with α = ${coefficient(shape.curvStart)}·w + ${coefficient(rate)}·w²`
}

function widthsStep({ s, t, crossed, lane }: Found, offset: number): Step {
  const records = crossed.map(({ lane: { widths, borders } }) => inForce(widths.length ? widths : borders, s))
  const working = crossed.map((edges, i) => {
    const [record, { id, widths }] = [records[i], edges.lane]
    if (!record) return `lane ${id} has no width`
    const value = length(widths.length ? widthOf(edges) : edges.outer)
    const sum = record.b || record.c || record.d ? `${cubicSum(record, s)} = ` : ''
    return `lane ${id}: ${widths.length ? 'width' : 'border at t ='} ${sum}${value}`
  })
  const last = crossed.at(-1)
  if (last?.lane.widths.length) {
    const sum = crossed.map((edges) => ` ${edges.lane.id > 0 ? '+' : '−'} ${term(widthOf(edges))}`).join('')
    working.push(`outer edge: t = ${figure(offset)}${sum} = ${length(last.outer)}`)
  }
  return {
    id: 'widths',
    title: 'Lane widths',
    outcome: lane
      ? `t = ${length(t)} lies in lane ${lane.lane.id} (${lane.lane.type}), from ${figure(lane.inner)} to ${figure(lane.outer)}`
      : `t = ${length(t)} lies ${t === offset ? 'on lane 0' : 'beyond the last lane'}`,
    working,
    nodes: records.flatMap((record) => record?.node ?? []),
  }
}

function heightStep({ road, lane }: Found, heights: { surface: number; lane: number }): Step {
  const profile = children(road.node, 'lateralProfile').flatMap((node) =>
    node.children.filter(({ name }) => name !== 'superelevation'),
  )
  const parts = [
    { height: heights.surface, from: `<${profile[0]?.name}>`, nodes: children(road.node, 'lateralProfile') },
    { height: heights.lane, from: "the lane's <height>", nodes: children(lane?.lane.node, 'height') },
  ].filter(({ height }) => height)
  return {
    id: 'height',
    title: 'Surface',
    outcome: `h = ${length(heights.surface + heights.lane)} above the rolled plane`,
    working: parts.map(({ height, from }) => `${length(height)} from ${from}`),
    nodes: parts.flatMap(({ nodes }) => nodes),
  }
}

function resultStep(
  { t, station: { pose, z, roll }, point, lane }: Found,
  h: number,
  levelFrom: number | undefined,
): Step {
  const q = t * Math.cos(roll) - h * Math.sin(roll)
  const [phi, theta] = [term(roll, 5), term(pose.hdg, 5)]
  const rise =
    (roll ? ` + ${term(levelFrom ?? t)}·sin ${phi}` : '') + (h ? ` + ${term(h)}${roll ? `·cos ${phi}` : ''}` : '')
  return {
    id: 'result',
    title: 'Result',
    outcome: `x = ${length(point[0])}, y = ${length(point[1])}, z = ${length(point[2])}`,
    working: [
      roll
        ? `in plan: ${term(t)}·cos ${phi}${h ? ` − ${term(h)}·sin ${phi}` : ''} = ${figure(q)}, so ${lateralOffset(q)}`
        : lateralOffset(q),
      `x = ${figure(pose.x)} − ${term(q)}·sin ${theta}`,
      `y = ${figure(pose.y)} + ${term(q)}·cos ${theta}`,
      `z = ${figure(z)}${rise}`,
      ...(roll && levelFrom !== undefined ? [`Level lanes keep the height at t = ${figure(levelFrom)}.`] : []),
    ],
    nodes: lane ? [lane.lane.node] : [],
  }
}
