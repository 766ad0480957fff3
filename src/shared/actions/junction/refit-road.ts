// Makes any connecting road meet its arms again, whatever its lanes and sections, and whoever made it. It keeps its
// shape as far as it can.
import { FIRST_LANE_OFFSET_REVISION } from '../../catalogue/revisions'
import { lengthOf } from '../../geometry/fit-poses'
import { centreOf, NO_WIDTH, widthOf } from '../../geometry/lane-edges'
import { hermite, knotAt, least, plus, simplified, type Knot, type Piece } from '../../geometry/pieces'
import { apart } from '../../geometry/polygon'
import { toLocal, toWorld, wrapAngle, type Pose } from '../../geometry/pose'
import { surfacePoint } from '../../geometry/station'
import { curvatureRange, deviation, warp } from '../../geometry/warp'
import { ENDS, type End } from '../../model/end'
import { isDrivable, lanesOf, type Lane } from '../../model/lanes'
import type { Segment } from '../../model/plan-view'
import type { Road } from '../../model/road'
import { orReason, Refusal } from '../../refusal'
import type { Edit } from '../edit'
import { segmentsOf, writeSegments } from '../geometry/plan'
import { usualKerb, type Arm } from '../layout/arm'
import { signOf } from '../layout/connector'
import type { Gate } from '../layout/course'
import { ALIGNED, edgesAt, linkedLanesAt, MEETS, meetsArms, presentGate, wantedGate } from '../layout/fit'
import type { ConnectingRoad } from '../layout/layout'
import { NoRoom } from '../layout/no-room'
import { MIN_RADIUS, turnPath } from '../layout/turn-path'
import { piecesOf, writeProfile, type Profile } from '../records/profiles'
import { restation, stretching } from '../records/restation'
import { widthPieces, writeWidth } from '../records/widths'
import { reread } from '../tree'
import { reshapeConnecting } from './write-connectors'

/** A turn that is tighter than the usual least radius already may lose this share of its radius. */
const TIGHTENING = 0.3
/** Metres within which a road counts as one of the lines and arcs that a new turn would get. */
const PLAIN = 0.02

/** Its lanes, marks and records stay, and stretch with it. Only the given ends move. */
export function refitRoad(edit: Edit, given: ConnectingRoad, ends: readonly End[] = ENDS): void {
  const { revision } = edit
  reshapeConnecting(edit, given.road.id, (road) => {
    const now = (): ConnectingRoad => ({ ...given, road: reread(road) })
    easeWidths({ ...given, road }, ends)
    const inner = now()
    if (meetsArms(inner, ends)) return
    const gates = gatesOf(inner, ends)
    const inPlace = ENDS.every((end, i) => {
      const present = presentGate(inner.road, end)
      return apart(gates[i]!, present) < MEETS / 2 && Math.abs(wrapAngle(gates[i]!.hdg - present.hdg)) < ALIGNED / 10
    })
    if (inPlace) return easeHeights(inner, ends, revision)
    const path = pathFor(inner, gates, revision)
    if (!path) throw noRoom(inner, ends, revision)
    writeSegments(inner.road, 0, road.geometries.length, path.segments)
    restation(inner.road, stretching(0, road.length, lengthOf(path.segments)))
    if (path.aside) shiftLanes(reread(road), path.aside, revision)
    easeHeights(now(), ends, revision)
  })
}

function shiftLanes(road: Road, [start, end]: [number, number], revision: number): void {
  const ramp = hermite({ s: 0, value: start, slope: 0 }, { s: road.length, value: end, slope: 0 })
  writeProfile(road, 'laneOffset', plus(road.laneOffset, 1, [ramp], 0, road.length), revision)
}

function gatesOf(inner: ConnectingRoad, ends: readonly End[]): [Gate, Gate] {
  return ENDS.map((end) => (ends.includes(end) ? wantedGate(inner, end) : presentGate(inner.road, end))) as [Gate, Gate]
}

