import { NEAR_S } from '../../geometry/pieces'
import { apart } from '../../geometry/polygon'
import { wrapAngle } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import { ENDS } from '../../model/end'
import type { LaneSection } from '../../model/lanes'
import { readRoad, type Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { detachedWithComments } from '../../xml/comments'
import { child, detached, element } from '../../xml/node'
import { defineAction, id } from '../action'
import { newNotes, noteKey, notesIn } from '../carry/notes'
import { endRepeats } from '../cut/crop-items'
import type { Edit } from '../edit'
import { absorbSection, continuesAs } from '../lane/merge-sections'
import { appendRun, HAIR } from '../records/records'
import { completeSections } from '../records/sections'
import { reworkReferences } from '../references/references'
import { endNamed, remapStations } from '../references/stations'
import { linkedEnd } from '../references/write-links'
import { drop, ensure, numberOf, put, remap, reread, reworkRoad, soundRoad, walk } from '../tree'
import { renameBlock } from './rename'
import { reverseRoad } from './reverse-road'

/** Metres and radians within which two reference lines are one. */
const GAP = 1e-3
const KINK = 1e-3

export const mergeRoads = defineAction({
  name: 'merge-roads',
  help: 'Makes one road of two that are linked to each other. No point of the surface moves, and all other links hold.',
  parameters: {
    road: id.describe('The road that keeps its id and its direction.'),
    with: id.describe('The road that becomes part of it.'),
  },
  movesNothing: true,
  run(edit, { road: kept, with: other }) {
    if (kept === other) throw new Refusal('A road cannot be merged with itself.')
    for (const road of [kept, other].map((each) => soundRoad(edit, each))) {
      if (road.junction !== undefined) throw new Refusal(`Road ${road.id} lies inside junction ${road.junction}.`)
      if (road.lateral.surface || road.temporary)
        throw new Refusal(
          `Road ${road.id} has a ${road.temporary ? 'temporary lane layer' : 'crossSectionSurface'}, which cannot be merged.`,
        )
    }
    const end = ENDS.findLast((each) => linkedEnd(edit, { road: kept, end: each })?.road === other)
    if (!end) throw new Refusal(`Road ${kept} is not linked to road ${other}.`)
    if (linkedEnd(edit, { road: kept, end })!.end === end) reverseRoad(edit, other)
    const [first, second] = (end === 'end' ? [kept, other] : [other, kept]).map((each) => edit.road(each)) as [
      Road,
      Road,
    ]
    if (first.rule !== second.rule) throw new Refusal('Traffic keeps to different sides on the two roads.')
    const [a, b] = [referencePose(first, first.length), referencePose(second, 0)]
    if (apart(a, b) > GAP || Math.abs(wrapAngle(a.hdg - b.hdg)) > KINK)
      throw new Refusal(
        `The reference lines miss each other by ${apart(a, b).toFixed(3)} m and ${Math.abs(wrapAngle(a.hdg - b.hdg)).toFixed(3)} rad.`,
      )

    const absorbed = edit.block({ element: 'road', id: second.id })
    refuseOthersBetween(edit, first, second)
    edit.pending.heirs.set(absorbed.key, edit.block({ element: 'road', id: first.id }).key)
    reworkRoad(edit, first.id, (road) => {
      append(road, readRoad(detachedWithComments(absorbed.text, second.node)))
      if (kept === second.id) put(road.node, { name: second.node.attrs.name })
    })
    edit.remove(edit.block({ element: 'road', id: second.id }))
    reworkReferences(edit, 'road', [second.id], (reference) => {
      put(reference.node, { [reference.attribute]: first.id })
      remapStations(reference, (s) => s + first.length)
    })
    renameBlock(edit, 'road', first.id, kept)
  },
})

/** A link to one of the ends that vanish would come to mean a far end. */
function refuseOthersBetween(edit: Edit, first: Road, second: Road): void {
  for (const [road, end, partner] of [
    [first, 'end', second],
    [second, 'start', first],
  ] as const) {
    reworkReferences(edit, 'road', [road.id], (reference, root) => {
      if ((root.name !== 'road' || root.attrs.id !== partner.id) && endNamed(edit, road, reference, root) === end)
        throw new Refusal(
          `The ${end} of road ${road.id} is also named by ${root.name} ${root.attrs.id}. Unlink that first.`,
        )
    })
  }
}

function append(road: Road, next: Road): void {
  const { node, length } = road
  endRepeats(road)
  const later = (s: number): number => s + length
  put(node, { length: later(next.length) })
  drop(child(node, 'link'), ({ name }) => name === 'successor')
  if (next.links.end) ensure(node, 'link').children.push(next.links.end.node)
  child(node, 'planView')!.children.push(...next.geometries.map((each) => put(each.node, { s: later(each.s) })))

  appendRun(node, next.node, 'type', 's', length)
  const runs = {
    elevation: 'elevationProfile',
    superelevation: 'lateralProfile',
    crossfall: 'lateralProfile',
    laneOffset: 'lanes',
  }
  for (const [name, holder] of Object.entries(runs)) {
    const theirs = child(next.node, holder)
    if (child(node, holder) || child(theirs, name)) appendRun(ensure(node, holder), theirs, name, 's', length)
  }
  appendShapes(road, next)

  const lanes = child(node, 'lanes')!
  for (const each of [lanes, child(next.node, 'lanes')!]) completeSections(each)
  lanes.children.push(...next.sections.map((each) => put(each.node, { s: later(each.s) })))
  const [before, after] = reread(road).sections.slice(road.sections.length - 1)
  // Lanes with user data of their own stay apart, so that it goes on describing the same stretch.
  const described = (section: LaneSection): string => JSON.stringify(notesIn(section.node).map(noteKey))
  if (continuesAs(before!, after!) && described(before!) === described(after!)) absorbSection(lanes, before!, after!)

  for (const name of ['objects', 'signals', 'surface', 'railroad']) {
    const group = child(next.node, name)
    if (!group?.children.length) continue
    walk(group, (each) => {
      if (each.name === 'CRG' && 'sStart' in each.attrs && each.attrs.mode !== 'global')
        put(each, { sOffset: later(numberOf(each, 'sOffset') || 0) })
      // These name a road, and move with the other references.
      if (!['positionRoad', 'mainTrack', 'sideTrack'].includes(each.name)) remap(each, ['s', 'sStart', 'sEnd'], later)
    })
    ensure(node, name).children.push(...group.children)
  }
  node.children.push(...newNotes(node, next.node))
}

/** Shapes blend from one profile to the next, so each part needs its own where the two meet. */
function appendShapes({ node, length, lateral }: Road, next: Road): void {
  const [last, theirs] = [lateral.shapes.at(-1), next.lateral.shapes]
  if (!last && !theirs.length) return
  const { children: records } = ensure(node, 'lateralProfile')
  const flat = (s: number): void =>
    void records.push(element('shape', { s, t: (last ?? theirs[0]!).records[0]!.s, a: 0, b: 0, c: 0, d: 0 }))
  for (const record of last && last.s < length + NEAR_S ? last.records : []) {
    if (last!.s > length - HAIR) put(record.node, { s: length - HAIR })
    else records.push(put(detached(record.node), { s: length - HAIR }))
  }
  if (last && !(theirs[0] && theirs[0].s < HAIR)) flat(length)
  if (last && theirs[0] && theirs[0].s > 2 * HAIR) flat(length + theirs[0].s - HAIR)
  for (const { s, records: profile } of theirs)
    records.push(...profile.map((each) => put(each.node, { s: s + length })))
}
