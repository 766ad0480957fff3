import { expect, test } from 'vitest'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { exportMap } from '../../src/shared/engine/export-map'
import { inlinePool } from '../../src/shared/engine/pool'
import { formatOf } from '../../src/shared/export/list'
import { LaneGraph } from '../../src/shared/traffic/lane-graph'
import { edited } from '../support/edited'
import { connection, cubic, lane, map, road, section, swap, tag } from '../support/tiny-map'
import { lanelet2, placesOf, type Xyz } from './lanelet2-support'
import { NASTY } from './support'

const mark = (sOffset: number, type: string, values = {}) => tag('roadMark', { sOffset, type, ...values })
const width = (sOffset: number, a: number, b = 0) => cubic('width', { sOffset }, a, b)
const extents = (lanelets: any[]) => lanelets.map(({ start, end }) => [start[0].at[0], end[0].at[0]])
const placed = (text: string, inside: string) => swap(text, /(<header.*)\/>/, `$1>${inside}</header>`)

const omissionsOf = async (text: string) =>
  (await exportMap(parseDocument(text), formatOf('a.osm')!, inlinePool, { fileName: 'a.osm' })).omissions

function graphLinks(text: string) {
  const graph = new LaneGraph(parseDocument(text))
  const nameOf = ({ road, lane }: any) => `${road.id}:${lane.id}`
  const all = [...graph.allLegs()].flatMap((leg) =>
    graph
      .exitsOf(leg)
      .flatMap((exit) => (nameOf(leg) === nameOf(exit.leg) ? [] : `${nameOf(leg)} > ${nameOf(exit.leg)}`)),
  )
  return [...new Set(all)].sort()
}

test.each([
  ['crossroads', { lanes: 2 }],
  ['t-junction', { traffic: 'left' }],
  ['roundabout', { arms: 3 }],
  ['highway-ramp', { ramp: 'both' }],
])('the lanelets of the template %s follow each other as the lane graph does', async (name, options) => {
  const text = textOf(buildTemplate(name, options))
  const links = (await lanelet2(text)).links()
  expect(links.length).toBeGreaterThan(10)
  expect(links).toEqual(graphLinks(text))
})

test.each([
  [
    'RHT',
    [
      [0, 100],
      [100, 0],
    ],
  ],
  [
    'LHT',
    [
      [100, 0],
      [0, 100],
    ],
  ],
] as const)('with %s, lanelets run the way of their traffic and share the centre line', async (rule, wanted) => {
  const { of } = await lanelet2(map(road('1', { rule })))
  const [[right], [left]] = [of('1:-1'), of('1:1')]
  expect(extents([right, left])).toEqual(wanted)
  const side = rule === 'RHT' ? 'left' : 'right'
  expect(right[side]).toBe(left[side])
})

test('bounds keep to the tolerance on a bend', async () => {
  const { of } = await lanelet2(map(road('1', { segments: [[60, 1 / 20]] })), { tolerance: 0.05 })
  const points: Xyz[] = of('1:-1')[0].right.points
  const sags = points
    .slice(1)
    .map(([x, y], i) => 23.5 - Math.hypot((x + points[i]![0]) / 2, (y + points[i]![1]) / 2 - 20))
  expect(Math.max(...sags)).toBeLessThan(0.05)
  expect(Math.max(...sags)).toBeGreaterThan(0.02)
})

test('a bend of many short lines, each with a slight kink, keeps its shape', async () => {
  const lines = Array.from({ length: 60 }, (_, i) => {
    const [angle, length] = [i / 40, 80 * Math.sin(1 / 80)]
    const start = { s: i * length, x: 40 * Math.sin(angle), y: 40 - 40 * Math.cos(angle) }
    return tag('geometry', { ...start, hdg: angle + 1 / 80, length }, tag('line'))
  })
  const text = swap(map(road('1', { segments: [59.99] })), /<geometry.*<\/geometry>/s, lines.join(''))
  const { of } = await lanelet2(text)
  for (const [points, radius] of [
    [of('1:1')[0].right.points, 36.5],
    [of('1:-1')[0].left.points, 40],
    [of('1:-1')[0].right.points, 43.5],
  ] as [Xyz[], number][]) {
    const middles = points
      .slice(1)
      .map(([x, y], i) => Math.hypot((x + points[i]![0]) / 2, (y + points[i]![1]) / 2 - 40))
    expect(Math.max(...middles.map((each) => Math.abs(each - radius)))).toBeLessThan(0.01)
  }
})