function noRoom(inner: ConnectingRoad, ends: readonly End[], revision: number): Refusal {
  const { start, end } = inner.arms
  if (!start || !end)
    return new Refusal(`Connecting road ${inner.road.id} is too short to follow road ${(start ?? end)?.road}.`)
  const fits = (from: Arm, to: Arm): boolean => {
    const moved = { ...inner, arms: { start: from, end: to } }
    const changed = ENDS.filter((each) => ends.includes(each) || moved.arms[each] !== inner.arms[each])
    return !!pathFor(moved, gatesOf(moved, changed), revision)
  }
  return new NoRoom(start, end, fits, limitsOf(inner).radius)
}

/** The t of the middles of its driving lanes and of its edges, and the least radius that those middles may get. */
function limitsOf({ road }: ConnectingRoad): { middles: number[]; edges: number[]; verges: number[]; radius: number } {
  const lanes = ENDS.flatMap((end) => edgesAt(road, end)).filter((edges) => widthOf(edges) > NO_WIDTH)
  const driven = lanes.filter(({ lane }) => isDrivable(lane.type))
  const middles = driven.map(centreOf)
  return {
    middles,
    edges: driven.flatMap(({ inner, outer }) => [inner, outer]),
    verges: lanes.map(({ outer }) => outer),
    radius: Math.min(MIN_RADIUS, radiusAt(road.geometries, middles) * (1 - TIGHTENING)),
  }
}

/** The least radius of lines at these offsets. It is negative where one folds over. */
function radiusAt(segments: Segment[], offsets: number[]): number {
  return Math.min(
    ...curvatureRange(segments).flatMap((k) => offsets.map((t) => (k ? (1 - k * t) / Math.abs(k) : Infinity))),
  )
}

interface Path {
  segments: Segment[]
  /** What the lane offset must add at each end. */
  aside?: [number, number]
}

function pathFor(inner: ConnectingRoad, [from, to]: [Gate, Gate], revision: number): Path | undefined {
  const { road } = inner
  const old = segmentsOf(road)
  const { middles, edges, verges, radius } = limitsOf(inner)
  const room = {
    middles: middles.length ? [0, ...middles] : [],
    edges: verges,
    side: -signOf(inner.arms.start?.kerb ?? usualKerb(road)),
  }
  const [start, end] = ENDS.map((each) => presentGate(road, each)) as [Gate, Gate]
  const plain = turnPath(from, to, room)
  const asNew = old.every(({ shape }) => shape.kind === 'line' || shape.kind === 'arc') && turnPath(start, end, room)
  const wasPlain = !!asNew && deviation(asNew, old) < PLAIN
  const shift = Math.hypot(to.x - end.x - from.x + start.x, to.y - end.y - from.y + start.y)
  const turn = Math.abs(wrapAngle(to.hdg - end.hdg)) + Math.abs(wrapAngle(from.hdg - start.hdg))
  // A move as great as the road is long leaves nothing of its shape to keep.
  const slight = shift < road.length / 2 && turn < Math.PI / 4
  if (plain?.length && (wasPlain || !slight)) return { segments: plain }

  const bent = slight || apart(from, to) > apart(start, end) ? orReason(() => warp(old, from, to)) : ''
  // The inner edge of a pavement round a corner has all but no radius, and may give up what the arms take.
  const keeps = (offsets: number[], segments: Segment[], give: number): boolean =>
    radiusAt(segments, offsets) >= Math.min(0, radiusAt(old, offsets)) - give
  const fits = (segments: Segment[]): boolean =>
    radiusAt(segments, middles) >= Math.min(radius, radiusAt(old, middles) - shift) &&
    keeps(edges, segments, radiusAt(old, edges) < shift ? shift : 0) &&
    keeps(verges, segments, wasPlain ? 0 : 1 + shift)
  if (typeof bent !== 'string' && fits(bent)) return { segments: bent }

  // A short, wide road cannot bend aside without folding, but its lanes can shift across its reference line.
  const aside = (was: Pose, wanted: Pose, way: number): number =>
    toLocal(was, wanted).y - (way * wrapAngle(wanted.hdg - was.hdg) * road.length) / 2
  const [a, b] = [aside(start, from, -1), aside(end, to, 1)]
  const back = (pose: Pose, by: number): Pose => toWorld(pose, { x: 0, y: -by, hdg: 0 })
  const shifts = slight && revision >= FIRST_LANE_OFFSET_REVISION && !inner.held?.start && !inner.held?.end
  const shifted = shifts ? orReason(() => warp(old, back(from, a), back(to, b))) : ''
  if (typeof shifted !== 'string' && fits(shifted)) return { segments: shifted, aside: [a, b] }
  return plain?.length ? { segments: plain } : undefined
}

