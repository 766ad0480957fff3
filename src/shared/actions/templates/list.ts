import type { ActionCall } from '../../finding'
import { ROAD_KINDS } from '../records/cross-section'
import { choice, count, defineTemplate, degrees, metres, revision, traffic, type Template } from './options'
import { carriageway, ruleOf, spokes, street, streetOptions } from './streets'

const armLength = metres('Length', 'The length of each arm', 80, 30, 2000)

const empty = defineTemplate({
  name: 'empty',
  title: 'Empty map',
  help: 'A header and nothing else.',
  options: { revision },
  actions: () => [],
})

const straight = defineTemplate({
  name: 'straight',
  title: 'Straight road',
  help: 'One two-way road that runs east.',
  options: { length: metres('Length', 'The length of the road', 200, 1, 100_000), ...streetOptions('shoulder') },
  actions: (values) => [
    street(
      '1',
      'Main road',
      [
        [0, 0],
        [values.length, 0],
      ],
      values,
    ),
  ],
})

const curve = defineTemplate({
  name: 'curve',
  title: 'Curve',
  help: 'A bend with spirals between two straights.',
  options: {
    radius: metres('Radius', 'The radius of the bend', 80, 25, 5000),
    angle: degrees('Angle', 'How far the road turns', 90, 5, 150),
    turn: choice('Turn', 'The way that the road turns', 'left', { left: 'Left', right: 'Right' }),
    length: metres('Length', 'The length of each straight', 50, 1, 10_000),
    ...streetOptions('shoulder'),
  },
  actions(values) {
    const { radius, length } = values
    const [angle, way] = [(values.angle * Math.PI) / 180, values.turn === 'left' ? 1 : -1]
    const [spiral, curvature] = [(radius * angle) / 4, way / radius]
    const shapes = [
      { length: spiral, curvStart: 0, curvEnd: curvature },
      { length: 3 * spiral, curvature },
      { length: spiral, curvStart: curvature, curvEnd: 0 },
      { length },
    ]
    return [
      street(
        '1',
        'Main road',
        [
          [0, 0],
          [length, 0],
        ],
        values,
      ),
      ...shapes.map((shape, i): ActionCall => ({ action: 'insert-geometry', road: '1', index: i + 1, ...shape })),
    ]
  },
})

function plainJunction(name: string, title: string, help: string, bearings: number[]): Template {
  return defineTemplate({
    name,
    title,
    help,
    options: {
      length: armLength,
      radius: metres('Radius', 'The radius of the kerb at the corners', 7, 4, 30),
      ...streetOptions('pavement'),
    },
    actions(values) {
      const { roads, ends } = spokes(bearings, values.lanes * values.width + values.radius, values.length, values)
      return [...roads, { action: 'create-junction', id: '100', name: title, ends }]
    },
  })
}

const roundabout = defineTemplate({
  name: 'roundabout',
  title: 'Roundabout',
  help: 'A ring with a junction for each arm.',
  options: {
    arms: count('Arms', 'The number of roads that meet', 4, 3, 6),
    radius: metres('Radius', 'The least radius of the island, which grows where the arms need room', 13, 8, 200),
    length: armLength,
    ...streetOptions('pavement'),
  },
  actions(values) {
    const { arms, lanes, width } = values
    const ringWidth = width + 1.5
    // Each junction takes about a road's half width and a kerb's radius, on both sides.
    const needed = (lanes * width + 8) / Math.sin((0.7 * Math.PI) / arms) - 8 - lanes * ringWidth
    const radius = Math.max(values.radius, Math.ceil(needed))
    const bearings = Array.from({ length: arms }, (_, i) => (180 + (360 * i) / arms) % 360)
    const { roads, ends } = spokes(bearings, radius + lanes * ringWidth + 1, values.length, values)
    return [...roads, { action: 'make-roundabout', ends, radius, lanes, width: ringWidth }]
  },
})

const highwayRamp = defineTemplate({
  name: 'highway-ramp',
  title: 'Motorway ramp',
  help: 'A motorway with an entry, an exit or both.',
  options: {
    ramp: choice('Ramp', 'Which ramps there are', 'entry', { entry: 'Entry', exit: 'Exit', both: 'Exit and entry' }),
    length: metres('Length', 'The length of the motorway for each ramp', 400, 300, 10_000),
    lanes: count('Lanes', 'Driving lanes in each direction', 2, 1, 4),
    width: metres('Lane width', 'The width of a driving lane', 3.75, 2.5, 5),
    traffic,
    revision,
  },
  actions({ ramp, length, lanes, width, traffic }) {
    const side = [
      { type: 'median', width: 1.5, mark: { type: 'solid' } },
      ...carriageway(lanes, width),
      { type: 'shoulder', width: 2.5 },
    ]
    const kinds = (['exit', 'entry'] as const).filter((kind) => ramp === kind || ramp === 'both')
    const points: [number, number][] = [
      [0, 0],
      [kinds.length * length, 0],
    ]
    const ramps = kinds.map((kind, i): ActionCall => {
      const s = (i + 0.5) * length + (kind === 'exit' ? 20 : -20)
      return { action: 'add-ramp', road: '1', s, kind, laneLength: 100, taper: 50, junction: String(100 + i) }
    })
    const crossSection = { left: side, right: side, ...ROAD_KINDS.motorway }
    // The last first, since road 1 keeps the part before each ramp.
    return [
      { action: 'add-road', id: '1', name: 'Motorway', points, crossSection, rule: ruleOf(traffic) },
      ...ramps.reverse(),
    ]
  },
})

export const TEMPLATES: readonly Template[] = [
  empty,
  straight,
  curve,
  plainJunction('t-junction', 'T-junction', 'A side road that meets a main road.', [180, 270, 0]),
  plainJunction('crossroads', 'Crossroads', 'Four arms, with every turn.', [180, 270, 0, 90]),
  roundabout,
  highwayRamp,
]