test('a section is cut where a mark changes, and its lines say who may cross', async () => {
  const marks = [
    mark(0, 'broken'),
    mark(10, 'broken'),
    mark(20, 'solid', { color: 'yellow', weight: 'bold' }),
    mark(40, 'solid broken'),
    mark(60, 'none'),
    mark(80, 'solid', { laneChange: 'both' }),
  ]
  const { of, following } = await lanelet2(
    map(road('1', { lanes: [lane(2), lane(1, {}, mark(0, 'solid broken')), lane(-1, {}, ...marks), lane(-2)] })),
  )
  const inner = of('1:-1')
  expect(extents(inner)).toEqual([0, 20, 40, 60, 80].map((x) => [x, x + 20]))
  expect(inner.map(following)).toEqual([...inner.slice(1).map((next) => [next]), []])
  expect(inner.map(({ right }) => right)).toEqual(of('1:-2').map(({ left }) => left))
  expect(inner.map(({ right }) => right.tags)).toMatchObject([
    { type: 'line_thin', subtype: 'dashed', lane_change: 'yes', color: 'white' },
    { type: 'line_thick', subtype: 'solid', lane_change: 'no', color: 'yellow' },
    { subtype: 'solid_dashed', 'lane_change:left': 'yes', 'lane_change:right': 'no' },
    { type: 'virtual', lane_change: 'yes' },
    { subtype: 'solid', lane_change: 'yes' },
  ])
  // The way runs along s, so the solid line of a left lane, which is its inner one, is on the right.
  const outer = { subtype: 'dashed_solid', 'lane_change:left': 'no', 'lane_change:right': 'yes' }
  expect(of('1:1')[0].right.tags).toMatchObject(outer)
  expect(of('1:-2')[0].right.tags).toEqual({ type: 'road_border' })
})

test('a limit is that of a sign, the lane or the road, and the road type gives the location', async () => {
  const type = (s: number, name: string, max: number | string) =>
    tag('type', { s, type: name }, tag('speed', { max, unit: 'km/h' }))
  const sign = tag('signal', { id: 1, s: 20, t: -5, orientation: '+', type: 274, value: 20, unit: 'mph' })
  const lanes = [lane(1, {}, tag('speed', { sOffset: 80, max: 10 })), lane(-1)]
  const profiles = type(0, 'town', 50) + type(60, 'motorway', 'no limit')
  const { of } = await lanelet2(
    map(
      road('1', {
        sections: [section(0, lane(1), lane(-1)), section(60, ...lanes.map((each) => each.replace('"80"', '"20"')))],
        profiles,
        after: tag('signals', {}, sign),
      }),
    ),
  )
  expect(extents(of('1:-1')).flat()).toEqual([0, 20, 20, 60, 60, 80, 80, 100])
  expect(of('1:-1').map(({ tags }) => tags.speed_limit)).toEqual(['50', '32.19', undefined, undefined])
  expect(of('1:1').map(({ tags }) => tags.speed_limit)).toEqual(['50', '50', undefined, '36'])
  expect(of('1:1')[0].tags).toMatchObject({ subtype: 'road', location: 'urban' })
  expect(of('1:1')[3].tags).toMatchObject({ subtype: 'road', location: 'nonurban', 'participant:vehicle': 'yes' })
})