/** A function with a smooth correction that brings its ends to the knots. */
function corrected(pieces: Piece[], from: Knot, to: Knot): Piece[] {
  const miss = (knot: Knot, arriving: boolean): Knot => {
    const { value, slope } = knotAt(pieces, knot.s, arriving)
    return { s: knot.s, value: knot.value - value, slope: knot.slope - slope }
  }
  return simplified(plus(pieces, 1, [hermite(miss(from, false), miss(to, true))], from.s, to.s))
}

function easeWidths(inner: ConnectingRoad, ends: readonly End[]): void {
  const { road } = inner
  const wanted = new Map<Lane, Partial<Record<End, number>>>()
  for (const end of ends)
    for (const { edges, other } of linkedLanesAt(inner, end))
      if (Math.abs(widthOf(edges) - other.width) > MEETS / 4)
        wanted.set(edges.lane, { ...wanted.get(edges.lane), [end]: other.width })
  for (const [lane, { start, end }] of wanted) {
    const section = road.sections.findLast((each) => lanesOf(each).includes(lane))!
    if (!(section.end > lane.s)) continue
    const old = widthPieces(road, section, lane)
    const [a, b] = [knotAt(old, lane.s), knotAt(old, section.end, true)]
    const [from, to] = [
      { ...a, value: start ?? a.value },
      { ...b, value: end ?? b.value },
    ]
    const kept = corrected(old, from, to)
    const pieces = least(kept, section.end) > -NO_WIDTH ? kept : [hermite({ ...from, slope: 0 }, { ...to, slope: 0 })]
    writeWidth(road, section, lane, pieces)
  }
}

function easeHeights(inner: ConnectingRoad, ends: readonly End[], revision: number): void {
  const { road } = inner
  const gates = gatesOf(inner, ends)
  const bring = (profile: Profile, within: number, wanted: (present: Knot, gate: Gate, end: End) => Knot): void => {
    const pieces = piecesOf(road, profile)
    const present = [knotAt(pieces, 0), knotAt(pieces, road.length, true)]
    const [from, to] = ENDS.map((end, i) => wanted(present[i]!, gates[i]!, end)) as [Knot, Knot]
    const miss = (a: Knot, b: Knot): number => Math.abs(a.value - b.value) + Math.abs(a.slope - b.slope)
    if (miss(from, present[0]!) + miss(to, present[1]!) > within)
      writeProfile(road, profile, corrected(pieces, from, to), revision)
  }
  // A road with a shaped surface has its cross slope from that.
  const { shaped } = road.lateral
  if (!shaped) bring('superelevation', 1e-5, (knot, { roll }) => ({ ...knot, value: roll }))
  bring('elevation', MEETS / 4, ({ s, value }, { z, slope }, end) => {
    // Measured at a lane, since a cambered one lies below its reference line.
    const [lane] = shaped && ends.includes(end) ? linkedLanesAt(inner, end) : []
    if (!lane) return { s, slope, value: z }
    const middle = surfacePoint(road, s, centreOf(lane.edges))[2]
    return { s, slope, value: value + (lane.other.left.z + lane.other.right.z) / 2 - middle }
  })
}
