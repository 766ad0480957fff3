// Lane links by kind and order, for ends whose lanes do not line up yet.
import { drivesTowards, isDrivable } from '../../model/lanes'
import { ENDS, type RoadEnd } from '../../model/end'
import type { Edit } from '../edit'
import { sectionEndOf, sideAt } from './section-end'
import type { Pair } from './match-lanes'
import { writeEnd } from '../references/write-links'
import { alignTypes } from '../records/align-types'

/** Links two ends both ways. False if no lane could be paired. */
export function linkByKind(edit: Edit, a: RoadEnd, b: RoadEnd): boolean {
  const pairs = pairByKind(edit, a, b)
  writeEnd(edit, a, b, pairs)
  writeEnd(
    edit,
    b,
    a,
    pairs.map(([own, other]): Pair => [other, own]),
  )
  return pairs.length > 0
}

/** Where roads that have all been given new lanes meet each other, or a ring meets itself, links those lanes. */
export function linkAmong(edit: Edit, ids: string[]): void {
  for (const road of ids) {
    for (const end of ENDS) {
      const { links, junction } = edit.road(road)
      const { elementType, elementId = '', contactPoint } = links[end] ?? {}
      if (junction !== undefined || elementType !== 'road' || !contactPoint || !ids.includes(elementId)) continue
      const back = edit.road(elementId).links[contactPoint]
      if (back?.elementType === 'road' && back.elementId === road && back.contactPoint === end)
        linkByKind(edit, { road, end }, { road: elementId, end: contactPoint })
    }
  }
}

function pairByKind(edit: Edit, a: RoadEnd, b: RoadEnd): Pair[] {
  const flip = a.end === b.end ? -1 : 1
  const outward = ({ road: id, end }: RoadEnd, sign: number): { id: number; type: string; arrives: boolean }[] => {
    const road = edit.road(id)
    return sectionEndOf(road, sideAt(id, end))
      .lanes.filter(({ lane, open }) => open && lane.id * sign > 0)
      .map(({ lane }) => ({ id: lane.id, type: lane.type, arrives: drivesTowards(lane, road.rule, end) }))
      .sort((p, q) => sign * (p.id - q.id))
  }
  return [1, -1].flatMap((sign) => {
    const [ours, theirs] = [outward(a, sign), outward(b, sign * flip)]
    return alignTypes(
      ours.map(({ type }) => type),
      theirs.map(({ type }) => type),
    )
      .filter(([i, j]) => !isDrivable(ours[i]!.type) || ours[i]!.arrives !== theirs[j]!.arrives)
      .map(([i, j]): Pair => [ours[i]!.id, theirs[j]!.id])
  })
}
