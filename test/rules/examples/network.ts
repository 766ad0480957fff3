import { connection, cubic, junction, lane, map, mapOfRevision, road, swap, tag } from '../../support/tiny-map'
import { brokenBy, type Examples } from '../example'

const first = (options = {}) => road('1', { to: '2 start', lanes: [lane(-1, { to: -1 })], ...options })
const second = (options = {}) => road('2', { at: [100, 0], from: '1 end', lanes: [lane(-1, { from: -1 })], ...options })
const pair = map(first(), second())
const toDirect = (...more: string[]) =>
  map(
    first(),
    second({ to: 'junction 9' }),
    road('3', { at: [200, 0], from: 'junction 9', lanes: [lane(-1)] }),
    tag('junction', { id: 9, type: 'direct' }, connection('0', '2', '3 start', [-1, -1]), ...more),
  ).replaceAll('connectingRoad', 'linkedRoad')
const withSecond = (options: object) => ({ broken: map(first(), second(options)), repaired: pair })

const twoLanes = map(
  first({ lanes: [lane(-1, { to: -1 }), lane(-2, { to: -2 })] }),
  second({ lanes: [lane(-1, { from: -1 }), lane(-2, { from: -2 })] }),
)
const far = (options = {}) => road('3', { at: [0, 50], lanes: [lane(-1)], ...options })

// Road 1 leads through junction 9 into road 2.
const arriving = (options = {}) => road('1', { to: 'junction 9', lanes: [lane(-1)], ...options })
const leaving = (options = {}) => road('2', { at: [120, 0], from: 'junction 9', lanes: [lane(-1)], ...options })
const through = (options = {}) =>
  road('10', {
    at: [100, 0],
    segments: [20],
    junction: '9',
    from: '1 end',
    to: '2 start',
    lanes: [lane(-1, { from: -1, to: -1 })],
    ...options,
  })
const entry = connection('0', '1', '10 start', [-1, -1])
const roads = [arriving(), leaving(), through()]
const crossing = map(...roads, junction('9', entry))
const both = { lanes: [lane(1), lane(-1)] }
const twoWay = (...lanes: [number, number][]) =>
  mapOfRevision(
    8,
    arriving(both),
    leaving(both),
    through({ lanes: [lane(1, { from: 1, to: 1 }), lane(-1, { from: -1, to: -1 })] }),
    junction('9', connection('0', '1', '10 start', ...lanes), connection('1', '2', '10 end', [1, 1])),
  )
const wide = { lanes: [lane(-1), lane(-2)] }
const wideCrossing = (...lanes: [number, number][]) =>
  map(
    arriving(wide),
    leaving(wide),
    through({ lanes: [lane(-1, { from: -1, to: -1 }), lane(-2, { from: -2, to: -2 })] }),
    junction('9', connection('0', '1', '10 start', ...lanes)),
  )

const linked = (id: string, incomingRoad: string, linkedRoad: string) =>
  tag('connection', { id, incomingRoad, linkedRoad, contactPoint: 'start' }, tag('laneLink', { from: -1, to: -1 }))
const direct = (id: string, ...inside: string[]) => tag('junction', { id, type: 'direct' }, ...inside)
const directPair = [arriving(), leaving({ at: [100, 0] })]
const besides = (id: string) => [
  far({ to: `junction ${id}` }),
  road('4', { at: [100, 50], from: `junction ${id}`, lanes: [lane(-1)] }),
]

// Road 10 leaves road 1 half-way along.
const driveway = map(
  road('1'),
  road('2', { at: [60, -10, -Math.PI / 2], from: 'junction 9', lanes: [lane(-1)] }),
  swap(through({ at: [50, 0], segments: [[5 * Math.PI, -0.1]] }), 'contactPoint="end"', 'elementS="50" elementDir="+"'),
  tag('junction', { id: 9, type: 'virtual', mainRoad: 1, sStart: 45, sEnd: 65, orientation: '+' }, entry),
)

