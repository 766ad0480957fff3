// A road whose direction changes with the hour is built for one direction. Its ways may be drawn in either.
import { pushTo } from '../../lists'
import type { OsmData, OsmWay } from './data'

/** The reversible ways that must be turned round, to run as those do that they meet. */
export function againstTheRest({ ways, positions }: OsmData): Set<OsmWay> {
  const reversible = [...ways.values()].filter(({ tags }) => tags.get('oneway') === 'reversible')
  const atNode = new Map<number, OsmWay[]>()
  for (const way of reversible) for (const ref of way.refs) pushTo(atNode, ref, way)
  const courseAt = ({ refs }: OsmWay, ref: number): number[] => {
    const at = refs.indexOf(ref)
    const [a, b] = [refs[at - 1] ?? ref, refs[at + 1] ?? ref].map(
      (each) => positions.get(each) ?? positions.get(ref) ?? [0, 0],
    )
    return [b![0] - a![0], b![1] - a![1]]
  }
  const [seen, reversed] = [new Set<OsmWay>(), new Set<OsmWay>()]
  for (const first of reversible) {
    const group = seen.has(first) ? [] : [first]
    seen.add(first)
    for (const way of group) {
      for (const ref of way.refs) {
        for (const other of atNode.get(ref)!.filter((each) => !seen.has(each))) {
          const [a, b] = [courseAt(way, ref), courseAt(other, ref)]
          if (a[0]! * b[0]! + a[1]! * b[1]! < 0 !== reversed.has(way)) reversed.add(other)
          seen.add(other)
          group.push(other)
        }
      }
    }
  }
  return reversed
}
