import { describe, expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { drivesTowards, lanesOf } from '../../src/shared/model/lanes'
import { LaneGraph } from '../../src/shared/traffic/lane-graph'
import { findRoute, laneEnds } from '../../src/shared/traffic/route'
import { finish } from '../../src/shared/traffic/search'
import { exported } from '../export/support'
import { edited, roadIn } from '../support/edited'
import { checked } from '../support/findings'
import { cubic, lane, map, mapOfRevision, road, section, tag } from '../support/tiny-map'

const travel = (travelDir: string) =>
  tag('userData', { code: 'vectorLane' }, tag('vectorLane', { sOffset: 0, travelDir }))
const FORWARD = travel('forward')

/** An arrow for each lane, from left to right. */
function ways(text: string, id = '1', index = 0) {
  const { sections, rule } = roadIn(text, id)
  return lanesOf(sections.at(index)!)
    .map((each) => (each.direction === 'both' ? '=' : drivesTowards(each, rule, 'end') ? '>' : '<'))
    .join('')
}
const errors = async (text: string) => (await checked(text)).findings.filter(({ severity }) => severity === 'error')

test.each([
  [undefined, undefined, 'forward', '>>'],
  [undefined, undefined, 'backward', '<<'],
  [undefined, undefined, 'bidirectional', '=='],
  [undefined, undefined, 'undirected', '<>'],
  ['LHT', undefined, 'undirected', '><'],
  ['LHT', undefined, 'forward', '>>'],
  ['RHT', 'standard', 'forward', '<>'],
  ['RHT', 'reversed', 'forward', '><'],
] as const)('with rule %s, direction %s and travelDir %s, lanes run %s', (rule, direction, word, expected) => {
  const lanes = [1, -1].map((id) => lane(id, { direction }, travel(word)))
  expect(ways(mapOfRevision(8, road('1', { rule, lanes })))).toBe(expected)
})

test('a one-way road with lanes on both sides is sound, has a route and is exported as one-way', async () => {
  const shifted = section(0, lane(-1, { from: 1 }, FORWARD), lane(-2, { from: -1 }, FORWARD))
  const text = map(
    road('1', { to: '2 start', lanes: [lane(1, { to: -1 }, FORWARD), lane(-1, { to: -2 }, FORWARD)] }),
    road('2', { at: [100, 0], from: '1 end', sections: [cubic('laneOffset', { s: 0 }, 3.5), shifted] }),
  )
  expect((await checked(text)).findings).toEqual([])
  const graph = new LaneGraph(parseDocument(text))
  const route = finish(findRoute(graph, laneEnds(graph, '1', 1, 'first'), laneEnds(graph, '2', -1, 'last')))
  expect(route?.length).toBeCloseTo(200, 6)
  const { lanes } = JSON.parse(String(await exported(text, 'a.json')))
  expect(new Set(lanes.map(({ direction }: { direction: unknown }) => direction)).size).toBe(1)
})

describe.each([
  ['travelDir', mapOfRevision(4, road('1', { lanes: [lane(1, {}, FORWARD), lane(-1, {}, FORWARD)] }))],
  ['direction', mapOfRevision(8, road('1', { lanes: [lane(1, { direction: 'reversed' }), lane(-1)] }))],
])('beside a lane that %s turns round', (_, oneWay) => {
  test.each([1, 2, -1, -2])('a new lane %i runs the same way', async (id) => {
    for (const action of ['add-lane', 'add-tapered-lane']) {
      const text = edited(oneWay, { action, road: '1', lane: id })
      expect(ways(text)).toBe('>>>')
      expect(await errors(text)).toEqual([])
    }
  })

  test('so do those of a wider cross-section', () => {
    const side = [1, 2].map(() => ({ type: 'driving', width: 3 }))
    const crossSection = { left: side, right: side }
    expect(ways(edited(oneWay, { action: 'set-cross-section', road: '1', crossSection }))).toBe('>>>>')
  })

  test('a road that is drawn on from either end carries its traffic on, and follows a new lane', async () => {
    const onward = { action: 'add-road', id: '2', from: { road: '1', end: 'end' }, points: [[200, 0]] }
    const back = { action: 'add-road', id: '3', from: { road: '1', end: 'start' }, points: [[-100, 0]] }
    const text = edited(oneWay, onward, back, { action: 'add-lane', road: '1', lane: 2, follow: true })
    expect([ways(text, '2'), ways(text, '3')]).toEqual(['>>>', '<<<'])
    expect(await errors(text)).toEqual([])
  })

  test('a dropped lane ends where its traffic is going', () => {
    const text = edited(oneWay, { action: 'drop-lane', road: '1', lane: 1, s: 50 })
    expect([ways(text), ways(text, '1', -1)]).toEqual(['>>', '>'])
  })
})
