// How findings name things, and point at them.
import type { Place, Point } from '../../finding'
import { distance } from '../../geometry/vector'
import { LINK_AT } from '../../model/end'
import { laneEndCentre } from '../../network/lane-end'
import type { LinkedConnection, LinkedRoadEnd } from '../../network/network'
import { step } from '../../xml/path'

export { capitalised, degrees, metres } from '../words'

const LONGEST_LIST = 5

/** "1, 2 and 3" */
export function listOf(items: readonly (string | number)[]): string {
  const shown =
    items.length > LONGEST_LIST
      ? [...items.slice(0, LONGEST_LIST - 1), `${items.length - LONGEST_LIST + 1} more`]
      : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`
}

/** "road 1" or "roads 1 and 2" */
export function several(noun: string, items: readonly (string | number)[]): string {
  return `${noun}${items.length === 1 ? '' : 's'} ${listOf(items)}`
}

export function endName({ road, end }: LinkedRoadEnd): string {
  return `the ${end} of road ${road.id}`
}

export function connectionName({ junction, id }: LinkedConnection): string {
  return `connection ${id} of junction ${junction.id}`
}

/** The link at this end. Where there is none, the mark falls on what would hold it. */
export function linkPlace({ key, end, link }: LinkedRoadEnd, attribute: string = 'elementId'): Place {
  return link ? { key, path: `link/${LINK_AT[end]}`, attribute } : { key, path: 'link' }
}

export function connectionPlace({ key, index }: LinkedConnection, attribute?: string): Place {
  return { key, path: step('connection', index), attribute }
}

/** Where an end is, and another. Of two that differ in their lanes, the nearest lanes, so that no false gap is drawn. */
export function pointsOf(roadEnd: LinkedRoadEnd | undefined, other?: LinkedRoadEnd): Point[] {
  if (!roadEnd?.lanes.length || !other?.lanes.length || roadEnd.lanes.length === other.lanes.length)
    return middlesOf(roadEnd, other)
  const pairs = roadEnd.lanes.flatMap((a) =>
    other.lanes.map((b): [Point, Point] => [laneEndCentre(a), laneEndCentre(b)]),
  )
  return pairs.reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best))
}

function middlesOf(...ends: (LinkedRoadEnd | undefined)[]): Point[] {
  return ends.flatMap((end): Point[] => {
    const middle = end?.lanes[end.lanes.length >> 1]
    return middle
      ? [end.lanes.length % 2 ? laneEndCentre(middle) : middle[middle.lane < 0 ? 'inner' : 'outer']]
      : end?.pose
        ? [end.pose.point]
        : []
  })
}

export function roadsOf(...ends: ({ road: { id: string } } | undefined)[]): string[] {
  return [...new Set(ends.flatMap((end) => (end ? [end.road.id] : [])))]
}
