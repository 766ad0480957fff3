// Linking one lane's end to another's.
import type { MapDocument } from '../../../shared/document/document'
import type { ActionCall, Point } from '../../../shared/finding'
import { widthOf } from '../../../shared/geometry/lane-edges'
import { ENDS, type End } from '../../../shared/model/end'
import { drivesTowards, isDrivable, lanesOf, type Lane, type LaneSection } from '../../../shared/model/lanes'
import { sectionAtEnd, type Road } from '../../../shared/model/road'
import { roadsIn } from '../../../shared/model/lookup'
import { sectionBeyond } from '../../../shared/network/beyond'
import { edgesAt, lanePoint, placedRoad } from '../../viewport/road-figures'

export interface LaneGrip {
  road: Road
  section: LaneSection
  lane: Lane
  end: End
  grip: Point
}

/** Metres from a section's end to its lanes' grips. */
const INSET = 1.8
/** Metres. Kerbs and gutters would only crowd the grips of the lanes beside them. */
const NARROW = 0.7
/** Metres from the pointer within which a section's end has grips. */
const REACH = 40

export function laneEndsNear(doc: MapDocument, keys: Iterable<number>, [x, y]: Point): LaneGrip[] {
  return [...keys]
    .flatMap((key) => placedRoad(doc, key) ?? [])
    .flatMap((road) =>
      road.sections.flatMap((section) =>
        ENDS.flatMap((end) => {
          const inset = Math.min(INSET, (section.end - section.s) / 6)
          const s = end === 'start' ? section.s + inset : section.end - inset
          const wide = lanesOf(section).filter(
            (lane) => isDrivable(lane.type) || widthOf(edgesAt(road, section, lane, s)) > NARROW,
          )
          return wide.map((lane) => ({
            road,
            section,
            lane,
            end,
            grip: lanePoint(road, section, lane, 0.5, s),
          }))
        }),
      ),
    )
    .filter(({ grip }) => Math.hypot(grip[0] - x, grip[1] - y) < REACH)
}

export interface Wish {
  title: string
  calls: ActionCall[]
}

function setLaneLink({ road, section, lane, end }: LaneGrip, to: number[]): ActionCall {
  return { action: 'set-lane-link', road: road.id, section: section.index, lane: lane.id, end, to }
}

/** With no `to`, the lane's links at that end are cleared. `add` keeps those that it has. */
export function laneLinkWish(
  doc: MapDocument,
  from: LaneGrip,
  to: LaneGrip | undefined,
  add: boolean,
): Wish | undefined {
  const linked = from.lane.links[from.end].map(({ id }) => id)
  if (!to) return linked.length ? { title: 'Unlink the lane', calls: [setLaneLink(from, [])] } : undefined
  const title = `Link to lane ${to.lane.id} of road ${to.road.id}`
  const beyond = sectionBeyond(roadsIn(doc), from.road, from.lane, from.end)
  if (beyond?.section.node === to.section.node && beyond.end === to.end)
    return { title, calls: [setLaneLink(from, [...new Set([...(add ? linked : []), to.lane.id])])] }
  if (![from, to].every(({ road, section, end }) => sectionAtEnd(road, end) === section)) return undefined

  const [here, there] = [from, to].map(({ road, end }) => road.links[end])
  const a = { road: from.road.id, end: from.end }
  const b = { road: to.road.id, end: to.end }
  if (here?.elementType === 'junction' && there?.elementType === 'junction' && here.elementId === there.elementId) {
    const [own, other] = [
      { ...a, lane: from.lane.id },
      { ...b, lane: to.lane.id },
    ]
    const lanes = drivesTowards(from.lane, from.road.rule, from.end)
      ? { from: own, to: other }
      : { from: other, to: own }
    return {
      title: 'Add this movement',
      calls: [{ action: 'add-movement', junction: here.elementId, ...lanes }],
    }
  }
  // From outside a junction, the lane link is the connecting road's to state.
  const [own, other] = from.road.junction === undefined && to.road.junction !== undefined ? [to, from] : [from, to]
  return {
    title,
    calls: [{ action: 'link-roads', from: a, to: b }, setLaneLink(own, [other.lane.id])],
  }
}
