import { lanesOf } from '../../model/lanes'
import { wayOf, type Leg } from '../../traffic/leg'
import type { Format } from '../format'
import { encoded, jsonWithList, short } from '../text'
import { Lanes, SETTINGS, VERSION } from './lanes'

export const laneGraph: Format = {
  extension: 'json',
  label: 'Lane Graph',
  settings: SETTINGS,
  write(scene) {
    const { axes, origin } = scene.frame
    const head = { format: 'lanewright-lane-graph', version: VERSION, axes, origin }
    return [{ name: scene.fileName, chunks: encoded(jsonWithList(head, 'lanes', entries(new Lanes(scene)))) }]
  },
}

function* entries(lanes: Lanes): Generator<object> {
  const { graph, ids } = lanes
  const exitsOf = (leg: Leg): ReturnType<typeof graph.exitsOf> => graph.exitsOf(leg).filter((exit) => ids.has(exit.leg))
  const predecessors = new Map([...ids.keys()].map((leg) => [leg, new Set<number>()]))
  for (const [leg, id] of ids) for (const exit of exitsOf(leg)) predecessors.get(exit.leg)!.add(id)

  for (const [leg, id] of ids) {
    const { road, section, lane } = leg
    const course = lanes.courseOf(leg)
    const points = lanes.pointsOf(course)
    yield {
      id,
      road: road.id,
      junction: road.junction ?? null,
      section: section.index,
      lane: lane.id,
      type: lane.type,
      direction: wayOf(leg),
      open: leg.open,
      length: points.at(-1)!.distance,
      successors: exitsOf(leg).map((exit) => ({ id: ids.get(exit.leg), leave: short(exit.at), enter: short(exit.s) })),
      predecessors: [...predecessors.get(leg)!],
      left: neighbour(lanes, leg, -1),
      right: neighbour(lanes, leg, 1),
      points,
      beziers: course
        .beziers()
        .map((controls) => Object.fromEntries(controls.map((point, i) => [`p${i}`, lanes.place(point)]))),
    }
  }
}

/** The lane that runs the same way on the driver's left (-1) or right (1). */
function neighbour({ graph, ids }: Lanes, leg: Leg, side: -1 | 1): object | null {
  const across = lanesOf(leg.section)
  const lane = across[across.indexOf(leg.lane) + side * wayOf(leg)]
  const other = graph
    .legsOf(leg.key)
    .find((each) => each.lane === lane && each.section === leg.section && each.towards === leg.towards)
  if (!other) return null
  const changes = graph.changesOf(leg).filter((change) => change.leg === other)
  return { id: ids.get(other), changes: changes.map(({ from, to }) => ({ from: short(from), to: short(to) })) }
}
