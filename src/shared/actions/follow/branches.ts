// What meets a road part of the way along, at a virtual junction: driveways, branches and crossings.
import type { MapDocument } from '../../document/document'
import { inForce } from '../../geometry/cubic'
import { centreOf, edgesOfLane } from '../../geometry/lane-edges'
import { apart } from '../../geometry/polygon'
import { toLocal, toWorld, wrapAngle } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import { ENDS, type End } from '../../model/end'
import type { Junction } from '../../model/junction'
import { drivesTowards, isDrivable, laneById, lanesOf } from '../../model/lanes'
import { junctionById, junctionOf, roadById, roadOf } from '../../model/lookup'
import { meetsJunction, sAt, sectionAtEnd, type Road } from '../../model/road'
import { endsApart } from '../../network/meant-end'
import { mentioning } from '../../network/mentions'
import { child, children } from '../../xml/node'
import { CrossSectionChange } from '../carry/cross-section'
import { footOf } from '../carry/place'
import type { Edit } from '../edit'
import { moveEnd } from '../geometry/move-end'
import { renumberReferrers } from '../lane/renumber'
import { numberOf } from '../tree'

/** Metres and radians. */
const UNMOVED = 1e-4

/** Where a road's end meets the main road. Without a lane, it goes by the kerb. */
interface Contact {
  s: number
  lane?: number
}

/** Makes them follow a main road that has changed. Returns the junctions whose connecting roads are then to be refitted. */
export function followBranches(edit: Edit, before: MapDocument, id: string): string[] {
  const was = roadById(before, id)
  const blocks = mentioning(edit.doc, [id])
  const junctions = blocks.flatMap((block) => (block.text.includes('virtual') && junctionOf(block)) || [])
  const joining = blocks
    .flatMap((block) => (block.text.includes('elementS') && roadOf(block)) || [])
    .filter((road) => ENDS.some((end) => joinedAt(road, end, id)))
  if (!was?.geometries.length || !was.sections.length) return []
  const own = junctions.filter(({ type, node }) => type === 'virtual' && (node.attrs.mainRoad ?? id) === id)
  for (const junction of own) {
    const old = junctionById(before, junction.id)
    if (!old) continue
    const beside = mentioning(edit.doc, [junction.id])
      .flatMap((block) => roadOf(block) ?? [])
      .filter((road) => road.junction === undefined && road.id !== id)
    const driveways = beside.flatMap((road) =>
      ENDS.filter((end) => meetsJunction(road, end, junction.id) && !joinedAt(road, end, id)).map((end) => ({
        road,
        end,
      })),
    )
    const [first] = driveways
    if (first)
      linkNearestLanes(
        edit,
        was,
        old,
        footOf(was, referencePose(first.road, sAt(first.road, first.end)), numberOf(old.node, 'sStart') || 0).t,
      )
    const shift = numberOf(junction.node, 'sStart') - numberOf(old.node, 'sStart') || 0
    for (const { road, end } of driveways) {
      const { s } = footOf(was, referencePose(road, sAt(road, end)), numberOf(old.node, 'sStart') || 0)
      carryEnd(edit, before, was, road.id, end, { s }, { s: s + shift })
    }
    children(edit.junction(junction.id).node, 'crossPath').forEach((path, i) => {
      for (const end of ENDS) {
        const [from, to] = [children(old.node, 'crossPath')[i], path].map((each) => child(each, `${end}LaneLink`))
        if (!from || !to || path.attrs[end === 'start' ? 'roadAtStart' : 'roadAtEnd'] !== id) continue
        carryEnd(
          edit,
          before,
          was,
          path.attrs.crossingRoad ?? '',
          end,
          { s: numberOf(from, 's') },
          { s: numberOf(to, 's') },
        )
      }
    })
  }
  for (const { id: branch } of joining.filter(({ junction }) => junction === undefined)) {
    for (const end of ENDS) {
      const [from, to] = [roadById(before, branch), edit.road(branch)].map((road) => road && joinedAt(road, end, id))
      if (from && to) carryEnd(edit, before, was, branch, end, from, to)
    }
  }
  return joining.flatMap(({ junction }) => junction ?? [])
}

function joinedAt(road: Road, end: End, main: string): Contact | undefined {
  const { elementId, elementS } = road.links[end] ?? {}
  const section = sectionAtEnd(road, end)
  const [link] = section ? lanesOf(section).flatMap(({ links }) => links[end]) : []
  return elementId === main && elementS !== undefined ? { s: elementS, lane: link?.id } : undefined
}

/** Keeps an end as it lay against its lane of the main road, or against the kerb. */
function carryEnd(edit: Edit, before: MapDocument, was: Road, id: string, end: End, from: Contact, to: Contact): void {
  const [old, road, main] = [roadById(before, id), roadById(edit.doc, id), edit.road(was.id)]
  if (!old || !road || !(endsApart(old, end, road, end) < UNMOVED) || Number.isNaN(from.s + to.s)) return
  const present = referencePose(road, sAt(road, end))
  const local = toLocal(referencePose(was, from.s), present)
  const [a, b] = [[was, from] as const, [main, to] as const].map(([each, { s, lane }]) =>
    lane ? edgesOfLane(each, inForce(each.sections, s)!, lane, s) : undefined,
  )
  const y =
    a && b ? local.y + centreOf(b) - centreOf(a) : new CrossSectionChange(was, from.s, main, to.s, false).point(local.y)
  const pose = toWorld(referencePose(main, to.s), { ...local, y })
  if (apart(pose, present) + Math.abs(wrapAngle(pose.hdg - present.hdg)) > UNMOVED) moveEnd(edit, id, end, pose)
}

/** Turns into a driveway at `t` use the nearest lane of each direction, also where that is a new one. */
function linkNearestLanes(edit: Edit, was: Road, junction: Junction, t: number): void {
  const main = edit.road(was.id)
  const driving = (road: Road, s: number, way: End): number[] =>
    lanesOf(inForce(road.sections, s)!)
      .filter((lane) => isDrivable(lane.type) && drivesTowards(lane, road.rule, way))
      .map(({ id }) => id)
  const { node } = edit.junction(junction.id)
  const [first, last] = [numberOf(node, 'sStart'), numberOf(node, 'sEnd')]
  renumberReferrers(edit, main, (s, id) => {
    const lane = s > first - UNMOVED && s < last + UNMOVED ? laneById(inForce(main.sections, s)!, id) : undefined
    if (!lane || !isDrivable(lane.type)) return id
    const way = drivesTowards(lane, main.rule, 'end') ? 'end' : 'start'
    const lanes = driving(main, s, way)
    return lanes.length > driving(was, s - first + numberOf(junction.node, 'sStart'), way).length
      ? lanes.at(t > 0 ? 0 : -1)
      : id
  })
}