test('each kind of lane has its subtype, and is joined only to its like', async () => {
  const lanes = (link: (id: number) => object) => [
    lane(1, { type: 'shoulder', ...link(1) }),
    lane(-1, link(-1)),
    lane(-2, { type: 'bus', ...link(-2) }),
    lane(-3, link(-3), tag('access', { sOffset: 0, rule: 'deny', restriction: 'passengerCar' })),
    lane(-4, { type: 'biking', ...link(-4) }),
    lane(-5, { type: 'sidewalk', ...link(-5) }, tag('height', { sOffset: 0, inner: 0.15, outer: 0.15 })),
    lane(-6, { type: 'border', ...link(-6) }),
  ]
  const second = lanes((from) => ({ from, ...(from === -2 && { type: 'shoulder' }) }))
  const { lanelets, of, links } = await lanelet2(
    map(
      road('1', { to: '2 start', lanes: lanes((to) => ({ to })) }),
      road('2', { at: [100, 0], from: '1 end', lanes: second }),
    ),
  )
  expect(lanelets.slice(0, 7).map(({ tags }) => `${tags.subtype} ${tags.one_way}`)).toEqual([
    'road_shoulder yes',
    'road yes',
    'bus_lane yes',
    'road yes',
    'bicycle_lane yes',
    'walkway no',
    'road_shoulder yes',
  ])
  expect(of('1:-3')[0].tags['participant:vehicle']).toBe('no')
  expect(extents(of('1:1'))).toEqual([[0, 100]])
  expect(['walkway', 'bicycle_lane', 'road_shoulder'].flatMap(links)).toEqual([
    '1:-5 > 2:-5',
    '1:-4 > 2:-4',
    '1:1 > 2:1',
  ])
  const [below, above] = [of('1:-4')[0].right, of('1:-5')[0].left]
  expect([below.tags.type, below.points[0], above.points[0]]).toEqual(['curbstone', [0, -14, 0], [0, -14, 0.15]])
})

test('a two-way lane has a lanelet for each direction, and two one-way lanes narrow to meet it', async () => {
  const both = swap(lane(-1, { type: 'bidirectional', from: -1 }), '</link>', '<predecessor id="1"/></link>')
  const text = map(
    road('1', { to: '2 start', lanes: [lane(1, { to: -1 }), lane(-1, { to: -1 })] }),
    road('2', { at: [100, 0], from: '1 end', lanes: [both] }),
  )
  const { of, links } = await lanelet2(text)
  expect(extents(of('2:-1'))).toEqual([
    [100, 200],
    [200, 100],
  ])
  expect(links()).toEqual(['1:-1 > 2:-1', '2:-1 > 1:1'])
})

test('a lane with no width has no lanelet there', async () => {
  const opening = lane(-2, { width: false }, width(0, 0), width(40, 0, 0.1), width(75, 3.5))
  const { of } = await lanelet2(map(road('1', { lanes: [lane(-1), opening] })))
  expect(extents(of('1:-2'))).toEqual([[40, 100]])
  expect(of('1:-2')[0].left.tags.lane_change).toBe('yes')
})

test.each([
  ['two records', [width(0, 4, -0.08), width(50, 0, 0.08)], [0, 50, 50, 100]],
  ['one record', [cubic('width', { sOffset: 0 }, 4, -0.16, 0.0016)], [0, 50, 50, 100]],
  ['a negative stretch', [cubic('width', { sOffset: 0 }, 3, -0.16, 0.0016)], [0, 25, 75, 100]],
])('a lane that %s pinch to nothing is cut there, and keeps its shape', async (_, widths, wanted) => {
  const lanelets = (await lanelet2(map(road('1', { lanes: [lane(-1, { width: false }, ...widths)] })))).of('1:-1')
  expect(extents(lanelets).flat()).toEqual(wanted)
  expect(lanelets[0].end[1].at[1]).toBeCloseTo(0)
})

test('a short turning lane in a long section can be changed into', async () => {
  const pocket = lane(-2, { width: false }, width(0, 0), width(970, 0, 0.2), width(985, 3))
  const { of } = await lanelet2(map(road('1', { segments: [1000], lanes: [lane(-1), pocket] })))
  expect(of('1:-2').map(({ left }) => left.tags.lane_change)).toEqual(['yes'])
})

