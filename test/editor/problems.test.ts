import { describe, expect, test } from 'vitest'
import { CAUSES, stopOf } from '../../src/renderer/features/drive/stops'
import { matcherOf } from '../../src/renderer/features/problems/filter'
import { stepFrom } from '../../src/renderer/features/problems/step'
import type { Finding } from '../../src/shared/finding'
import { RULES } from '../../src/shared/rules/list'
import { Car } from '../../src/shared/traffic/car'
import { LaneGraph } from '../../src/shared/traffic/lane-graph'
import { laneEnds } from '../../src/shared/traffic/route'
import examples from '../rules/examples/network'
import { checked } from '../support/findings'
import { seeded } from '../support/seeded'
import { lane, map, road, tag } from '../support/tiny-map'

const finding = (message: string, roads: string[] = [], key = 0) =>
  ({ rule: 'lane-gap', message, roads, junction: null, place: { key, path: '' } }) as Finding

test.each([
  ['road 11', [1, 3]],
  ['11', [1, 3, 4]],
  ['Road 110', [2]],
  ['lane -1 road 2', [0]],
  ['lane 1', [1]],
  ['0.11', [0]],
  ['road ramp', [4]],
  ['lane-gap (', []],
])('the filter "%s" finds %j', (filter, expected) => {
  const findings = [
    finding('Lane -1 of road 2 ends 0.11 m from road 3.', ['2', '3']),
    finding('Lane 1 of road 11.', ['11']),
    finding('Lane -11 of road 110 is 11.5 m wide.', ['110']),
    finding('Roads 4 and 11 meet.', ['4', '11']),
    finding('Road ramp is 11 m long.', ['ramp']),
  ]
  expect(findings.filter(matcherOf(filter)!).map((each) => findings.indexOf(each))).toEqual(expected)
})

test.each([
  ['abcd', 'b', 'c', 'a'],
  ['abcd', 'd', 'a', 'c'],
  ['acd', 'b', 'c', 'a'],
  ['ad', 'c', 'd', 'a'],
  ['bcd', 'a', 'b', 'd'],
  ['abc', 'd', 'a', 'c'],
  ['', 'b', undefined, undefined],
])('when abcd has become "%s", the steps from %s lead to %s and back to %s', (now, last, next, previous) => {
  const list = (names: string) => [...names].map((name) => finding(name, [], name.charCodeAt(0)))
  const steps = ([1, -1] as const).map((step) => stepFrom(list(now), list('abcd'), list(last)[0], step)?.message)
  expect(steps).toEqual([next, previous])
})

describe('a car that stops', () => {
  async function stop(text: string) {
    const { doc, findings } = await checked(text)
    const graph = new LaneGraph(doc)
    const car = new Car(graph, laneEnds(graph, '1', -1, 'first')[0]!, seeded(1))
    while (!car.halt) car.drive(0.1)
    return { ...stopOf(car, findings), others: findings.filter(({ severity }) => severity !== 'info').length }
  }
  const sign = tag('signal', { id: 1, s: 99, t: -1.75, zOffset: 0, dynamic: 'no', orientation: '+', type: 206 })

  test.each([
    ['a sign at the end', map(road('1', { after: tag('signals', {}, sign) }))],
    ['a road across the end', map(road('2', { at: [98, -50, 1.57] }), road('1'))],
    ['a broken link at the other end of a short road', map(road('1', { segments: [15], from: '9 end' }))],
  ])('at a plain dead end does not blame %s', async (_, text) => {
    const { others, ...rest } = await stop(text)
    expect(others).toBeGreaterThan(0)
    expect(rest).toMatchObject({ faulty: false, finding: undefined, text: expect.stringContaining('A dead end') })
  })

  test.each([
    'road-link-dangling',
    'ends-not-linked',
    'lane-link-dangling',
    'lane-link-missing',
    'connection-dangling',
    'connection-incomplete',
    'connection-mismatch',
    'connection-missing',
    'linked-roads-apart',
  ] as const)('names %s as the cause', async (rule) => {
    expect(await stop(examples[rule].broken)).toMatchObject({ faulty: true, finding: { rule } })
  })

  test("does not blame the opposite lane's broken link", async () => {
    const first = road('1', { to: '2 start', lanes: [lane(1, { to: 4 }), lane(-1)] })
    const second = road('2', { at: [100, 0], from: '1 end', lanes: [lane(1, { from: 1 })] })
    expect(await stop(map(first, second))).toMatchObject({ finding: { rule: 'lane-no-exit' } })
  })

  test('knows its causes by the names of rules', () => {
    expect(RULES.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.values(CAUSES).flatMap(Object.keys)))
  })
})
