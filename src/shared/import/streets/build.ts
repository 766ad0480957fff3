// From a graph of centre lines to roads and junctions. All is planned on plain data, and the map is written once.
import type { MapDocument } from '../../document/document'
import { groupedBy } from '../../lists'
import type { BuildContext } from '../importer'
import { chainsOf, distinctNodes } from './chains'
import { controlsOf } from './controls'
import { mergeCrossings } from './crossings'
import type { StreetGraph } from './graph'
import { Ground } from './ground'
import { layerHeights } from './heights'
import { fitChains, splitAtCorners } from './lines'
import { measuredHeights } from './measured-heights'
import { partNeighbours } from './neighbours'
import { guessedOverpasses, lostStreets, unkeptRestrictions } from './omissions'
import { planCrossings } from './plan'
import { Setbacks } from './setbacks'
import { crossingsOf, streetsOf } from './street'
import { stubsFor } from './stubs'
import { writeNetwork } from './write'

/** The shares of the work that are done when the lines are fitted, and when the junctions are planned. */
const [FITTED, PLANNED] = [0.25, 0.5]

/** The context's map, which must have no roads yet, with the graph's streets. */
export function buildStreets(context: BuildContext, graph: StreetGraph): MapDocument {
  const { rule } = context
  // Places are given as nodes and the like, which must not leave the builder.
  const note: BuildContext['note'] = ({ message, at }) => context.note({ message, at: at && { x: at.x, y: at.y } })
  const stage = (from: number, to: number): BuildContext => ({
    ...context,
    note,
    progress: (share) => context.progress(from + (to - from) * share),
  })
  const heirOf = distinctNodes(graph.ways)
  const chains = chainsOf(graph.ways, heirOf, rule, note).flatMap(splitAtCorners)
  const streets = streetsOf(fitChains([...chains, ...stubsFor(chains, rule)], stage(0, FITTED)), rule)
  if (!streets.length) return context.doc

  const ground = new Ground(streets)
  mergeCrossings(streets)
  const setbacks = new Setbacks(ground)
  setbacks.settle(crossingsOf(streets))
  const overpasses = partNeighbours(streets, ground)
  const restrictions = (graph.restrictions ?? []).map((each) => ({ ...each, node: heirOf(each.node) }))
  const byFirstWay = groupedBy(restrictions, ({ ways }) => ways[0])
  const plans = planCrossings(crossingsOf(streets), setbacks, byFirstWay, stage(FITTED, PLANNED))
  for (const each of [
    lostStreets(streets, plans),
    guessedOverpasses(overpasses),
    unkeptRestrictions(streets, restrictions),
  ].flat())
    note(each)

  const heights = layerHeights(streets, ground, overpasses, note)
  return writeNetwork(stage(PLANNED, 1), {
    ...graph,
    ...controlsOf(streets, plans, note),
    streets,
    ground,
    plans,
    elevationOf: (street) => measuredHeights(street) ?? heights.get(street) ?? [],
  })
}
