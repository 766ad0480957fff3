import { expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { LaneGraph } from '../../src/shared/traffic/lane-graph'
import { describeDeadEnd, findDeadEnd, findRoute, laneEnds } from '../../src/shared/traffic/route'
import { finish, reachable } from '../../src/shared/traffic/search'
import { connection, junction, lane, map, road, section, swap, tag } from '../support/tiny-map'

function asked(text: string, from: string, to = from) {
  const graph = new LaneGraph(parseDocument(text))
  const ends = (name: string, which: 'first' | 'last') =>
    laneEnds(graph, name.split(':')[0]!, Number(name.split(':')[1]), which)
  return [graph, ends(from, 'first'), ends(to, 'last')] as const
}
const route = (text: string, from: string, to: string) => finish(findRoute(...asked(text, from, to)))
const way = (text: string, from: string, to: string) =>
  route(text, from, to)
    ?.steps.map(({ leg }) => `${leg.road.id}:${leg.lane.id}`)
    .join(' ')

const pair = (rule: 'RHT' | 'LHT' = 'RHT', ...inside: string[]) =>
  map(
    road('1', { rule, to: '2 end', lanes: [lane(1, { to: -1 }), lane(-1, { to: 1 })] }),
    road('2', {
      rule,
      at: [200, 0, Math.PI],
      to: '1 end',
      lanes: [lane(1, { to: -1 }, ...inside), lane(-1, { to: 1 })],
    }),
  )

test("a route keeps to the traffic's direction, head to head and on either side", () => {
  expect(route(pair(), '1:-1', '2:1')!.length).toBeCloseTo(200, 6)
  expect(way(pair(), '1:1', '2:-1')).toBeUndefined()
  expect(way(pair('LHT'), '1:1', '2:-1')).toBe('1:1 2:-1')
  expect(way(pair('LHT'), '1:-1', '2:1')).toBeUndefined()
})

test("its length is that of the lane's middle", () => {
  const bend = map(road('1', { segments: [[25 * Math.PI, 0.02]] }))
  expect(route(bend, '1:-1', '1:-1')!.length).toBeCloseTo((51.75 * Math.PI) / 2, 2)
  expect(route(bend, '1:1', '1:1')!.length).toBeCloseTo((48.25 * Math.PI) / 2, 2)
})

test.each([
  [{ rule: 'deny', restriction: 'passengerCar' }, false],
  [{ rule: 'allow', restriction: 'bus' }, false],
  [{ rule: 'deny', restriction: 'truck' }, true],
  [{ rule: 'allow', restriction: 'passengerCar' }, true],
  [{ restriction: 'pedestrian' }, true],
])('access %j lets a car in: %s', (values, open) => {
  expect(!!route(pair('RHT', tag('access', { sOffset: 0, ...values })), '1:-1', '2:1')).toBe(open)
})

test.each([
  [{ type: 'broken' }, true, true],
  [{ type: 'solid' }, false, false],
  [{ type: 'solid', laneChange: 'both' }, true, true],
  [{ type: 'broken', laneChange: 'none' }, false, false],
  [{ type: 'broken', laneChange: 'decrease' }, true, false],
  [{ type: 'solid broken' }, false, true],
])('the mark %j allows a change outward: %s, and inward: %s', (values, outward, inward) => {
  const text = map(road('1', { lanes: [lane(-1, {}, tag('roadMark', { sOffset: 0, ...values })), lane(-2)] }))
  expect([!!route(text, '1:-1', '1:-2'), !!route(text, '1:-2', '1:-1')]).toEqual([outward, inward])
})

test('two lane changes must be allowed in the order of travel', () => {
  const marks = (early: string, late: string) => [
    tag('roadMark', { sOffset: 0, type: early }),
    tag('roadMark', { sOffset: 50, type: late }),
  ]
  const text = map(
    road('1', {
      lanes: [lane(-1, {}, ...marks('broken', 'solid')), lane(-2, {}, ...marks('solid', 'broken')), lane(-3)],
    }),
  )
  expect(way(text, '1:-1', '1:-3')).toBe('1:-1 1:-2 1:-3')
  expect(way(text, '1:-3', '1:-1')).toBeUndefined()
})

const through = (id: string, length: number) =>
  road(id, {
    at: [100, 0],
    segments: [length],
    junction: '9',
    from: '1 end',
    to: '2 start',
    lanes: [lane(-1, { from: -1, to: -1 })],
  })
const crossing = (...connections: string[]) =>
  map(
    road('1', { to: 'junction 9' }),
    road('2', { at: [120, 0], from: 'junction 9' }),
    through('10', 40),
    through('11', 20),
    junction('9', ...connections),
  )

test('a junction is crossed by its shortest connection, and only by a connection', () => {
  const [long, short] = ['10', '11'].map((id) => connection(id, '1', `${id} start`, [-1, -1]))
  expect(way(crossing(long!, short!), '1:-1', '2:-1')).toBe('1:-1 11:-1 2:-1')
  expect(way(crossing(long!), '1:-1', '2:-1')).toBe('1:-1 10:-1 2:-1')
})

test('with no route, the answer is how far one gets and the link that is missing', () => {
  expect(describeDeadEnd(finish(findDeadEnd(...asked(crossing(), '1:-1', '2:-1'))))).toMatch(
    /^One gets 100.0 m, to the end of lane -1 of road 1\. It is not linked to lane -1 of road 1[01], which starts there\.$/,
  )
})

test('a direct junction works in both directions', () => {
  const direct = swap(connection('0', '1', '2 start', [-1, -1], [1, 1]), 'connectingRoad', 'linkedRoad')
  const text = map(
    road('1', { to: 'junction 9' }),
    road('2', { at: [100, 0], from: 'junction 9' }),
    tag('junction', { id: 9, type: 'direct' }, direct),
  )
  expect([way(text, '1:-1', '2:-1'), way(text, '2:1', '1:1')]).toEqual(['1:-1 2:-1', '2:1 1:1'])
})

test('a driveway leaves its main road part of the way along', () => {
  const driveway = road('5', {
    at: [30, 0],
    segments: [10],
    junction: '9',
    from: '1 end',
    lanes: [lane(-1, { from: -1 })],
  })
  const text = map(
    road('1'),
    swap(driveway, 'contactPoint="end"', 'elementS="30" elementDir="+"'),
    tag('junction', { id: 9, type: 'virtual' }, connection('0', '-1', '5 start', [-1, -1])),
  )
  expect(route(text, '1:-1', '5:-1')!.length).toBeCloseTo(40, 6)
})

test('a lane runs on through a section that is about the other side', () => {
  const oneSided = swap(section(40, lane(1)), 's="40"', 's="40" singleSide="true"')
  expect(route(map(road('1', { sections: [section(0, lane(1), lane(-1)), oneSided] })), '1:-1', '1:-1')!.length).toBe(
    100,
  )
})

test('a loop of zero length ends the search', () => {
  const loop = road('1', { segments: [0], from: '1 end', to: '1 start', lanes: [lane(-1, { from: -1, to: -1 })] })
  const [graph, starts, ends] = asked(map(loop, road('2')), '1:-1', '2:-1')
  expect(finish(findRoute(graph, starts, ends))).toBeUndefined()
  expect(finish(reachable(graph, starts)).size).toBe(1)
})
