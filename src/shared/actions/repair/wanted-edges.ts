// Where the edges of a lane section must lie at one of its ends, for its lanes to meet those that they are linked to.
import type { LaneEdges } from '../../geometry/lane-edges'
import type { LanePair } from './contact'

/** Lanes that should meet as a whole: the places of their two outer edges, and the t that those should have. */
interface Demand {
  edges: [left: number, right: number]
  wanted: [left: number, right: number]
  driven: boolean
  /** Metres that the worse edge must move. */
  miss: number
}

/** Metres. */
const [SAME_T, NEGLIGIBLE] = [5e-3, 0.1]

/** The t of every edge, from left to right. A lane's left edge has the same place in this list as the lane has in its own. */
export function edgesOf(lanes: LaneEdges[]): number[] {
  const sides = lanes.map(({ lane, inner, outer }) => (lane.id > 0 ? [outer, inner] : [inner, outer]))
  return [...sides.map(([left]) => left!), ...sides.slice(-1).map(([, right]) => right!)]
}

/**
 * `across` turns a t of the other side into one of this side. With `whole`, the parts of a lane that splits must together
 * be as wide as it is; otherwise it is enough that one of them is.
 */
export function wantedEdges(
  lanes: LaneEdges[],
  pairs: LanePair[],
  across: (t: number) => number,
  whole: boolean,
): number[] {
  const now = edgesOf(lanes)
  const demandOf = (group: LanePair[]): Demand => {
    const places = group.map(({ own }) => lanes.indexOf(own))
    const ts = group.flatMap(({ other }) => [across(other.inner), across(other.outer)])
    const edges: Demand['edges'] = [Math.min(...places), Math.max(...places) + 1]
    const wanted: Demand['wanted'] = [Math.max(...ts), Math.min(...ts)]
    const miss = Math.max(...edges.map((edge, i) => Math.abs(wanted[i]! - now[edge]!)))
    return { edges, wanted, miss, driven: group.some(({ driven }) => driven) }
  }
  const byMiss = (a: Demand, b: Demand): number => a.miss - b.miss
  const demands = groupsOf(pairs)
    .map((group) => [group, ...(whole ? [] : group.map((pair) => [pair]))].map(demandOf).sort(byMiss)[0]!)
    .sort((a, b) => Number(b.driven) - Number(a.driven) || byMiss(a, b))

  // A verge is not made to fit where that would move the road much further than its driving lanes need.
  const needed = Math.max(0, ...demands.filter(({ driven }) => driven).map(({ miss }) => miss))
  const furthest = needed > NEGLIGIBLE ? needed + NEGLIGIBLE : Infinity
  const fixed = new Map<number, number>()
  const keepsOrder = (edge: number, t: number): boolean =>
    [...fixed].every(([other, u]) => (other > edge || u > t - SAME_T) && (other < edge || u < t + SAME_T))
  for (const { edges, wanted, miss } of demands) {
    if (miss > furthest || !edges.every((edge, i) => keepsOrder(edge, wanted[i]!))) continue
    edges.forEach((edge, i) => fixed.has(edge) || fixed.set(edge, wanted[i]!))
  }
  return now.map((_, edge) => fixed.get(edge) ?? following(now, fixed, edge))
}

/** Pairs that share a lane belong together. */
function groupsOf(pairs: LanePair[]): LanePair[][] {
  return pairs.reduce<LanePair[][]>((groups, pair) => {
    const isKin = (group: LanePair[]): boolean =>
      group.some(({ own, other }) => own === pair.own || other === pair.other)
    return [...groups.filter((group) => !isKin(group)), [...groups.filter(isKin).flat(), pair]]
  }, [])
}

/** Lanes beyond the last fixed edge keep their widths. Those between two share the room in proportion. */
function following(now: number[], fixed: Map<number, number>, edge: number): number {
  const places = [...fixed.keys()].sort((a, b) => a - b)
  const [left, right] = [places.findLast((each) => each < edge), places.find((each) => each > edge)]
  if (left === undefined || right === undefined) {
    const nearest = left ?? right
    return now[edge]! + (nearest === undefined ? 0 : fixed.get(nearest)! - now[nearest]!)
  }
  const share = (now[left]! - now[edge]!) / (now[left]! - now[right]!) || 0
  return fixed.get(left)! + share * (fixed.get(right)! - fixed.get(left)!)
}
