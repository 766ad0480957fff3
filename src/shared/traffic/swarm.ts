import { blocksNamed } from '../document/document'
import { Car } from './car'
import { centreAt } from './centre-line'
import type { LaneGraph } from './lane-graph'

/** Metres. */
const CAR_WIDTH = 1.8
/** A map may have few lanes that a car fits on, or none. */
const TRIES = 50

/** A wandering car on a lane taken at random, where one is found. */
export function carAnywhere(
  graph: LaneGraph,
  random: () => number,
  roads = blocksNamed(graph.doc, 'road'),
): Car | undefined {
  const any = <T>(list: T[]): T | undefined => list[Math.floor(random() * list.length)]
  for (let i = 0; i < TRIES && roads.length; i++) {
    const leg = any(graph.legsOf(any(roads)!.key).filter(({ open }) => open))
    // Most roads of a town lie in its junctions, where cars would start in a heap.
    if (leg?.road.junction !== undefined && i < TRIES / 2) continue
    const s = leg ? leg.first + random() * (leg.last - leg.first) : 0
    if (leg && centreAt(leg, s).width >= CAR_WIDTH) return new Car(graph, { leg, s }, random)
  }
  return undefined
}
