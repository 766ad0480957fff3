// Data often ends on the very node where two carriageways join. They get a few metres of the street that they become.
import { ahead, bearing } from '../../geometry/polygon'
import { groupedBy } from '../../lists'
import type { TrafficRule } from '../../model/lane-direction'
import { carries, sectionAlong, turnedChain, type Leg } from './chains'
import type { Way } from './graph'

/** Metres. */
const STUB = 12
/** The cosine of the angle within which streets join, and do not just meet. */
const JOINING = 0.7

export function stubsFor(chains: Leg[][], rule: TrafficRule): Leg[][] {
  const lastLegs = chains.flatMap((chain) => [chain.at(-1)!, ...turnedChain(chain.slice(0, 1))])
  return [...groupedBy(lastLegs, ({ to }) => to)].flatMap(([node, legs]): Leg[][] => {
    const [main] = legs.sort((a, b) => (b.way.rank ?? 0) - (a.way.rank ?? 0)) as [Leg]
    const hdg = bearing(main.from, node)
    const [arriving, leaving] = [true, false].map((along) =>
      legs.filter((leg) => carries(sectionAlong(leg), rule, along)),
    )
    const isJoin = legs.every(
      (leg) => arriving!.includes(leg) !== leaving!.includes(leg) && Math.cos(bearing(leg.from, node) - hdg) > JOINING,
    )
    if (legs.length < 2 || !isJoin) return []
    const [onward, back] = [arriving![0], leaving![0]].map((leg) => sectionAlong(leg ?? main))
    const [left, right] = rule === 'RHT' ? [back!.left, onward!.right] : [onward!.left, back!.right]
    const { x, y } = ahead({ ...node, hdg }, STUB)
    const to = { x, y, z: node.z }
    const way: Way = {
      ...main.way,
      id: undefined,
      arrows: undefined,
      nodes: [node, to],
      section: { ...onward!, left, right },
    }
    const stub = [{ way, reversed: false, from: node, to }]
    return [arriving!.length ? stub : turnedChain(stub)]
  })
}
