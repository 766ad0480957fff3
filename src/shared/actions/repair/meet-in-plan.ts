// Brings the ends of a road to the lanes that they are linked to, in plan: first its widths, then its reference line.
import { bendEnds, endsOf, redraw, type Bending, type Bent } from '../../geometry/bend-ends'
import { inForce, JUST_INSIDE } from '../../geometry/cubic'
import { faded } from '../../geometry/fade'
import { laneEdges } from '../../geometry/lane-edges'
import type { Piece } from '../../geometry/pieces'
import { toLocal, toWorld, wrapAngle, type Pose } from '../../geometry/pose'
import { ENDS } from '../../model/end'
import type { Geometry, Segment } from '../../model/plan-view'
import { linkedJunction, sAt, type Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { isAbsurd } from '../../rules/block/plan'
import { carryAlong } from '../carry/on-road'
import type { Edit } from '../edit'
import { segmentsOf } from '../geometry/plan'
import { replaceStretch } from '../geometry/reshape'
import { reshaping } from '../junction/write-connectors'
import { writeProfile } from '../records/profiles'
import { reworkRoad } from '../tree'
import { senseOf, sidesOf, type Contact } from './contact'
import { hasLaneOffset, shiftLanes } from './shift-lanes'
import { edgesOf, wantedEdges } from './wanted-edges'

/** From this revision, the reference lines of linked roads outside junctions must meet. */
const FIRST_MEETING_REVISION = 7
/** Metres. */
const [SAME_LINE, LEEWAY] = [0.01, 0.05]

/** The road's own line and lanes, with both ends wanted where they are. */
export function bendingOf(edit: Edit, road: Road, line: Segment[] = segmentsOf(road), from: number = 0): Bending {
  if (line.some(isAbsurd)) throw new Refusal(`A segment of road ${road.id} has an absurd size. Mend that first.`)
  const edges = (along: number): [number, number] => {
    const s = Math.min(from + along, road.length - JUST_INSIDE)
    const ts = edgesOf(laneEdges(road, inForce(road.sections, s)!, s))
    return ts.length ? [Math.min(...ts), Math.max(...ts)] : [0, 0]
  }
  return { line, wanted: endsOf(line), edges, mayShift: { start: false, end: false }, revision: edit.revision }
}

/** Makes the widths fit at these ends of one road, and says where its line must then go. `share` stops part of the way. */
export function fitLanes(edit: Edit, contacts: Contact[], share: number = 1): Bending {
  const aims = contacts.map((contact) => fitEnd(edit, contact, share))
  const bending = bendingOf(edit, edit.road(contacts[0]!.own.road))
  // The lanes of an end that stays are as free to be offset as those of any connecting road.
  if (edit.road(contacts[0]!.own.road).junction !== undefined && hasLaneOffset(edit))
    bending.mayShift = { start: true, end: true }
  contacts.forEach(({ own: { end } }, i) => {
    bending.wanted[end] = aims[i]!.pose
    bending.mayShift[end] = aims[i]!.mayShift
  })
  return bending
}

function fitEnd(edit: Edit, contact: Contact, share: number): { pose: Pose; mayShift: boolean } {
  const { own, other, pairs } = sidesOf(edit, contact)
  const { road, end } = contact.own
  const sense = senseOf(contact)
  const frame = { ...other.station.pose, hdg: other.station.pose.hdg + (sense > 0 ? 0 : Math.PI) }
  const here = toLocal(frame, own.station.pose)
  const [ourScale, theirScale] = [own, other].map(({ station }) => Math.cos(station.roll)) as [number, number]
  const now = edgesOf(own.lanes)
  const wanted = wantedEdges(own.lanes, pairs, (t) => (sense * t * theirScale - here.y) / ourScale, false)
  const shifts = wanted.map((t, edge) => t - now[edge]!)

  // How far left of the other's reference line this one must lie, unless its lane offset changes.
  const aside = pairs.length ? here.y + shifts[own.section.left.length]! * ourScale : 0
  const isOrdinary = [own, other].every((side) => side.road.junction === undefined)
  const isRoadLink = isOrdinary && linkedJunction(own.road.links[end]) === undefined
  const mustMeet = edit.revision >= FIRST_MEETING_REVISION || Math.abs(here.y) < SAME_LINE
  // Lines that lie further apart than the lanes do were put so on purpose.
  const meets = isRoadLink && mustMeet && hasLaneOffset(edit) && Math.abs(aside) <= Math.abs(here.y - aside) + LEEWAY
  const y = meets ? 0 : aside
  const carried = pairs.length ? (y - here.y) / ourScale : 0
  const rest = shifts.map((shift) => share * (shift - carried))
  shiftLanes(edit, road, end === 'start' ? 0 : -1, end, rest)
  const pose = { x: (1 - share) * here.x, y: here.y + share * (y - here.y), hdg: (1 - share) * wrapAngle(here.hdg) }
  return { pose: toWorld(frame, pose), mayShift: hasLaneOffset(edit) && !meets }
}

/** In the road's own shape if it can be, and else anew. */
export function bestBend(id: string, bending: Bending): Bent {
  const bent = bendEnds(bending) ?? redraw(bending)
  if (!bent) throw new Refusal(`No curve fits between the places where road ${id} must start and end.`)
  return bent
}

/** Puts new segments in the place of a stretch of the reference line, and keeps what stands on the road in its place. */
export function writeLine(edit: Edit, id: string, segments: Segment[], stretch?: Geometry[]): void {
  const road = edit.road(id)
  const write = (): ((s: number) => number) | undefined =>
    replaceStretch(edit, road, stretch ?? segmentsOf(road), segments)
  if (road.junction !== undefined && edit.has('junction', road.junction)) return reshaping(edit, id, write)
  const station = write()
  if (station) carryAlong(edit, road, station)
}

export function writeBent(edit: Edit, id: string, { segments, offset, fade }: Bent): void {
  writeLine(edit, id, segments)
  if (!offset.start && !offset.end) return
  reworkRoad(edit, id, (road) => {
    const pieces = ENDS.reduce<Piece[]>((each, end) => {
      const [s, length] = [sAt(road, end), Math.min(fade[end], road.length)]
      return faded(each, { s, value: offset[end], slope: 0 }, end === 'start' ? length : s - length, road.length)
    }, road.laneOffset)
    writeProfile(road, 'laneOffset', pieces, edit.revision)
  })
}
