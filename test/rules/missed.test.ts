// Faults that a schema lets pass, and faults of the checker itself.
import { afterEach, describe, expect, test, vi } from 'vitest'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { fixAll } from '../../src/shared/engine/fix-all'
import { inlinePool } from '../../src/shared/engine/pool'
import * as footprint from '../../src/shared/network/footprint'
import { noHeader } from '../../src/shared/rules/file-level/no-header'
import { duplicateId } from '../../src/shared/rules/network/duplicate-id'
import * as measure from '../../src/shared/network/resolve/fit'
import * as walk from '../../src/shared/rules/block/sides'
import { edited } from '../support/edited'
import { checked } from '../support/findings'
import { connection, cubic, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import examples from './examples/network'

const said = async (text: string, name: string) =>
  (await checked(text)).findings
    .filter(({ rule }) => rule === name)
    .map(({ severity, message }) => `${severity}: ${message}`)

afterEach(() => vi.restoreAllMocks())

describe('connections', () => {
  const crossing = examples['connection-mismatch'].repaired
  const direct = examples['connection-road-kind'].repaired

  test.each([4, 7, 8])('one that names no road is an error in 1.%i', async (revision) => {
    const text = crossing.replace('revMinor="7"', `revMinor="${revision}"`)
    expect(await said(swap(text, / incomingRoad="1" connectingRoad="10"/, ''), 'connection-incomplete')).toEqual([
      'error: Connection 0 of junction 9 has no incomingRoad and no connectingRoad, so no traffic can take it.',
    ])
  })

  test.each([/ incomingRoad="\w+"/, / (linked|connecting)Road="\w+"/])('one without%s has one error', async (lost) => {
    for (const text of [crossing, direct]) {
      const { findings } = await checked(swap(text, lost, ''))
      expect(
        findings.filter(({ severity, place }) => severity === 'error' && place.path === 'connection'),
      ).toHaveLength(1)
    }
  })

  test('those that share an id are errors, and a safe fix gives each its own', async () => {
    const sound = examples['connection-backward'].repaired
    const text = swap(sound, '<connection id="1"', '<connection id="0"')
    expect(await said(text, 'duplicate-id')).toEqual(['error: Junction 9 has another connection with the id 0.'])
    expect(textOf((await fixAll(parseDocument(text), inlinePool)).doc)).toBe(sound)
    const copied = swap(crossing, '</junction>', `${connection('0', '1', '10 start', [-1, -1])}</junction>`)
    expect((await fixAll(parseDocument(copied), inlinePool)).counts).toEqual({})
  })
})

describe('a virtual junction', () => {
  const sound = examples['virtual-junction-mismatch'].repaired
  const anchor = (elementS: number) =>
    tag('predecessor', { elementType: 'road', elementId: 1, elementS, elementDir: '+' })

  test.each([
    ['mainRoad="1"', 'mainRoad="3"', /^error.*not linked to the main road 3/],
    ['incomingRoad="1"', 'incomingRoad="2"', /^error.*leads from road 2, but/],
    ['from="-1"', 'from="-2"', /^error.*lane -2, which road 1 lacks at s = 50/],
    ['to="-1"', 'to="-2"', /^error.*into lane -2/],
    ['elementS="50"', 'elementS="150"', /^error.*100 m long/],
    ['elementS="50"', 'elementS="60"', /^error.*lies 10 m from lane -1/],
    ['<laneLink', `${anchor(55)}<laneLink`, /^error.*s = 55 as its predecessor/],
    ['sStart="45"', 'sStart="55"', /^warning.*runs from s = 55 to 65/],
    ['orientation="+"', 'orientation="-"', /^warning.*against the junction's orientation/],
  ])('disagrees with its main road when %s becomes %s', async (from, to, message) => {
    const text = swap(swap(sound, from, to), '<junction', `${road('3', { at: [0, 99] })}<junction`)
    expect(await said(text, 'virtual-junction-mismatch')).toEqual([expect.stringMatching(message)])
  })

  test('may leave its incoming road open, and repeat where it joins', async () => {
    for (const text of [
      swap(sound, 'incomingRoad="1"', 'incomingRoad="-1"'),
      swap(sound, '<laneLink', `${anchor(50)}<laneLink`),
    ])
      expect(await said(text, 'virtual-junction-mismatch')).toEqual([])
  })

  test.each([
    { action: 'reverse-road', road: '1' },
    { action: 'split-road', road: '1', s: 20 },
    { action: 'split-road', road: '1', s: 80 },
    { action: 'add-lane', road: '1', lane: -1, follow: true },
    { action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 4, follow: true },
    { action: 'move-road', road: '1', dx: 0.5, dy: 2, follow: true },
    { action: 'set-traffic-rule', rule: 'LHT' },
  ])('of our own still agrees after $action', async (call) => {
    const lanes = [lane(2, { type: 'shoulder', width: 1 }), lane(1), lane(-1), lane(-2, { type: 'shoulder', width: 1 })]
    const text = edited(
      map(road('1', { lanes })),
      { action: 'add-driveway', type: 'virtual', road: '1', s: 50, side: 'right' },
      call,
    )
    expect(await said(text, 'virtual-junction-mismatch')).toEqual([])
  })
})

test.each([
  ['signal', 10, [1, 1], ['error']],
  ['signal', 10, [-2, -2], ['error']],
  ['signal', 50, [-2, -2], []],
  ['signal', 10, [0, 0], []],
  ['signal', 10, [-5, -1], ['info']],
  ['signalReference', 90, [0, 3], ['error']],
  ['object', 10, [1, 2], ['warning']],
])('a %s at s = %i that is valid for lanes %j gives %j', async (name, s, [fromLane, toLane], severities) => {
  const item = tag(name, { id: 1, s, t: -9 }, tag('validity', { fromLane, toLane }))
  const sections = [section(0, lane(-1)), section(50, lane(-1), lane(-2))]
  const text = map(road('1', { sections, after: tag(name === 'object' ? 'objects' : 'signals', {}, item) }))
  expect((await said(text, 'validity-lane-missing')).map((each) => each.split(':')[0])).toEqual(severities)
})

test.each([
  [2, ['info', 'info']],
  [1.95, ['warning', 'warning']],
  [1, ['error', 'error']],
])('a shoulder that narrows by 2 m where the offset steps by %d m gives %j', async (shift, severities) => {
  const shoulder = lane(1, { type: 'shoulder', width: 3 }, cubic('width', { sOffset: 40.0002 }, 1))
  const offsets = [cubic('laneOffset', { s: 0 }), cubic('laneOffset', { s: 40 }, shift)]
  const text = mapOfRevision(7, road('1', { sections: [...offsets, section(0, lane(2), shoulder)] }))
  expect((await said(text, 'profile-step')).map((each) => each.split(':')[0])).toEqual(severities)
})

test('stacked roads get one finding each, for work that grows in step with their number', async () => {
  const spies = [vi.spyOn(footprint, 'sharedPoint'), vi.spyOn(measure, 'touch')]
  const work = async (count: number) => {
    for (const spy of spies) spy.mockClear()
    const roads = Array.from({ length: count }, (_, i) => road(String(i), { at: [100 * (i % 2), 0] }))
    expect(await said(map(...roads), 'road-overlap')).toHaveLength(count - 2)
    return spies.map(({ mock }) => mock.calls.length)
  }
  const [few, many] = [await work(100), await work(400)]
  many.forEach((calls, i) => expect(calls / few[i]!).toBeLessThan(5))
})

describe('a rule that throws is an error, and the others still judge', () => {
  const fail = () => {
    throw new Error('out of luck')
  }
  const flawed = swap(map(road('1')), 'a="3.5"', 'a="3,5"')

  test.each([
    ['about one road', () => vi.spyOn(walk, 'eachInForce').mockImplementation(fail)],
    ['about the network', () => vi.spyOn(duplicateId, 'block').mockImplementation(fail)],
    ['about the file', () => vi.spyOn(noHeader, 'check').mockImplementation(fail)],
  ])('%s', async (_, sabotage) => {
    sabotage()
    for (const text of [map(road('1')), flawed]) {
      const { findings } = await checked(text)
      const failed = findings.filter(({ message }) => /could not judge.*out of luck/.test(message))
      expect(new Set(failed.map(({ severity }) => severity))).toEqual(new Set(['error']))
      expect(findings.some(({ rule }) => rule === 'decimal-comma')).toBe(text === flawed)
    }
  })
})
