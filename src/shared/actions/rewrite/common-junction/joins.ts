// Road ends that touch with no connecting road between them. Of each two, one gives up a piece to become that road.
import { groupedBy } from '../../../lists'
import { opposite, type RoadEnd } from '../../../model/end'
import { Refusal } from '../../../refusal'
import { splitRoad } from '../../cut/split-road'
import type { Edit } from '../../edit'
import { writeEnd } from '../../references/write-links'
import { bareCopy, enclose, listPieces, PIECE_LENGTH, type Pairs } from './connecting-roads'
import { LARGEST_SHARE, sharedLengths } from './shared-ground'

export interface Join {
  from: RoadEnd
  to: RoadEnd
  /** A lane of `from`, and one of `to`. */
  pairs: Pairs
  /** Metres for which the lanes are said to share their room with others. */
  overlap?: number
}

export const nameOf = ({ road, end }: RoadEnd): string => `${end} of road ${road}`

export const turned = (join: Join): Join => ({
  ...join,
  from: join.to,
  to: join.from,
  pairs: join.pairs.map(([a, b]) => [b, a]),
})

/** The joins at each place where ends meet, turned so that all lead from its narrower side to the one with more ends. */
export function byPlace(joins: Join[]): Join[][] {
  const leaving = groupedBy([...joins, ...joins.map(turned)], ({ from }) => nameOf(from))
  const sides = new Map<string, boolean>()
  return joins.flatMap(({ from: first }) => {
    if (sides.has(nameOf(first))) return []
    const ends = [nameOf(first)]
    sides.set(nameOf(first), true)
    for (const end of ends) {
      for (const other of leaving.get(end)!.map(({ to }) => nameOf(to))) {
        if (sides.get(other) === sides.get(end))
          throw new Refusal(`The ${end} and the ${other} are joined, but lie on one side of their junction.`)
        if (!sides.has(other)) ends.push(other)
        sides.set(other, !sides.get(end))
      }
    }
    const [near, far] = [ends.filter((end) => sides.get(end)), ends.filter((end) => !sides.get(end))]
    return [(near.length <= far.length ? near : far).flatMap((end) => leaving.get(end)!)]
  })
}

/** Cuts a piece off the `to` end of each join, and makes it a connecting road. The roads keep their ids. */
export function bridge(edit: Edit, junction: string, joins: Join[], nextId: () => string): void {
  const branches = [...groupedBy(joins, ({ to }) => nameOf(to)).values()]
  const shared = sharedLengths(
    edit,
    branches.map(([first]) => first!.to),
  )
  const pieces = branches.flatMap((sharing, k) => {
    const { to } = sharing[0]!
    const overlap = Math.max(shared[k]!, ...sharing.map((join) => join.overlap ?? 0))
    const piece = splitRoad(edit, to.road, cutStation(edit, to, overlap), nextId(), to.end)
    enclose(edit, junction, piece, [opposite(to.end)])
    return sharing.map(({ from, pairs }, i) => {
      // A connecting road leads to one arm, so an end that is joined to several needs its piece once for each.
      const id = i ? bareCopy(edit, piece, nextId()) : piece
      writeEnd(
        edit,
        { road: id, end: to.end },
        from,
        pairs.map(([a, b]) => [b, a]),
      )
      writeEnd(edit, from, { junction })
      return { id, cutFrom: to.road }
    })
  })
  listPieces(edit, junction, pieces)
}

/** It leaves room for a cut at the other end, and takes a section boundary nearby so as to leave no sliver. */
function cutStation(edit: Edit, { road, end }: RoadEnd, overlap: number): number {
  const { length, sections } = edit.road(road)
  const reach = Math.max(Math.min(PIECE_LENGTH, length / 3), Math.min(overlap, LARGEST_SHARE * length))
  const s = end === 'start' ? reach : length - reach
  return sections.find((section) => Math.abs(section.s - s) < Math.min(reach, PIECE_LENGTH) / 4)?.s ?? s
}
