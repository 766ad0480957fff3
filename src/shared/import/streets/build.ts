// From a graph of centre lines to roads and junctions. All is planned on plain data, and the map is written once.
import { Edit } from '../../actions/edit'
import { inSchemaOrder } from '../../actions/schema-order'
import { blocksById, positionOfKey, type MapDocument } from '../../document/document'
import { styleOf } from '../../document/style'
import { groupedBy, pushTo } from '../../lists'
import { ENDS } from '../../model/end'
import { element, type XmlNode } from '../../xml/node'
import { writeElement } from '../../xml/write'
import type { BuildContext } from '../importer'
import { addBuildings } from './buildings'
import { chainsOf, distinctNodes } from './chains'
import { controlsOf, type Stop } from './controls'
import { mergeCrossings } from './crossings'
import { furnished } from './furnish'
import type { StreetGraph } from './graph'
import { Ground } from './ground'
import { layerHeights } from './heights'
import { junctionElements } from './junction-roads'
import { fitChains } from './lines'
import { measuredHeights } from './measured-heights'
import { partNeighbours } from './neighbours'
import { omissions } from './omissions'
import { planCrossings, type Plan } from './plan'
import { roundaboutGroups } from './roundabouts'
import { Setbacks } from './setbacks'
import { crossingsOf, streetsOf, type Crossing, type Street, type StreetEnd } from './street'
import { stubsFor } from './stubs'
import { streetRoads, type StreetRoad, type Writing } from './street-road'

/** The shares of the work that are done when the lines are fitted, and when the junctions are planned. */
const [FITTED, PLANNED] = [0.2, 0.4]

/** The context's map, with the graph's streets. */
export function buildStreets(context: BuildContext, graph: StreetGraph): MapDocument {
  const { rule, note, progress } = context
  const heirOf = distinctNodes(graph.ways)
  const chains = chainsOf(graph.ways, heirOf, rule)
  const fitted = fitChains([...chains, ...stubsFor(chains, rule)], context.tolerance, (share) =>
    progress(FITTED * share),
  )
  const streets = streetsOf(fitted, rule)
  if (!streets.length) return context.doc
  const ground = new Ground(streets)
  mergeCrossings(streets)
  const setbacks = new Setbacks(ground)
  setbacks.settle(crossingsOf(streets))
  const overpasses = partNeighbours(streets, ground)
  const restrictions = (graph.restrictions ?? []).map((each) => ({ ...each, node: heirOf(each.node) }))
  const byFirstWay = groupedBy(restrictions, ({ ways }) => ways[0])
  const plans = planCrossings(crossingsOf(streets), setbacks, byFirstWay, (share) =>
    progress(FITTED + (PLANNED - FITTED) * share),
  )
  omissions(streets, plans, overpasses, restrictions).forEach((each) => note(each))
  const heights = layerHeights(streets, ground, overpasses, note)

  let lastId = 0
  const { revision } = new Edit(context.doc)
  const writing: Writing = { revision, country: context.country, idCode: graph.idCode, nextId: () => String(++lastId) }
  const junctionIds = new Map([...plans.keys()].map((crossing) => [crossing, writing.nextId()]))
  const roads = new Map<Street, StreetRoad[]>()
  for (const street of streets.filter(({ inside }) => !inside)) {
    const [start, end] = ENDS.map((each) =>
      isArm(street.ends[each], plans) ? junctionIds.get(street.ends[each].crossing) : undefined,
    )
    roads.set(
      street,
      streetRoads(street, { start, end }, measuredHeights(street) ?? heights.get(street) ?? [], writing),
    )
  }
  addBuildings(graph.buildings ?? [], ground, roads, writing)
  return written(context, elementsOf(context, streets, roads, plans, junctionIds, writing), revision)
}

const isArm = (end: StreetEnd, plans: Map<Crossing, Plan>): boolean =>
  !!plans.get(end.crossing)?.movements.some(({ route }) => route.from === end || route.to === end)

/** In the order of the schema. They are made as they are written, since trees take far more room than their text. */
function* elementsOf(
  { doc, progress }: BuildContext,
  streets: Street[],
  roads: Map<Street, StreetRoad[]>,
  plans: Map<Crossing, Plan>,
  junctionIds: Map<Crossing, string>,
  writing: Writing,
): Generator<XmlNode> {
  let done = 0
  const step = (): void => progress(PLANNED + ((1 - PLANNED) * done++) / (roads.size + plans.size))
  const { stops, crosswalks, phases } = controlsOf(streets, plans)
  const signals = new Map<Stop, string>()
  for (const [street, own] of roads) {
    step()
    for (const road of own)
      yield furnished(road, stops.get(street) ?? [], crosswalks.get(street) ?? [], signals, doc, writing)
  }
  const junctions = new Map<Crossing, XmlNode>()
  const roadAt = ({ street, end }: StreetEnd): StreetRoad => roads.get(street)!.at(end === 'start' ? 0 : -1)!
  for (const [crossing, plan] of plans) {
    step()
    const made = junctionElements(crossing, junctionIds.get(crossing)!, plan, roadAt, writing)
    junctions.set(crossing, made.junction)
    yield* made.roads
  }
  const timed = new Map<Crossing, string[]>()
  for (const { lights, crossing } of phases) {
    const controls = lights
      .flatMap((light) => signals.get(light) ?? [])
      .map((signalId) => element('control', { signalId }))
    if (!controls.length) continue
    const id = writing.nextId()
    if (crossing) pushTo(timed, crossing, id)
    yield element('controller', { id }, controls)
  }
  for (const [crossing, junction] of junctions) {
    junction.children.push(
      ...(timed.get(crossing) ?? []).map((id, sequence) => element('controller', { id, sequence })),
    )
    yield junction
  }
  yield* roundaboutGroups(streets, junctionIds, writing)
}

function written({ doc }: BuildContext, elements: Iterable<XmlNode>, revision: number): MapDocument {
  const [header] = blocksById(doc, 'header')
  const style = styleOf(doc, positionOfKey(doc, header!.key))
  const texts: string[] = []
  for (const node of elements) texts.push(writeElement(inSchemaOrder(node, undefined, revision), style, style.indent))
  const edit = new Edit(doc)
  if (texts.length) edit.addText(texts.join(style.newline + style.indent), header!)
  return edit.doc
}