const height = (a: number) => ({ profiles: tag('elevationProfile', {}, cubic('elevation', { s: 0 }, a)) })
const light = tag('signal', {
  id: 5,
  s: 90,
  t: -5,
  zOffset: 2,
  dynamic: 'yes',
  orientation: '+',
  country: 'DE',
  type: 1000001,
  subtype: -1,
})
const controlled = (...ids: number[]) =>
  map(
    road('1', { after: tag('signals', {}, light) }),
    tag('controller', { id: 1 }, ...ids.map((signalId) => tag('control', { signalId }))),
  )
const opening = (links: object) => lane(-2, { width: false, ...links }, cubic('width', { sOffset: 0 }, 0, 0.035))
const widening = (links: object) => map(first(), second({ lanes: [lane(-1, { from: -1 }), opening(links)] }))
const marked = tag('lane', { id: -1, type: 'driving' }, '<link></link>', cubic('width', { sOffset: 0 }, 3.5))
const strayLink = map(arriving({ lanes: [lane(-1, { to: -1 })] }), ...roads.slice(1), junction('9', entry))

// Around the one lane of road 10: along its outer edge, across its end, and back along its reference line.
const along = (boundaryLane: number, sStart: string, sEnd: string) =>
  tag('segment', { type: 'lane', roadId: 10, boundaryLane, sStart, sEnd })
const joint = (roadId: number, contactPoint: string) => tag('segment', { type: 'joint', roadId, contactPoint })
const boundary = tag(
  'boundary',
  {},
  joint(1, 'end'),
  along(-1, 'start', 'end'),
  joint(2, 'start'),
  along(0, 'end', 'start'),
)

