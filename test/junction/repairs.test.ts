import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { describeJunction } from '../../src/shared/actions/layout/describe'
import { blankMap } from '../../src/shared/actions/templates/blank'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { textOf, type MapDocument } from '../../src/shared/document/document'
import { checked } from '../support/findings'
import { complaints } from './support'

const road = (id: string, path: string, more = {}) => ({
  action: 'add-road',
  id,
  points: path.split(' ').map((point) => point.split(',').map(Number)),
  ...more,
})
const set = (id: string, path: string, values: object) => ({
  action: 'set-attributes',
  in: { element: 'road', id },
  path,
  values,
})
const mapOf = (...calls: object[]) => applyActions(blankMap('', 7), calls)

const pairOf = (end: string, path: string) =>
  mapOf(road('1', '0,0 100,0'), road('2', path), {
    action: 'link-roads',
    from: { road: '1', end: 'end' },
    to: { road: '2', end },
  })
const [onward, facing] = [pairOf('start', '100,0 200,0'), pairOf('end', '250,40 180,0 100,0')]
const crossroads = buildTemplate('crossroads')
const curve = buildTemplate('curve')
const closed = (side: 'from' | 'to') =>
  describeJunction(crossroads, '100')!
    .movements.filter((each) => each.road !== undefined && each[side].road === '2')
    .map(({ from, to }) => ({ action: 'remove-movement', junction: '100', from, to }))
const oneWay = { lanes: { left: 0, right: 1 } }
const merge = mapOf(
  road('1', '-100,0 0,0', oneWay),
  road('2', '0,0 100,0', oneWay),
  road('3', '-120,-40 -50,0 0,0', oneWay),
  { action: 'link-roads', from: { road: '1', end: 'end' }, to: { road: '2', end: 'start' } },
)

const CASES: [rule: string, cause: string, MapDocument, ...object[]][] = [
  ['lane-gap', 'a shifted road', onward, set('2', 'planView/geometry', { x: 100.3, y: 0.4 })],
  ['lane-gap', 'a shifted road, end to end', facing, set('1', 'planView/geometry', { y: 0.4 })],
  [
    'lane-gap',
    'a shifted, raised road',
    onward,
    set('2', 'planView/geometry', { y: 0.3 }),
    { action: 'set-elevation', road: '2', z: 0.3 },
  ],
  ['lane-gap', 'a wider lane', facing, { action: 'set-lane-width', road: '2', section: 0, lane: 1, width: 3.9 }],
  [
    'lane-kink',
    'a turned road',
    onward,
    set('2', 'planView/geometry', { hdg: 0.002 }),
    { action: 'set-elevation', road: '2', z: 0, slope: 0.08 },
  ],
  ['lane-step', 'a raised road', facing, { action: 'set-elevation', road: '2', z: 0.4 }],
  ['lane-step', 'a banked road', facing, { action: 'set-superelevation', road: '2', angle: 0.04 }],
  ['lane-gap', 'a moved arm', crossroads, set('1', 'planView/geometry', { y: 0.3 })],
  ['lane-step', 'a raised arm', crossroads, { action: 'set-elevation', road: '1', z: 0.2 }],
  ['lane-no-exit', 'closed turns', crossroads, ...closed('from')],
  ['lane-unreachable', 'closed turns', crossroads, ...closed('to')],
  [
    'junction-needed',
    'a merge',
    merge,
    { action: 'state-road-link', road: '3', end: 'end', to: { road: '2', end: 'start' } },
  ],
  [
    'section-gap',
    'a wider lane',
    onward,
    { action: 'split-section', road: '2', s: 50 },
    { action: 'set-lane-width', road: '2', section: 1, lane: -1, width: 4 },
  ],
  [
    'profile-step',
    'a raised record',
    onward,
    { action: 'set-elevation', road: '2', s: 50, z: 1 },
    set('2', 'elevationProfile/elevation[1]', { a: 1.3 }),
  ],
  ['segment-gap', 'a shifted segment', curve, set('1', 'planView/geometry[4]', { y: 105 })],
]

test.each(CASES)('%s from %s is repaired, whichever side yields', async (name, _, sound, ...damage) => {
  for (const pick of [0, -1]) {
    let doc = applyActions(sound, damage)
    const open = async () => (await checked(textOf(doc))).findings.filter(({ rule }) => rule === name)
    let findings = await open()
    expect(findings).not.toEqual([])
    while (findings.length) {
      const fix = findings[0]!.fixes.at(pick)!
      expect(fix.safe).toBe(false)
      doc = applyActions(doc, fix.actions)
      const left = await open()
      expect(left.length).toBeLessThan(findings.length)
      findings = left
    }
    expect(await complaints(doc)).toEqual([])
  }
})
