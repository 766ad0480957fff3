// The links and movements of regrouped roads. Road links, lane links and connections all say them in other words than
// before, so what is compared is which lane ends are joined, and a lane end is known by where it lies on its road.
import type { Block } from '../document/block'
import type { Point } from '../finding'
import { inForce } from '../geometry/cubic'
import { centreOf, laneEdges, NARROWEST_USABLE, NO_WIDTH, widthOf, type LaneEdges } from '../geometry/lane-edges'
import { groupedBy, pushTo } from '../lists'
import { ENDS, opposite, type End } from '../model/end'
import { drivesTowards, isDrivable, lanesOf, type Lane } from '../model/lanes'
import { roadOf, roadsIn } from '../model/lookup'
import { linkedJunction } from '../model/road'
import { pairsBeyond, placeOn, type SectionPlace } from '../network/beyond'
import { mentioning } from '../network/mentions'
import { capitalised } from '../rules/words'
import { onAxis } from './axis'
import { boxOf, UNMOVED, type Change, type ChangeKind } from './change'
import { placeOf, type Comparison } from './comparison'
import type { RoadMatch } from './match-roads'
import { bothSides, otherSide, SIDES, type Side } from './pairing'
import { laterId, SAME_BOUNDARY } from './runs'
import { pointsAt } from './version'
import { listed, named } from './words'

interface LaneEnd {
  /** Equal in both maps. */
  key: string
  /** The later id of its road, or of the road that that is a part of, and its t on that. */
  owner: string
  t: number
  /** As its own map names it. */
  road: string
  lane: number
}

interface Joint {
  from: LaneEnd
  to: LaneEnd
  /** Of one that traffic takes into a junction, or out of one. */
  junction?: string
  point?: Point
}

interface Joints {
  byKey: Map<string, Joint>
  /** As "7 start -1": the lane ends that lead on. */
  joined: Set<string>
  /** By each road that only this map has, the lane ends that it is joined to. */
  ofLoneRoads: Map<string, LaneEnd[]>
}

export function jointChanges(comparison: Comparison): Change[] {
  const matches = comparison.roads.matches.filter(({ regrouped }) => regrouped)
  if (!matches.length) return []
  const joints = bothSides((side) => jointsIn(matches, side, comparison))
  return SIDES.flatMap((side) => {
    const other = joints[otherSide(side)]
    const own = [...joints[side].byKey]
      .filter(([key, { from, to }]) => !other.byKey.has(key) && !isCut(from, to, side, comparison))
      .map(([, joint]) => joint)
    const uncut = matches
      .filter(({ whole }) => whole === side)
      .flatMap((match) => brokenAtCuts(match, other.joined, comparison))
    const bypasses = bypassesIn(other)
    const groups = groupedBy([...own, ...uncut], (joint) =>
      JSON.stringify([joint.from.road, joint.to.road, joint.junction, bypasses(joint)]),
    )
    return Array.from(groups.values(), (group) => changeOf(group, side, bypasses(group[0]!), comparison))
  })
}

/** A lane that only goes on from one part into the next. Where the road is whole, nothing needs to say that. */
function isCut(from: LaneEnd, to: LaneEnd, side: Side, { roads, versions }: Comparison): boolean {
  return from.key === to.key && roads.of(versions[side].roadBlock(from.road)!, side)?.whole !== side
}

function jointsIn(matches: RoadMatch[], side: Side, comparison: Comparison): Joints {
  const { doc } = comparison.versions[side]
  const roads = roadsIn(doc)
  const joints: Joints = { byKey: new Map(), joined: new Set(), ofLoneRoads: new Map() }
  const own = new Set(matches.flatMap(({ stretches }) => stretches.map((each) => each[side].block)))
  const blockOf = ({ road }: SectionPlace): Block => comparison.versions[side].roadBlock(road.id)!
  const blocks = new Set([
    ...own,
    ...mentioning(
      doc,
      [...own].flatMap(({ id }) => id ?? []),
    ),
  ])

  const visit = (block: Block, place: SectionPlace, end: End): void => {
    for (const { here, there, stated, place: beyond } of pairsBeyond(roads, place.road, place.section, end)) {
      // Through a direct junction, a road leads into another without naming it.
      if (own.has(block)) blocks.add(blockOf(beyond))
      else if (!own.has(blockOf(beyond))) continue
      if (here === there && beyond.section !== place.section) continue
      const entered = linkedJunction(place.road.links[end])
      const isDriven = isDrivable(here.type) && isDrivable(there.type)
      const leaves = drivesTowards(here, place.road.rule, end)
      // Traffic enters a connecting road only by a connection, whatever that road's own links say.
      if (isDriven && beyond.end && (!leaves || (entered && beyond.road.junction === entered && stated === 'there')))
        continue
      joints.joined.add(`${place.road.id} ${end} ${here.id}`).add(`${beyond.road.id} ${beyond.end} ${there.id}`)
      const ends = [laneEndOf(place, here, side, comparison), laneEndOf(beyond, there, side, comparison)]
      const [from, to] = isDriven && !leaves ? ends.toReversed() : ends
      const lone = [place, beyond].find(({ road }) => comparison.roads.isAlone(road.id, side))
      if (lone && ends[lone === place ? 1 : 0]) pushTo(joints.ofLoneRoads, lone.road.id, ends[lone === place ? 1 : 0]!)
      if (lone || !from || !to) continue
      const junction = beyond.road === place.road ? undefined : (beyond.road.junction ?? place.road.junction ?? entered)
      const [point] = pointsAt(comparison.versions[side].road(block), place.s)
      joints.byKey.set([from.key, to.key].sort().join(), { from, to, junction: isDriven ? junction : undefined, point })
    }
  }
  for (const block of blocks) {
    const road = roadOf(block)
    for (const section of road?.sections ?? [])
      for (const end of ENDS)
        if (own.has(block) || section === placeOn(road, end)!.section)
          visit(block, { road: road!, section, end, s: end === 'start' ? section.s : section.end }, end)
  }
  return joints
}

