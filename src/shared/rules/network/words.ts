// How findings name things, and point at them.
import type { Place, Point } from '../../finding'
import { distance } from '../../geometry/vector'
import { LINK_AT } from '../../model/end'
import { mouthCentre } from '../../network/mouth'
import type { Listing, Tip } from '../../network/network'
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

export function tipName({ road, end }: Tip): string {
  return `the ${end} of road ${road.id}`
}

export function connectionName({ junction, connection }: Listing): string {
  return `connection ${connection.id} of junction ${junction.id}`
}

/** The link at this end. Where there is none, the mark falls on what would hold it. */
export function linkPlace({ key, end, link }: Tip, attribute: string = 'elementId'): Place {
  return link ? { key, path: `link/${LINK_AT[end]}`, attribute } : { key, path: 'link' }
}

export function connectionPlace({ key, connection }: Listing, attribute?: string): Place {
  return { key, path: step('connection', connection.index), attribute }
}

/** Where an end is, and another. Of two that differ in their lanes, the nearest lanes, so that no false gap is drawn. */
export function pointsOf(tip: Tip | undefined, other?: Tip): Point[] {
  if (!tip?.mouths.length || !other?.mouths.length || tip.mouths.length === other.mouths.length)
    return middlesOf(tip, other)
  const pairs = tip.mouths.flatMap((a) => other.mouths.map((b): [Point, Point] => [mouthCentre(a), mouthCentre(b)]))
  return pairs.reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best))
}

function middlesOf(...ends: (Tip | undefined)[]): Point[] {
  return ends.flatMap((end): Point[] => {
    const middle = end?.mouths[end.mouths.length >> 1]
    return middle
      ? [end.mouths.length % 2 ? mouthCentre(middle) : middle[middle.lane < 0 ? 'inner' : 'outer']]
      : end?.pose
        ? [end.pose.point]
        : []
  })
}

export function roadsOf(...ends: ({ road: { id: string } } | undefined)[]): string[] {
  return [...new Set(ends.flatMap((end) => (end ? [end.road.id] : [])))]
}
