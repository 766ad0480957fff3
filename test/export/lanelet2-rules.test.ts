import { expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { exportMap } from '../../src/shared/engine/export-map'
import { inlinePool } from '../../src/shared/engine/pool'
import { formatOf } from '../../src/shared/export/list'
import { edited } from '../support/edited'
import { connection, lane, map, mapOfRevision, road, tag } from '../support/tiny-map'
import { lanelet2, placesOf } from './lanelet2-support'

const STREET = map(road('1', { lanes: [lane(2), lane(1), lane(-1), lane(-2)] }))
const place = (item: string, s: number, more = {}) => ({
  action: 'place',
  item,
  road: '1',
  s,
  orientation: '+',
  ...more,
})
const validity = (fromLane: number, toLane = fromLane) => tag('validity', { fromLane, toLane })
const light = (values: object, ...inside: string[]) =>
  tag(
    'signal',
    { id: 'a', s: 90, t: -5, zOffset: 3, orientation: '+', dynamic: 'yes', type: 1000001, ...values },
    ...inside,
  )
const signals = (...inside: string[]) => tag('signals', {}, ...inside)
const stopLineOf = (rule: any) => rule.members('ref_line').map(({ points }: any) => points)

test('lights on both sides are one element, on the lanes that they face, with the painted stop line', async () => {
  const { rules, under } = await lanelet2(
    edited(
      STREET,
      { action: 'add-stop-line', road: '1', s: 85, orientation: '+' },
      place('traffic-light', 90, { t: -8 }),
      place('traffic-light', 90, { t: 8 }),
    ),
  )
  const [rule, ...others] = rules('traffic_light')
  expect(others).toEqual([])
  expect(under(rule)).toEqual(['1:-1', '1:-2'])
  expect(stopLineOf(rule)).toEqual([
    [
      [85, 0, 0],
      [85, -7, 0],
    ],
  ])
  const [[face, second], [bulbs]] = [rule.members('refers'), rule.members('light_bulbs')]
  expect(face.tags).toMatchObject({ type: 'traffic_light', subtype: 'red_yellow_green', height: '0.9' })
  // From the driver's left to their right, along the lower edge.
  expect(face.points.map((point: number[]) => point.slice(1))).toEqual([
    [-7.85, 2.2],
    [-8.15, 2.2],
  ])
  expect(second.points[0][1]).toBe(8.15)
  expect(bulbs.tags.traffic_light_id).toBe(face.id)
  expect(bulbs.nodes.map(({ tags, at }: any) => `${tags.color} ${at[2]}`)).toEqual([
    'red 2.95',
    'yellow 2.65',
    'green 2.35',
  ])
})

test('lights of two controllers stay apart, and share their stop line', async () => {
  const controller = (id: string) => tag('controller', { id }, tag('control', { signalId: id }))
  const after = signals(light({}), light({ id: 'b', t: -6 }))
  const [a, b] = (await lanelet2(map(road('1', { after }), controller('a'), controller('b')))).rules('traffic_light')
  expect(a.members('ref_line')[0]).toBe(b.members('ref_line')[0])
})

test('a stop sign with no paint near it gets a line at its own s, and other signs get none', async () => {
  const { rules, under } = await lanelet2(
    edited(
      STREET,
      { action: 'add-stop-line', road: '1', s: 60, orientation: '-' },
      place('stop', 10, { orientation: '-' }),
      place('no-overtaking', 30),
    ),
  )
  expect(
    rules('traffic_sign').map((rule) => [rule.members('refers')[0].tags.subtype, under(rule), stopLineOf(rule)]),
  ).toEqual([
    [
      'stop_sign',
      ['1:2', '1:1'],
      [
        [
          [10, 7, 0],
          [10, 0, 0],
        ],
      ],
    ],
    ['de276', ['1:-1', '1:-2'], []],
  ])
})

test.each([
  ['+', [], ['1:-1', '1:-2']],
  ['none', [], ['1:1', '1:-1', '1:-2']],
  ['+', [validity(-2)], ['1:-2']],
  ['+', [validity(-2, 1)], ['1:-1', '1:-2']],
  ['+', [validity(1)], ['1:1']],
  ['+', [validity(0)], []],
])('a light with the orientation %s and %j governs %j', async (orientation, inside, wanted) => {
  const after = signals(light({ orientation }, ...inside))
  const { rules, under } = await lanelet2(map(road('1', { lanes: [lane(1), lane(-1), lane(-2)], after })))
  expect(rules('traffic_light').flatMap(under)).toEqual(wanted)
})

/** Road 1 leads straight on over road 10, and left over road 11. */
function fork({ arm = '', turn = '', inside = '' }) {
  const connecting = { at: [100, 0] as [number, number], junction: '5', from: '1 end', lanes: [lane(-1, { from: -1 })] }
  return map(
    road('1', { to: 'junction 5', after: arm }),
    road('10', { ...connecting, segments: [20] }),
    road('11', { ...connecting, segments: [[15, 0.1]], after: turn }),
    tag(
      'junction',
      { id: 5 },
      connection('0', '1', '10 start', [-1, -1]),
      connection('1', '1', '11 start', [-1, -1]),
      inside,
    ),
  )
}

test('a reference on a connecting road governs that turn alone, from the line on the road before', async () => {
  const paint = tag('object', { id: 1, name: 'StopLine', type: 'roadMark', s: 97, t: -1.75, length: 0.4, width: 3.5 })
  const text = fork({
    arm: tag('objects', {}, paint) + signals(light({}, validity(0))),
    turn: signals(tag('signalReference', { id: 'a', s: 1, t: 0, orientation: '+' })),
  })
  const { rules, under } = await lanelet2(text)
  expect(rules('traffic_light').map((rule) => [under(rule), stopLineOf(rule)])).toEqual([
    [
      ['11:-1'],
      [
        [
          [97, 0, 0],
          [97, -3.5, 0],
        ],
      ],
    ],
  ])

  const doc = parseDocument(text)
  const keys = new Set([doc.blocks.find(({ id }) => id === '11')!.key])
  const { files } = await exportMap(doc, formatOf('a.osm')!, inlinePool, { fileName: 'a.osm', keys })
  const selection = String(Buffer.concat([...files[0]!.chunks]))
  expect(selection.match(/k="subtype" v="(road|traffic_light)"/g)).toHaveLength(2)
})

test('a priority becomes a right of way, to which both sides refer', async () => {
  const { rules, under } = await lanelet2(
    fork({ inside: tag('priority', { high: 10, low: 11 }) + tag('priority', { high: 10, low: 77 }) }),
  )
  const names = (rule: any, role: string) => rule.members(role).map(({ name }: any) => name)
  expect(rules('right_of_way').map((rule) => [names(rule, 'right_of_way'), names(rule, 'yield'), under(rule)])).toEqual(
    [[['10:-1'], ['11:-1'], ['10:-1', '11:-1']]],
  )
})

test.each([
  [4, 2],
  [12, 1],
])('a crosswalk %s m wide leads over its %s lanes, and has the pedestrian light', async (width, count) => {
  const lanes = [lane(-1), lane(-2)].slice(0, count)
  const { lanelets, rules, under } = await lanelet2(
    edited(
      map(road('1', { lanes })),
      { action: 'add-crosswalk', road: '1', s: 50, width },
      place('pedestrian-light', 52),
    ),
  )
  const [rule] = rules('crosswalk')
  const [crosswalk] = rule.members('refers')
  expect(under(rule)).toEqual(['1:-1', '1:-2'].slice(0, count))
  expect(crosswalk.tags).toMatchObject({ subtype: 'crosswalk', one_way: 'no' })
  const [left, right] = [crosswalk.left.points, crosswalk.right.points]
  expect([left[0][0], right[0][0]].sort()).toEqual([50 - width / 2, 50 + width / 2])
  expect([left[1][0] - left[0][0], Math.abs(left[1][1] - left[0][1])]).toEqual([0, 3.5 * count])
  expect(placesOf(crosswalk.start)[0]).toEqual(left[0])
  expect(rule.members('crosswalk_polygon')[0].tags).toEqual({ type: 'crosswalk_polygon', area: 'yes' })
  expect(lanelets.filter((each) => each.rules.includes(rules('traffic_light')[0]))).toEqual([crosswalk])
})

test('a crosswalk holds for the other roads that drive over it, but not for a bridge', async () => {
  const zebra = tag('objects', {}, tag('object', { id: 1, type: 'crosswalk', s: 3, t: 0, length: 3, width: 12 }))
  const bridge = road('2', {
    at: [50, 0],
    profiles: tag('elevationProfile', {}, tag('elevation', { s: 0, a: 6, b: 0, c: 0, d: 0 })),
  })
  const { rules, under } = await lanelet2(fork({ turn: zebra }).replace('<junction', `${bridge}<junction`))
  expect(rules('crosswalk').map(under)).toEqual([['10:-1', '11:-1']])
})

test('a cross path is a crosswalk', async () => {
  const path = road('2', {
    at: [50, -5, Math.PI / 2],
    segments: [10],
    junction: '5',
    lanes: [lane(-1, { type: 'walking' })],
  })
  const crossing = tag(
    'junction',
    { id: 5, type: 'virtual' },
    tag('crossPath', { id: 0, crossingRoad: 2, roadAtStart: 1, roadAtEnd: 1 }),
  )
  const { rules, under, of } = await lanelet2(mapOfRevision(8, road('1'), path, crossing))
  expect(of('2:-1')[0].tags.subtype).toBe('crosswalk')
  expect(rules('crosswalk').map(under)).toEqual([['1:1', '1:-1']])
})
