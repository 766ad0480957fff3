// `follow: true`, for every action at once: whatever touched a road end that has changed is made to meet it again.
import { changedElements } from '../../document/difference'
import { blockByKey, blocksById, type MapDocument } from '../../document/document'
import { apart } from '../../geometry/polygon'
import { toLocal, toWorld, wrapAngle } from '../../geometry/pose'
import { ENDS, opposite } from '../../model/end'
import { roadById, roadOf } from '../../model/lookup'
import type { Road } from '../../model/road'
import type { IdPair } from '../../network/pair-lanes'
import type { Edit } from '../edit'
import { makingRoom } from '../junction/make-room'
import { refitJunction } from '../junction/refit'
import { linkedIds, matchLanes } from '../lane/match-lanes'
import { linkByKind } from '../lane/pair-ends'
import { sameKnot, sameLanes, sectionEndOf, sideAt, UNCHANGED, type SectionEnd, type Side } from '../lane/section-end'
import { followBranches } from './branches'
import { matchCourse } from './match-course'
import { armsAgainst, neighboursAt } from './neighbours'

const usable = (road: Road | undefined): road is Road => !!road?.geometries.length && road.sections.length > 0

function sameCourse(a: SectionEnd, b: SectionEnd): boolean {
  const unmoved = apart(a.pose, b.pose) < UNCHANGED && Math.abs(wrapAngle(a.pose.hdg - b.pose.hdg)) < UNCHANGED
  return unmoved && sameKnot(a.elevation, b.elevation) && sameKnot(a.superelevation, b.superelevation)
}

/** Metres. Ends that lie further apart are linked by mistake, which an edit of one should not act on. */
const MISLINKED = 10

function touch(a: SectionEnd, b: SectionEnd): boolean {
  const reach = ({ lanes }: SectionEnd): number => Math.max(0, ...lanes.map(({ middle }) => Math.abs(middle)))
  return apart(a.pose, b.pose) < reach(a) + reach(b) + MISLINKED
}

/** Whether all linked lanes lie beside each other rather than in line. */
function areMislinked(sectionEnds: [SectionEnd, SectionEnd], pairs: IdPair[]): boolean {
  const misses = (pair: IdPair): boolean => {
    const [a, b] = sectionEnds.map(({ lanes }, i) => lanes.find(({ lane }) => lane.id === pair[i]))
    if (!a || !b) return true
    const aside = toLocal(sectionEnds[0].pose, toWorld(sectionEnds[1].pose, { x: 0, y: b.middle, hdg: 0 })).y - a.middle
    return Math.abs(aside) > Math.max(a.width.value, b.width.value, 1)
  }
  return pairs.length > 0 && pairs.every(misses)
}

/** Each road that is in both documents with other text, as it was and as it is. */
function changedRoads(before: MapDocument, after: MapDocument): [Road, Road][] {
  return changedElements(before, after).after.flatMap((block): [Road, Road][] => {
    const old = blockByKey(before, block.key)
    if (block.name !== 'road' || !old || old === block || old.id !== block.id) return []
    const [was, now] = [roadOf(old), roadOf(block)]
    return usable(was) && usable(now) && blocksById(after, 'road', now.id).length === 1 ? [[was, now]] : []
  })
}

