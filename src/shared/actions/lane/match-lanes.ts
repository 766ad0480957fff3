// Makes the lanes on one side of a boundary meet those on the other, by tapering them within their own section.
import { FIRST_LANE_OFFSET_REVISION } from '../../catalogue/revisions'
import { NO_WIDTH } from '../../geometry/lane-edges'
import { constant, least, NEAR_S, type Knot, type Piece } from '../../geometry/pieces'
import { toLocal } from '../../geometry/pose'
import type { End } from '../../model/end'
import { isDrivable, laneById, type Lane } from '../../model/lanes'
import type { Road } from '../../model/road'
import { statedPairs } from '../../network/beyond'
import { swapped, type IdPair } from '../../network/pair-lanes'
import type { XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { laneSpecOf } from '../records/cross-section'
import { eased, SNAP, writeProfile } from '../records/profiles'
import { laneLinks, putLaneLinks } from '../records/sections'
import { widthPieces } from '../records/widths'
import { numberOf, reworkRoad, writePieces } from '../tree'
import { rearrange, sideOf } from './renumber'
import { insertLane } from './rows'
import { sectionEndOf, UNCHANGED, type LaneAtEnd, type SectionEnd, type Side } from './section-end'

/** Metres over which a lane opens, closes or shifts, where there is that much room. */
export const TAPER = 30

export interface Following {
  leader: Side
  follower: Side
  /** At a direct junction: its lane links. No lane is then added or closed. */
  pairs?: IdPair[]
  /** The two section ends before the edit. A lane that had no partner then needs none now. */
  before?: [leader: SectionEnd, follower: SectionEnd]
}

/** The lanes that are linked across the boundary, that of the leader first. */
export function linkedIds([lead, follow]: [SectionEnd, SectionEnd]): IdPair[] {
  return statedPairs(lead, follow).map(({ here, there }) => [here.id, there.id])
}

/** The lanes with a width and no partner on one side, less those that were so before. */
function newlyLoose(
  following: Following,
  sectionEnds: [SectionEnd, SectionEnd],
  pairs: IdPair[],
  which: 0 | 1,
): LaneAtEnd[] {
  const loose = (sectionEnd: SectionEnd, known: IdPair[]): LaneAtEnd[] =>
    sectionEnd.lanes.filter(({ lane, open }) => open && !known.some((pair) => pair[which] === lane.id))
  const now = following.pairs ? [] : loose(sectionEnds[which], pairs)
  for (const { lane, width } of following.before ? loose(following.before[which], linkedIds(following.before)) : []) {
    const alike = now.filter((each) => each.lane.type === lane.type && each.lane.id > 0 === lane.id > 0)
    const twin = alike.find((each) => Math.abs(each.width.value - width.value) < UNCHANGED) ?? alike[0]
    if (twin) now.splice(now.indexOf(twin), 1)
  }
  return now
}

function tapered(pieces: Piece[], { section, s }: SectionEnd, end: End, { value, slope }: Omit<Knot, 's'>): Piece[] {
  if (section.end - section.s < NEAR_S) return [constant(s, value)]
  const attempt = (rise: number, length: number): Piece[] =>
    eased(pieces, end, { s, value, slope: rise }, Math.min(length, section.end - section.s), section.end)
  const tries = [attempt(slope, TAPER), attempt(0, TAPER), attempt(0, TAPER / 3), attempt(0, Infinity)]
  return tries.find((each) => least(each, section.end) > -NO_WIDTH) ?? tries[1]!
}

export function matchLanes(edit: Edit, following: Following): void {
  const { leader, follower } = following
  const flip = leader.end === follower.end ? -1 : 1
  const leading = edit.road(leader.road)
  const lead = sectionEndOf(leading, leader)
  const made = new Map<number, XmlNode>()
  let pairs: IdPair[] = []
  let closed: IdPair[] = []
  let kept: [number, XmlNode][] = []

  rearrange(edit, follower.road, (rows, road) => {
    const [sectionEnd, row] = [sectionEndOf(road, follower), rows.at(follower.at)!]
    pairs = following.pairs ?? linkedIds([lead, sectionEnd])
    const taper = (lane: Lane, width: Omit<Knot, 's'>): void =>
      writePieces(
        lane.node,
        'width',
        tapered(widthPieces(road, sectionEnd.section, lane), sectionEnd, follower.end, width),
        lane.s,
      )
    const wanted = ({ width }: LaneAtEnd): Omit<Knot, 's'> => ({ value: width.value, slope: flip * width.slope })
    const find = (of: SectionEnd, id: number): LaneAtEnd | undefined => of.lanes.find(({ lane }) => lane.id === id)

    for (const [a, b] of pairs) {
      const [ours, theirs] = [find(sectionEnd, b), find(lead, a)]
      const alone = pairs.filter((pair) => pair[0] === a || pair[1] === b).length === 1
      if (ours && theirs && (alone || following.pairs) && Math.abs(ours.width.value - theirs.width.value) > UNCHANGED)
        taper(ours.lane, wanted(theirs))
    }
    // A link to a lane that had no width before either is not this edit's business.
    const wasIdle = (b: number): boolean =>
      !!following.before &&
      linkedIds(following.before).some((pair) => pair[1] === b && !find(following.before![0], pair[0])?.open)
    closed = pairs.filter(([a, b]) => !find(lead, a)?.open && !wasIdle(b))
    kept = pairs.flatMap(([a, b]): [number, XmlNode][] =>
      find(sectionEnd, b) ? [[a, find(sectionEnd, b)!.lane.node]] : [],
    )
    for (const { lane } of newlyLoose(following, [lead, sectionEnd], pairs, 1)) taper(lane, { value: 0, slope: 0 })

    const fresh = newlyLoose(following, [lead, sectionEnd], pairs, 0).sort(
      (a, b) => Math.abs(a.lane.id) - Math.abs(b.lane.id),
    )
    for (const theirs of fresh) {
      const { id, type } = theirs.lane
      const lanes = row[sideOf(id * flip)]
      const inside = [...kept, ...made].filter(([a]) => a / id > 0 && a / id < 1).map(([, node]) => lanes.indexOf(node))
      const at = Math.max(-1, ...inside) + 1
      // A lane that has already closed here opens again, so that edits back and forth pile up no lanes.
      const spare = sectionEnd.lanes.find(({ lane, open }) => lane.node === lanes[at] && !open && lane.type === type)
      if (spare) taper(spare.lane, wanted(theirs))
      const spec = { ...laneSpecOf(theirs.lane, lead.s, theirs.width.value), direction: theirs.lane.direction }
      const node = spare?.lane.node ?? insertLane(row, Math.sign(id * flip) * (at + 1), spec, edit.revision, false)
      if (!spare)
        writePieces(
          node,
          'width',
          tapered([constant(sectionEnd.section.s, 0)], sectionEnd, follower.end, wanted(theirs)),
          sectionEnd.section.s,
        )
      made.set(id, node)
    }
  })

  const numbered = (list: Iterable<[number, XmlNode]>): IdPair[] =>
    Array.from(list, ([a, node]) => [a, numberOf(node, 'id')])
  const isClosed = ([a]: IdPair): boolean => closed.some((pair) => pair[0] === a)
  const [added, gone] = [numbered(made), numbered(kept).filter(isClosed)]
  if (!following.pairs && added.length + gone.length) {
    relink(edit, leader, added, gone)
    relink(edit, follower, swapped(added), swapped(gone))
  }
  const anchors = [
    ...numbered(kept).filter((pair) => lead.lanes.some(({ lane, open }) => open && lane.id === pair[0])),
    ...added,
  ]
  // The lane offset is the road's, so it is the same on both sides of a section boundary. Only a ring's two ends can differ.
  const betweenRoads = leader.road !== follower.road || leader.at < 0 || follower.at < 0
  if (betweenRoads) reworkRoad(edit, follower.road, (road) => align(road, following, lead, anchors, edit.revision))
}

function relink(edit: Edit, { road, at, end }: Side, added: IdPair[], gone: IdPair[]): void {
  reworkRoad(edit, road, ({ sections }) => {
    const section = sections.at(at)!
    for (const id of new Set([...added, ...gone].map(([own]) => own))) {
      const { node } = laneById(section, id)!
      const others = (list: IdPair[]): number[] => list.filter(([own]) => own === id).map(([, other]) => other)
      putLaneLinks(node, end, [
        ...laneLinks(node, end).filter((each) => !others(gone).includes(each)),
        ...others(added),
      ])
    }
  })
}

/** Shifts the follower's lanes sideways until a pair near the centre lines up; the widths then line up the rest. */
function align(road: Road, { leader, follower }: Following, lead: SectionEnd, pairs: IdPair[], revision: number): void {
  const sectionEnd = sectionEndOf(road, follower)
  const rank = ([a]: IdPair): number => Math.abs(a) + (isDrivable(laneById(lead.section, a)?.type ?? '') ? 0 : 100)
  const [a, b] = pairs.toSorted((p, q) => rank(p) - rank(q))[0] ?? []
  const [theirs, ours] = [
    lead.lanes.find(({ lane }) => lane.id === a),
    sectionEnd.lanes.find(({ lane }) => lane.id === b),
  ]
  if (!theirs || !ours) return
  const flip = leader.end === follower.end ? -1 : 1
  const aside = toLocal(lead.pose, sectionEnd.pose).y / Math.cos(lead.superelevation.value)
  const miss = flip * (theirs.middle - aside) - ours.middle
  if (Math.abs(miss) < 10 * UNCHANGED && Math.abs(sectionEnd.laneOffset.slope - lead.laneOffset.slope) < 1e-4) return
  // A revision with no lane offset keeps the hairline gap that it came with, rather than refuse the edit.
  if (revision < FIRST_LANE_OFFSET_REVISION && Math.abs(miss) < SNAP) return
  const knot = { s: sectionEnd.s, value: sectionEnd.laneOffset.value + miss, slope: lead.laneOffset.slope }
  writeProfile(
    road,
    'laneOffset',
    eased(road.laneOffset, follower.end, knot, Math.min(TAPER, road.length), road.length),
    revision,
  )
}
