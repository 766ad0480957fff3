// Makes any connecting road meet its arms again, whatever its lanes and sections, and whoever made it.
import { slopeAt, valueAt } from '../../geometry/cubic'
import { centreOf, laneEdges, widthOf, type LaneEdges } from '../../geometry/lane-edges'
import { wrapAngle } from '../../geometry/pose'
import { Station } from '../../geometry/station'
import { distance } from '../../geometry/vector'
import { ENDS, type End } from '../../model/end'
import { isDrivable, type Lane } from '../../model/lanes'
import { sAt, sectionAtEnd, type Road } from '../../model/road'
import { child, element, type XmlNode } from '../../xml/node'
import type { Draft } from '../draft'
import type { Edit } from '../edit'
import { replaceSegments } from '../geometry/plan'
import { armAt, type ArmLane } from './arm'
import { noRoom } from './connector'
import { courseBetween, ease, gateAt, profile, type Gate, type Terms } from './course'
import type { Inner } from './layout'
import { overwriteChildren } from './overwrite'

/** Metres and radians within which a connecting road is left alone. */
const MEETS = 2e-3
const ALIGNED = 1e-3
/** Rise per metre. */
const SAME_SLOPE = 5e-3

interface Joint {
  edges: LaneEdges
  other: ArmLane
}

export function edgesAt(road: Road, end: End): LaneEdges[] {
  const section = sectionAtEnd(road, end)
  return section ? laneEdges(road, section, sAt(road, end)) : []
}

/** The linked lanes at one end. The first is the one to hold on to: drivable, and nearest the reference line. */
function jointsAt({ road, arms, passages }: Inner, end: End): Joint[] {
  const rank = ({ edges: { lane } }: Joint): number => Math.abs(lane.id) + (isDrivable(lane.type) ? 0 : 1000)
  return edgesAt(road, end)
    .flatMap((edges) => {
      const { id, links } = edges.lane
      const entering = passages.find(({ entry, lanes }) => entry === end && lanes[0]!.id === id)?.from?.lane
      const other = arms[end]?.lanes.find((lane) => lane.id === links[end][0]?.id) ?? entering
      return other ? [{ edges, other }] : []
    })
    .sort((a, b) => rank(a) - rank(b))
}

function wantedGate(inner: Inner, end: End): Gate {
  const [anchor] = jointsAt(inner, end)
  if (anchor) return gateAt(anchor.other, end, anchor.edges.lane.id < 0 ? 'left' : 'right', anchor.edges.inner)
  return presentGate(inner.road, end)
}

function presentGate(road: Road, end: End): Gate {
  const { pose, z, roll, s } = new Station(road, sAt(road, end))
  return { ...pose, z, roll, slope: slopeAt(road.elevation, s) }
}

/** Whether every linked lane meets its arm, in position, heading and slope. */
export function meetsArms(inner: Inner): boolean {
  return ENDS.every((end) => {
    const joints = jointsAt(inner, end)
    if (!joints.length) return true
    // The road's own end, seen as an arm, faces the real one.
    const own = armAt(inner.road, end)
    return joints.every(({ edges, other }) => {
      const lane = own.lanes.find(({ id }) => id === edges.lane.id)
      const near = (hand: 'left' | 'right', { x, y, z }: ArmLane['left']): boolean =>
        !!lane && distance([lane[hand].x, lane[hand].y, lane[hand].z], [x, y, z]) < MEETS
      const slope = Math.min(
        ...[lane?.left.slope, lane?.right.slope].map((each = 0) => Math.abs(each + other.left.slope)),
      )
      const aligned = Math.abs(wrapAngle(own.hdg + Math.PI - other.left.hdg)) < ALIGNED
      return (
        near('left', other.right) && near('right', other.left) && aligned && (!other.drivable || slope < SAME_SLOPE)
      )
    })
  })
}

function easeWidths(draft: Draft, inner: Inner): void {
  const wanted = new Map<Lane, Partial<Record<End, number>>>()
  for (const end of ENDS)
    for (const { edges, other } of jointsAt(inner, end))
      if (Math.abs(widthOf(edges) - other.width) > MEETS / 4 && edges.lane.widths.length)
        wanted.set(edges.lane, { ...wanted.get(edges.lane), [end]: other.width })
  for (const [lane, { start, end }] of wanted) {
    const until = inner.road.sections.findLast((section) => [...section.left, ...section.right].includes(lane))!.end
    const terms = ease(start ?? valueAt(lane.widths, lane.s), end ?? valueAt(lane.widths, until), until - lane.s)
    overwriteChildren(draft, lane.node, [element('width', { sOffset: 0, ...terms })], ['width'])
  }
}

function writeProfile(draft: Draft, road: XmlNode, name: string, record: string, terms: Terms): void {
  const [old, wanted] = [child(road, name), profile(name, record, terms)]
  if (old?.children.some((each) => each.name === record))
    overwriteChildren(draft, old, [element(record, { s: 0, ...terms })], [record])
  else if (wanted.children.length) draft.add(old ?? road, old ? wanted.children[0]! : wanted)
}

/** Its lanes, marks, signals and objects stay, and stretch with it. */
export function refitRoad(edit: Edit, given: Inner): void {
  const { id } = given.road
  const now = (): Inner => ({ ...given, road: edit.road(id) })
  edit.changeRoad(id, (draft, road) => easeWidths(draft, { ...given, road }))
  const inner = now()
  if (meetsArms(inner)) return
  const [from, to] = ENDS.map((end) => wantedGate(inner, end)) as [Gate, Gate]
  const inPlace = [from, to].every((gate, i) => {
    const { x, y, hdg } = presentGate(inner.road, ENDS[i]!)
    return Math.hypot(gate.x - x, gate.y - y) < MEETS / 2 && Math.abs(wrapAngle(gate.hdg - hdg)) < ALIGNED / 10
  })
  if (!inPlace) {
    const lanes = ENDS.flatMap((end) => edgesAt(inner.road, end))
    const middles = lanes.filter(({ lane }) => isDrivable(lane.type)).map(centreOf)
    const room = { edges: lanes.map(({ outer }) => outer), side: inner.road.rule === 'LHT' ? -1 : 1 }
    const course = courseBetween(from, to, { ...room, middles: middles.length ? [0, ...middles] : [] })
    if (!course) throw noRoom(inner.arms.start?.road ?? id, inner.arms.end?.road ?? id)
    edit.changeRoad(id, (draft, road) => replaceSegments(draft, road, 0, road.geometries.length, course.segments, true))
  }
  edit.changeRoad(id, (draft, road) => {
    const elevation = ease(from.z, to.z, road.length, from.slope, to.slope)
    const [start, end] = ENDS.map((each) => presentGate(road, each)) as [Gate, Gate]
    const off = (key: 'z' | 'slope' | 'roll'): number => Math.abs(start[key] - from[key]) + Math.abs(end[key] - to[key])
    if (off('z') + off('slope') > MEETS / 4) writeProfile(draft, road.node, 'elevationProfile', 'elevation', elevation)
    // A road with a shaped surface has its cross slope from that.
    const { crossfall, shapes, surface } = road.lateral
    if (off('roll') > 1e-5 && !crossfall.left.length && !crossfall.right.length && !shapes.length && !surface)
      writeProfile(draft, road.node, 'lateralProfile', 'superelevation', ease(from.roll, to.roll, road.length))
  })
}
