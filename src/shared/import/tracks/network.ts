// From stretches that share points to the lines that run from one junction or free end to the next.
import { pushTo } from '../../lists'
import { reachOf, type Probe } from './meetings'
import { lengthAlong } from './track'

export interface Chain {
  /** A closed one ends with the probe that it begins with. */
  probes: Probe[]
  meetsOthers: boolean
}

export function chainsOf(stretches: Probe[][]): Chain[] {
  const nodes = new Set(stretches.flatMap((stretch) => [stretch[0]!, stretch.at(-1)!]))
  const edges = stretches.flatMap((stretch) => cutAt(stretch, nodes)).map(withoutTurningLoop)
  const degrees = endsOf(edges)
  // A line that overshoots the one that it meets leaves a stub.
  const isStub = (edge: Probe[]): boolean => {
    const [least, most] = [edge[0]!, edge.at(-1)!].map((end) => degrees.get(end)!.length).sort((a, b) => a - b)
    return least === 1 && most! > 2 && lengthAlong(edge) < 1.25 * reachOf(edge[0]!.track)
  }
  const kept = edges.filter((edge) => edge.length > 1 && !isStub(edge))
  const ends = endsOf(kept)
  const left = new Set(kept)
  /** Carries a line on through every node at which just one other goes on. */
  const extended = (line: Probe[]): Probe[] => {
    for (;;) {
      const end = line.at(-1)!
      const next = ends.get(end)!.length === 2 ? ends.get(end)!.find((edge) => left.has(edge)) : undefined
      if (!next) return line
      left.delete(next)
      end.isGiven = true
      for (const probe of (next[0] === end ? next : next.toReversed()).slice(1)) line.push(probe)
    }
  }
  const chains: Chain[] = []
  for (const edge of left) {
    left.delete(edge)
    const probes = extended(extended([...edge]).reverse()).reverse()
    chains.push({ probes, meetsOthers: [probes[0]!, probes.at(-1)!].some((end) => ends.get(end)!.length > 2) })
  }
  return chains
}

function endsOf(edges: Probe[][]): Map<Probe, Probe[][]> {
  const ends = new Map<Probe, Probe[][]>()
  for (const edge of edges) if (edge.length > 1) for (const end of [edge[0]!, edge.at(-1)!]) pushTo(ends, end, edge)
  return ends
}

function cutAt(stretch: Probe[], nodes: Set<Probe>): Probe[][] {
  const edges = [[stretch[0]!]]
  stretch.slice(1).forEach((probe, i) => {
    edges.at(-1)!.push(probe)
    if (nodes.has(probe) && i < stretch.length - 2) edges.push([probe])
  })
  return edges
}

/** Where a track turns round and comes back, it leaves a small loop. The road ends where the turn begins. */
function withoutTurningLoop(edge: Probe[]): Probe[] {
  const [node] = edge
  if (node !== edge.at(-1) || lengthAlong(edge) > 5 * reachOf(node!.track)) return edge
  const turning = edge.findIndex(({ hdg }) => Math.cos(hdg - node!.hdg) < 0.9)
  return edge.slice(0, turning + 1)
}