/** A lane offset may jump where a section ends. */
const edgesAt = ({ road, section, end, s }: SectionPlace, lane: Lane): LaneEdges =>
  laneEdges(road, section, s, end === 'end' ? s - UNMOVED : end ? s + UNMOVED : s).find((each) => each.lane === lane)!

/** Undefined for a lane that only its own map has. */
function laneEndOf(place: SectionPlace, lane: Lane, side: Side, comparison: Comparison): LaneEnd | undefined {
  const { road, end, s } = place
  const { roads, versions } = comparison
  const axis = comparison.axisOf(road.id, side)
  const t = axis.way * centreOf(edgesAt(place, lane))
  const common = { owner: roads.laterName(road.id, side), t, road: road.id, lane: lane.id }
  if (!end || roads.isRegrouped(road.id, side)) {
    // The added fraction keeps round values away from the borders between two keys.
    const [along, across] = [onAxis(axis, s), t].map((value) => Math.floor(value * 10 + 0.37))
    return { ...common, key: `${common.owner} ${along} ${across}` }
  }
  if (side === 'after') {
    const was = roads.endOf(versions.after.roadBlock(road.id)!, end, 'after')
    const pairs = (was && comparison.lanesAt(was.block.id, was.end)) ?? []
    const isNew = pairs.some(({ before, after }) => after?.id === lane.id && !before)
    return isNew ? undefined : { ...common, key: `${road.id} ${end} ${lane.id}` }
  }
  const now = roads.endOf(versions.before.roadBlock(road.id)!, end)
  const id = laterId(comparison.lanesAt(road.id, end) ?? [], lane.id)
  return id === undefined ? undefined : { ...common, key: `${now?.block.id} ${now?.end} ${id}` }
}

/** The lanes that run on through a section of the whole road, and lead nowhere where a part ends in it. */
function brokenAtCuts({ stretches, whole }: RoadMatch, joined: ReadonlySet<string>, comparison: Comparison): Joint[] {
  const [side, cut] = [whole!, otherSide(whole!)]
  const ends = stretches.flatMap((stretch) =>
    stretch[side].range!.flatMap((s, i) => {
      const [long, part] = [side, cut].map((each) => comparison.versions[each].road(stretch[each].block)!)
      const section = inForce(long!.sections, s)!
      if (Math.min(s - section.s, Math.min(section.end, long!.length) - s) <= SAME_BOUNDARY) return []
      const end = stretch[cut].forward ? ENDS[i]! : opposite(ENDS[i]!)
      const place = placeOn(part, end)!
      return lanesOf(place.section).flatMap((lane) => {
        const hasWidth = widthOf(edgesAt(place, lane)) > NO_WIDTH
        const isLoose = hasWidth && !joined.has(`${part!.id} ${end} ${lane.id}`)
        return { laneEnd: laneEndOf(place, lane, cut, comparison)!, isLoose, lane, point: pointsAt(long, s)[0] }
      })
    }),
  )
  // Where a lane goes on as one that takes no traffic, that is the change.
  return [...groupedBy(ends, ({ laneEnd }) => laneEnd.key).values()]
    .filter((own) => own.every(({ lane }) => isDrivable(lane.type)))
    .flatMap((own) => own.find(({ isLoose }) => isLoose) ?? [])
    .map(({ laneEnd, point }) => ({ from: laneEnd, to: laneEnd, point }))
}

/** Finds the road, of those that only this map has, that is joined to both lanes of a joint of the other map. */
function bypassesIn({ ofLoneRoads }: Joints): (joint: Joint) => string | undefined {
  const byOwner = groupedBy(
    [...ofLoneRoads].flatMap(([road, ends]) => ends.map((end) => ({ road, end }))),
    ({ end }) => end.owner,
  )
  const roadsAt = ({ owner, t }: LaneEnd): string[] =>
    (byOwner.get(owner) ?? []).flatMap(({ road, end }) => (Math.abs(end.t - t) < NARROWEST_USABLE ? road : []))
  return ({ from, to }) => (from.owner === to.owner ? undefined : roadsAt(from).find((id) => roadsAt(to).includes(id)))
}

/** `joints` lead from one road into one other, and only the map of this side has them. */
function changeOf(joints: Joint[], side: Side, bypass: string | undefined, comparison: Comparison): Change {
  const [{ from, to, junction }] = joints as [Joint]
  const kind: ChangeKind = bypass !== undefined ? 'changed' : side === 'before' ? 'removed' : 'added'
  const lanes = listed(
    joints.map((each) => `lane ${each.from.lane}${from === to ? '' : ` to lane ${each.to.lane}`}`),
    ', ',
  )
  const words =
    bypass === undefined ? `was ${kind}` : `${side === 'before' ? 'now runs' : 'ran'} through ${named('road', bypass)}`
  const way =
    from === to
      ? `at a cut end of ${named('road', from.road)}`
      : `from ${named('road', from.road)} to ${named('road', to.road)}`
  const id = junction === undefined || side === 'after' ? junction : comparison.idsOf('junction', junction)[0]
  const subject = id === undefined ? 'The link' : `${capitalised(named('junction', id))}: the movement`
  const block = comparison.versions.after.roadBlock(from.owner)
  return {
    kind,
    element: id === undefined ? 'link' : 'movement',
    id: id ?? from.owner,
    message: `${subject} ${way} ${words}: ${lanes}.`,
    road: from.owner,
    box: boxOf(joints.flatMap(({ point }) => (point ? [point] : []))),
    place: block && placeOf(block),
  }
}