export function follow(edit: Edit, before: MapDocument): void {
  const junctions = new Set<string>()
  const changed = changedRoads(before, edit.doc)
  for (const [was, now] of changed) followSections(edit, was, now)
  const settled = new Set<string>()
  const queue = changed.flatMap(([{ id }]) => ENDS.map((end) => sideAt(id, end)))
  const led = new Set<string>()
  /** The junctions with an arm that was moved. That is refused where it leaves no room, and cuts no other arm back. */
  const moved = new Set<string>()
  for (const leader of queue) {
    const [was, now] = [roadById(before, leader.road), roadById(edit.doc, leader.road)]
    const [old, link] = [was?.links[leader.end], now?.links[leader.end]]
    // An action that links an end anew has made the two ends meet itself.
    if (!now || !was || old?.elementId !== link?.elementId) continue
    if (link?.elementType === 'road' && old?.contactPoint !== link.contactPoint) continue
    const [wasSectionEnd, sectionEnd] = [sectionEndOf(was, leader), sectionEndOf(now, leader)]
    const lanesKept = sameLanes(wasSectionEnd, sectionEnd) && sameKnot(wasSectionEnd.laneOffset, sectionEnd.laneOffset)
    if (lanesKept && sameCourse(wasSectionEnd, sectionEnd)) continue
    if (led.has(`${leader.end} ${leader.road}`)) continue
    for (const set of [led, settled]) set.add(`${leader.end} ${leader.road}`)
    const { junctions: met, ends } = neighboursAt(edit.doc, now, leader.end)
    for (const junction of met) junctions.add(junction)
    for (const junction of sameCourse(wasSectionEnd, sectionEnd) ? [] : met) {
      moved.add(junction)
      for (const follower of armsAgainst(
        before,
        junction,
        leader,
        Math.abs(toLocal(wasSectionEnd.pose, sectionEnd.pose).y),
      )) {
        if (settled.has(`${follower.end} ${follower.road}`)) continue
        matchCourse(edit, leader, follower, [wasSectionEnd, sectionEndOf(roadById(before, follower.road)!, follower)])
        settled.add(`${follower.end} ${follower.road}`)
        queue.push(follower, sideAt(follower.road, opposite(follower.end)))
      }
    }
    for (const { follower, pairs } of ends) {
      const wasOther = roadById(before, follower.road)
      if (settled.has(`${follower.end} ${follower.road}`) || !usable(wasOther)) continue
      if (wasOther.links[follower.end]?.elementId !== edit.road(follower.road).links[follower.end]?.elementId) continue
      const sectionEnds: [SectionEnd, SectionEnd] = [wasSectionEnd, sectionEndOf(wasOther, follower)]
      if (!touch(...sectionEnds)) continue
      const lanesFollow = !lanesKept && !areMislinked(sectionEnds, pairs ?? linkedIds(sectionEnds))
      if (!pairs && lanesFollow && !sameLanes(sectionEnds[1], sectionEndOf(edit.road(follower.road), follower)))
        linkByKind(edit, leader, follower)
      matchCourse(edit, leader, follower, sectionEnds)
      if (lanesFollow) matchLanes(edit, { leader, follower, pairs, before: sectionEnds })
      // More may hang on the road that has just followed: the other branches of a direct junction, and, if it was too
      // short to take the whole change, what lies at its far end.
      settled.add(`${follower.end} ${follower.road}`)
      queue.push(follower, sideAt(follower.road, opposite(follower.end)))
    }
  }
  for (const id of new Set(queue.map(({ road }) => road)))
    for (const junction of followBranches(edit, before, id)) junctions.add(junction)
  for (const id of junctions) {
    if (!edit.has('junction', id)) continue
    const refit = (): void => refitJunction(edit, id, before)
    if (moved.has(id)) refit()
    else makingRoom(edit, id, refit)
  }
}

/** Where the lanes changed on one side only of the boundary between two sections, the other side follows. */
function followSections(edit: Edit, was: Road, now: Road): void {
  if (was.sections.length !== now.sections.length) return
  const outline = ({ sections }: Road): number[] => sections.map(({ s }) => s)
  if (
    String(outline(was)) !== String(outline(now)) ||
    !sameCourse(sectionEndOf(was, sideAt('', 'start')), sectionEndOf(now, sideAt('', 'start')))
  )
    return
  for (let at = 1; at < now.sections.length; at++) {
    const sides: Side[] = [
      { road: now.id, at: at - 1, end: 'end' },
      { road: now.id, at, end: 'start' },
    ]
    const moved = sides.filter((side) => !sameLanes(sectionEndOf(was, side), sectionEndOf(now, side)))
    if (moved.length !== 1) continue
    const [leader, follower] = [moved[0]!, sides.find((side) => side !== moved[0])!]
    matchLanes(edit, { leader, follower, before: [sectionEndOf(was, leader), sectionEndOf(was, follower)] })
  }
}