test('a lane that closes into its neighbour keeps its width and bends over', async () => {
  const closing = lane(-2, { width: false, to: -1 }, width(0, 3.5), width(50, 3.5, -0.07))
  const { of, links, following } = await lanelet2(
    map(
      road('1', { to: '2 start', lanes: [lane(-1, { to: -1 }), closing] }),
      road('2', { at: [100, 0], from: '1 end', lanes: [lane(-1, { from: -1 })] }),
    ),
  )
  expect(links()).toEqual(['1:-1 > 2:-1', '1:-2 > 2:-1'])
  const [straight, taper] = of('1:-2')
  expect(following(straight)).toEqual([taper])
  expect(straight.left).toBe(of('1:-1')[0].right)
  expect(placesOf(taper.end)).toEqual([
    [100, 0, 0],
    [100, -3.5, 0],
  ])
  for (const [i, [, y]] of taper.left.points.entries()) expect(y - taper.right.points[i][1]).toBeGreaterThan(2.8)
})

test('a lane that leads into two full lanes gets a branch, and the others stay apart', async () => {
  const forking = swap(lane(-1, { to: -1 }), '</link>', '<successor id="-2"/></link>')
  const { links, of } = await lanelet2(
    map(
      road('1', { to: '2 start', lanes: [forking, lane(-2, { to: -2 })] }),
      road('2', { at: [100, 0], from: '1 end', lanes: [lane(-1, { from: -1 }), lane(-2, { from: -2 })] }),
    ),
  )
  expect(links()).toEqual(['1:-1 > 2:-1', '1:-1 > 2:-2', '1:-2 > 2:-2'])
  expect(placesOf(of('2:-2')[0].start)).toEqual([
    [100, -3.5, 0],
    [100, -7, 0],
  ])
})

const apart = (x: number, y: number) =>
  map(
    road('1', { to: '2 end', lanes: [lane(1, { to: -1 }), lane(-1, { to: 1 })] }),
    road('2', { at: [200 + x, y, Math.PI], to: '1 end', lanes: [lane(1, { to: -1 }), lane(-1, { to: 1 })] }),
  )

test.each([
  [0.03, 0.02, 4],
  [-0.15, 0, 4],
  [0.8, 0.5, 6],
])('roads that miss each other by %s and %s are joined', async (x, y, count) => {
  const { links, lanelets } = await lanelet2(apart(x, y))
  expect(links()).toEqual(['1:-1 > 2:1', '2:-1 > 1:1'])
  expect(lanelets).toHaveLength(count)
})

test('a link between roads that are far apart is left out, and named', async () => {
  expect((await lanelet2(apart(50, 0))).links()).toEqual([])
  expect(await omissionsOf(apart(50, 0))).toContain(
    'the link from lane -1 of road 1 to lane 1 of road 2 is left out: they are 50 m apart',
  )
})

test('a section of a millimetre is stepped over', async () => {
  const sections = [0, 50, 50.001].map((s) => section(s, lane(-1, { from: -1, to: -1 })))
  const { lanelets, following } = await lanelet2(map(road('1', { sections })))
  expect(lanelets.map(following)).toEqual([[lanelets[1]], []])
})

test('the inside of a kink turns once, and does not run backwards', async () => {
  const text = swap(
    map(road('1', { segments: [50, 50], lanes: [lane(-1)] })),
    /(x="50" y="0") hdg="0"/,
    '$1 hdg="-0.5"',
  )
  const [start, kink, end, ...more] = (await lanelet2(text)).lanelets[0].right.points
  expect([start, more]).toEqual([[0, -3.5, 0], []])
  expect(end[0]).toBeCloseTo(50 + 50 * Math.cos(0.5) - 3.5 * Math.sin(0.5))
  // Where the two edges cross.
  expect(Math.hypot(kink[0] - (50 - 3.5 * Math.tan(0.25)), kink[1] + 3.5)).toBeLessThan(0.25)
})