export default {
  'boundary-open': brokenBy(mapOfRevision(8, ...roads, junction('9', entry, boundary)), 'sEnd="end"', 'sEnd="15"'),
  'duplicate-id': brokenBy(map(road('1'), road('1001', { at: [0, 50] })), '"1001"', '"1"'),
  'reference-dangling': { broken: controlled(5, 6), repaired: controlled(5) },
  'road-junction-wrong': brokenBy(crossing, 'junction="9"', 'junction="-1"'),
  'road-link-dangling': brokenBy(pair, 'elementId="2"', 'elementId="22"'),
  'road-link-contact-point': brokenBy(pair, 'contactPoint="start"', 'contactPoint="end"'),
  'road-link-wrong': brokenBy(map(first(), second(), far()), 'elementId="2"', 'elementId="3"'),
  'road-link-one-way': withSecond({ from: undefined }),
  'junction-needed': {
    broken: map(
      first(),
      second(),
      road('3', { at: [100, 0], segments: [[50, -0.02]], from: '1 end', lanes: [lane(-1, { from: -1 })] }),
    ),
    repaired: map(
      ...directPair,
      road('3', { at: [100, 0], segments: [[50, -0.02]], from: 'junction 9', lanes: [lane(-1)] }),
      direct('9', linked('0', '1', '2'), linked('1', '1', '3')),
    ),
  },
  'ends-not-linked': { broken: map(first({ to: undefined }), second({ from: undefined })), repaired: pair },
  'connecting-road-loose': {
    broken: map(arriving(), through({ to: undefined, lanes: [lane(-1, { from: -1 })] }), junction('9', entry)),
    repaired: crossing,
  },
  'connection-road-kind': brokenBy(
    map(
      ...directPair,
      direct(
        '9',
        tag(
          'connection',
          { id: 0, incomingRoad: 1, contactPoint: 'start', linkedRoad: 2 },
          tag('laneLink', { from: -1, to: -1 }),
        ),
      ),
    ),
    'linkedRoad',
    'connectingRoad',
  ),
  'connection-dangling': brokenBy(crossing, 'connectingRoad="10"', 'connectingRoad="11"'),
  'connection-incomplete': {
    broken: swap(crossing, ' connectingRoad="10"', ''),
    repaired: swap(crossing, 'connectingRoad="10" contactPoint="start"', 'contactPoint="start" connectingRoad="10"'),
  },
  'virtual-junction-mismatch': brokenBy(driveway, 'incomingRoad="1"', 'incomingRoad="2"'),
  'connection-mismatch': brokenBy(crossing, '"10" contactPoint="start"', '"10" contactPoint="end"'),
  'direct-link-elsewhere': { broken: toDirect(connection('1', '1', '2 start', [-1, -1])), repaired: toDirect() },
  'connection-from-inside': {
    broken: map(...roads, junction('9', entry, connection('1', '10', '2 start', [-1, -1]))),
    repaired: crossing,
  },
  'connection-repeated': { broken: map(...roads, junction('9', entry, swap(entry, '"0"', '"1"'))), repaired: crossing },
  'lane-link-dangling': brokenBy(pair, '<successor id="-1"', '<successor id="-3"'),
  'lane-link-wrong': brokenBy(twoLanes, '<successor id="-1"', '<successor id="-2"'),
  'lane-link-one-way': withSecond({ lanes: [lane(-1)] }),
  'lane-link-missing': { broken: map(first({ lanes: [lane(-1)] }), second({ lanes: [lane(-1)] })), repaired: pair },
  'lane-link-opposed': withSecond({ rule: 'LHT' }),
  'lane-link-no-width': {
    broken: widening({ from: -1 }),
    repaired: map(
      first(),
      second({
        lanes: [
          lane(-1, { from: -1 }),
          lane(-2, { width: false }, '<link></link>', cubic('width', { sOffset: 0 }, 0, 0.035)),
        ],
      }),
    ),
  },
  'lane-link-level': withSecond({ lanes: [lane(-1, { from: -1, level: true })] }),
  'lane-link-stray': {
    broken: strayLink,
    repaired: map(arriving({ lanes: [marked] }), ...roads.slice(1), junction('9', entry)),
  },
  'connection-missing': { broken: map(...roads, junction('9')), repaired: crossing },
  'connection-lane-missing': { broken: wideCrossing([-1, -1]), repaired: wideCrossing([-1, -1], [-2, -2]) },
  'connection-backward': { broken: twoWay([-1, -1], [1, 1]), repaired: twoWay([-1, -1]) },
  'direct-junction-shape': {
    broken: mapOfRevision(8, ...directPair, ...besides('9'), direct('9', linked('0', '1', '2'), linked('1', '3', '4'))),
    repaired: mapOfRevision(
      8,
      ...directPair,
      ...besides('8'),
      direct('9', linked('0', '1', '2')),
      direct('8', linked('0', '3', '4')),
    ),
  },
  'junction-too-few-roads': {
    broken: mapOfRevision(9, ...roads, junction('9', entry)),
    repaired: mapOfRevision(9, first(), second()),
  },
  'lane-gap': withSecond({ at: [100.42, 0] }),
  'lane-step': withSecond(height(0.3)),
  'lane-kink': withSecond({ lanes: [lane(-1, { from: -1, width: false }, cubic('width', { sOffset: 0 }, 3.5, 0.2))] }),
  'linked-roads-apart': {
    broken: map(first({ lanes: [lane(-1)] }), second({ at: [130, 0], lanes: [lane(-1)] })),
    repaired: pair,
  },
  'road-overlap': {
    broken: map(road('1'), road('2', { at: [50, -50, 1.5] })),
    repaired: map(road('1'), road('2', { at: [50, -50, 1.5], ...height(6) })),
  },
  'lane-no-exit': {
    broken: map(arriving(wide), ...roads.slice(1), junction('9', entry)),
    repaired: wideCrossing([-1, -1], [-2, -2]),
  },
  'lane-unreachable': {
    broken: map(arriving(), leaving(wide), through(), junction('9', entry)),
    repaired: wideCrossing([-1, -1], [-2, -2]),
  },
  island: { broken: map(first(), second(), far()), repaired: pair },
} satisfies Examples