test('a U-turn of ten centimetres swings round the end of the centre line', async () => {
  const turn = road('9', {
    at: [100, 0, Math.PI / 2],
    segments: [0.1],
    junction: '5',
    from: '1 end',
    to: '1 end',
    lanes: [lane(-1, { from: -1, to: 1 })],
  })
  const text = map(
    road('1', { to: 'junction 5' }),
    turn,
    tag('junction', { id: 5 }, connection('0', '1', '9 start', [-1, -1])),
  )
  const { links, of } = await lanelet2(text)
  expect(links()).toEqual(['1:-1 > 9:-1', '9:-1 > 1:1'])
  for (const { right } of of('9:-1'))
    for (const [x, y] of right.points) expect(Math.hypot(x - 100, y)).toBeGreaterThan(2)
})

test('a virtual junction cuts the main road where its turns leave and join', async () => {
  const text = edited(map(road('1')), { action: 'add-driveway', road: '1', s: 50, type: 'virtual' })
  const { links, of } = await lanelet2(text)
  expect(links()).toEqual(graphLinks(text))
  expect(links().filter((link) => link.startsWith('1:'))).toHaveLength(2)
  expect(of('1:-1').length).toBeGreaterThan(2)
})

test('only the lanelets in a junction have a turn direction', async () => {
  const { lanelets } = await lanelet2(textOf(buildTemplate('crossroads', {})))
  const turning = lanelets.filter(({ tags }) => tags.turn_direction)
  expect(turning).toHaveLength(12)
  for (const { start, end, tags } of turning) {
    const [[ax, ay], [bx, by]] = [start, end].map(([left, right]) => [0, 1].map((i) => left.at[i] - right.at[i])) as [
      Xyz,
      Xyz,
    ]
    expect(tags.turn_direction).toBe(['right', 'straight', 'left'][1 + Math.round((ax * by - ay * bx) / 3.5 ** 2)])
  }
})

test('degrees follow the geoReference and the offset, while local coordinates of a far map are centred', async () => {
  const inside =
    tag('geoReference', {}, '+proj=utm +zone=32 +datum=WGS84') + tag('offset', { x: 400_000, y: 0, z: 7, hdg: 0 })
  const text = placed(map(road('1', { at: [100_000, 0] })), inside)
  const { of, meta } = await lanelet2(text)
  const [start] = of('1:-1')[0].start
  expect([start.at, start.degrees]).toEqual([
    [-50, 0, 7],
    [9, 0],
  ])
  expect(meta).toMatchObject({ origin_x: '100050', origin_y: '0', origin_z: '-7' })
  expect((await lanelet2(text, { origin: 'keep' })).of('1:-1')[0].start[0].at).toEqual([100_000, 0, 7])
})

test('a map with no place on earth lies at zero degrees, which is said if it had a geoReference', async () => {
  const plain = map(road('1'))
  const unusable = placed(plain, tag('geoReference', {}, '+proj=nonsense'))
  for (const text of [plain, unusable]) {
    const [longitude, latitude] = (await lanelet2(text)).of('1:-1')[0].end[1].degrees
    expect(longitude * 111_319.49).toBeCloseTo(100, 3)
    expect(latitude * 110_574.28).toBeCloseTo(-3.5, 3)
  }
  expect(await omissionsOf(plain)).toEqual([])
  expect(await omissionsOf(unusable)).toEqual([expect.stringMatching(/place on earth is left out.*not a projection/)])
})

test('a name stays text', async () => {
  const { lanelets } = await lanelet2(
    swap(map(road('1')), '<road id="1"', `<road name="${NASTY.xml}&#1;" id="${NASTY.xml}"`),
  )
  expect(lanelets[0].tags).toMatchObject({ road_name: `${NASTY.text}\ufffd`, 'opendrive:road': NASTY.text })
})

test('a road of absurd size is named and left out', async () => {
  const text = map(road('1'), road('2', { lanes: [lane(-1), lane(-2, { width: 1e300 })] }))
  expect((await lanelet2(text)).lanelets.map(({ name }) => name)).toEqual(['1:1', '1:-1'])
  expect((await omissionsOf(text)).join()).toContain('road 2')
})
