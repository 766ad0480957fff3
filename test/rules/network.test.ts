import { describe, expect, test } from 'vitest'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { markRange } from '../../src/shared/document/place'
import { inlinePool } from '../../src/shared/engine/pool'
import { heal } from '../../src/shared/heal/heal'
import { NETWORK_RULES } from '../../src/shared/rules/network/list'
import { checked } from '../support/findings'
import { connection, junction, lane, map, road, swap, tag } from '../support/tiny-map'
import examples from './examples/network'

const names = new Set(NETWORK_RULES.map(({ name }) => name))
const found = async (text: string, options = {}) =>
  (await checked(text, options)).findings.filter(({ rule }) => names.has(rule))
const rulesOf = async (text: string, options = {}) => (await found(text, options)).map(({ rule }) => rule)

const onward = [lane(1, { to: 1 }), lane(-1, { to: -1 })]
const back = [lane(1, { from: 1 }), lane(-1, { from: -1 })]
const apart = (gap: number) =>
  map(road('12', { to: '7 start', lanes: onward }), road('7', { at: [100 + gap, 0], from: '12 end', lanes: back }))
const crossing = examples['connection-mismatch'].repaired

describe("a direct junction's road that does not name it", () => {
  const linked = (id: string, ...inside: string[]) =>
    tag('junction', { id, type: 'direct' }, ...inside).replaceAll('connectingRoad', 'linkedRoad')
  const fork = ({ trunk = 'junction 9', branch = 'junction 9' }) =>
    map(
      road('1', { to: trunk, lanes: [lane(-1), lane(-2)] }),
      road('2', { at: [100, 0], from: 'junction 9', to: 'junction 8', lanes: [lane(-1)] }),
      road('3', { at: [100, -3.5], segments: [[60, -0.01]], from: branch, lanes: [lane(-1)] }),
      road('4', { at: [200, 0], from: 'junction 8', lanes: [lane(-1)] }),
      linked('9', connection('0', '1', '2 start', [-1, -1]), connection('1', '1', '3 start', [-2, -1])),
      linked('8', connection('0', '2', '4 start', [-1, -1])),
    )

  test.each([{ branch: 'junction 8' }, { trunk: 'junction 8' }, { branch: '4 end' }, { branch: '1 end' }])(
    'is one error, which a safe fix mends: %j',
    async (fault) => {
      const errors = (await found(fork(fault))).filter(({ severity }) => severity === 'error')
      expect(errors).toMatchObject([{ rule: 'road-link-wrong', message: expect.stringContaining('at junction 9') }])
      expect(errors[0].fixes[0].safe).toBe(true)
      expect(textOf((await heal(parseDocument(fork(fault)), inlinePool, {})).doc)).toBe(fork({}))
    },
  )
})

describe('no false alarm', () => {
  const flipped = [lane(1, { to: -1 }), lane(-1, { to: 1 })]
  const around = [lane(1, { from: 1, to: 1 }), lane(-1, { from: -1, to: -1 })]
  const left = { rule: 'LHT' } as const
  const driveway = swap(
    road('10', {
      at: [50, 0],
      segments: [[10, -0.1]],
      junction: '9',
      from: '1 start',
      lanes: [lane(-1, { from: -1 })],
    }),
    'contactPoint="start"',
    'elementS="50" elementDir="+"',
  )
  test.each(
    Object.entries({
      'head to head': map(
        road('1', { to: '2 end', lanes: flipped }),
        road('2', { at: [200, 0, Math.PI], to: '1 end', lanes: flipped }),
      ),
      'a road linked to itself': map(
        road('1', { segments: [[100 * Math.PI, 0.02]], from: '1 end', to: '1 start', lanes: around }),
      ),
      'a stub, whose own ends are near each other': map(road('1', { segments: [0.2] })),
      'left-hand traffic and text ids': map(
        road('1a', { ...left, lanes: [lane(1)], to: 'junction x' }),
        road('1b', { ...left, lanes: [lane(1)], at: [120, 0], from: 'junction x' }),
        road('x', {
          ...left,
          at: [100, 0],
          segments: [20],
          junction: 'x',
          from: '1a end',
          to: '1b start',
          lanes: [around[0]!],
        }),
        junction('x', connection('0', '1a', 'x start', [1, 1])),
      ),
      'a direct junction': examples['junction-needed'].repaired,
      'a virtual junction': map(
        road('1'),
        driveway,
        tag(
          'junction',
          { id: 9, type: 'virtual', mainRoad: 1, sStart: 45, sEnd: 65, orientation: '+' },
          connection('0', '1', '10 start', [-1, -1]),
        ),
      ),
    }),
  )('%s', async (_, text) => expect(await found(text)).toEqual([]))

  test.each(['1', '2', '10'])('beside road %s while it is damaged', async (id) => {
    const inside = (from: string) => new RegExp(`(<road id="${id}"[^]*?)${from}`)
    expect(await found(swap(crossing, inside('</planView>'), '$1</plan'))).toEqual([])
    expect(await found(swap(crossing, inside(' x="\\d+"'), '$1 x="east"'))).toEqual([])
  })
})

describe('one cause gives one finding', () => {
  // That example's connection also leads into a road outside the junction.
  test.each(Object.entries(examples).filter(([rule]) => rule !== 'connection-from-inside'))(
    '%s',
    async (rule, { broken }) => {
      expect(await rulesOf(broken, { ignore: rule === 'island' ? [] : ['island'] })).toEqual([rule])
    },
  )

  test('a wrong sign between lanes of different widths', async () => {
    const lanes = (width: number) => [lane(1, { width, to: 1 }), lane(-1, { width, to: -1 })]
    const text = map(
      road('1', { to: '2 end', lanes: lanes(3) }),
      road('2', { at: [200, 0, Math.PI], to: '1 end', lanes: lanes(4) }),
    )
    expect(await rulesOf(text)).toEqual(Array(4).fill('lane-link-wrong'))
  })

  test('a side that states neither the road link nor the lane links', async () => {
    const [finding, ...rest] = await found(
      map(road('1', { to: '2 start', lanes: onward }), road('2', { at: [100, 0] })),
    )
    expect(rest).toEqual([])
    expect(finding!.fixes[0]).toMatchObject({ safe: true, actions: { length: 3 } })
  })
})

test('a gap is named with its measure, its attribute, the other lane and both its sides', async () => {
  const { doc, findings } = await checked(apart(0.42))
  const { message, place, related, points, roads } = findings.find(({ rule }) => rule === 'lane-gap')!
  expect(message).toMatch(/^Lane -?1 of road 12 ends 0.42 m from lane -?1 of road 7, its successor\./)
  expect(apart(0.42).split('\n')[markRange(doc, place)!.start.line - 1]).toContain('<successor id=')
  expect(related!.key).not.toBe(place.key)
  expect(points.map(([x]) => x)).toEqual([100, 100.42])
  expect(roads).toEqual(['12', '7'])
})

test('options switch a rule off, set tolerances and choose the revision', async () => {
  expect(await rulesOf(apart(0.42), { ignore: ['lane-gap'] })).toEqual([])
  expect(await rulesOf(apart(0.42), { tolerances: { gap: 0.5 } })).toEqual([])
  expect(await rulesOf(apart(0.005), { tolerances: { gap: 0.001 } })).toEqual(['lane-gap'])
  expect(await rulesOf(examples['connection-repeated'].broken, { revision: 6 })).toEqual([])
})

test('an end that touches two others gets candidates, and none is safe', async () => {
  const fork = map(road('1'), road('2', { at: [100, 0] }), road('3', { at: [100, 0], segments: [[50, -0.02]] }))
  const fixes = (await found(fork)).flatMap((finding) => finding.fixes)
  expect(fixes.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['2', '3'].map((id) => `Make the start of road ${id} the successor of road 1`)),
  )
  expect(fixes.filter(({ safe }) => safe)).toEqual([])
})

test('an overlap is found wherever it lies on a long straight, and not where a hump carries one road over', async () => {
  const across = (x: number) => road('2', { at: [x, -50, Math.PI / 2] })
  for (const x of [10, 63, 140, 290]) {
    const findings = await found(map(across(x), road('1', { segments: [300] })))
    const { message } = findings.find(({ rule }) => rule === 'road-overlap')
    expect(Math.abs(Number(/s = (\d+)/.exec(message)[1]) - x)).toBeLessThan(4)
  }
  // Level with the other road at both ends, and 4 m over it in the middle.
  const profiles = tag('elevationProfile', {}, tag('elevation', { s: 0, a: 0, b: 16 / 60, c: -16 / 3600, d: 0 }))
  expect(await rulesOf(map(road('1', { segments: [60], profiles }), across(30)))).not.toContain('road-overlap')
})

test('a road that crosses itself after a short loop between two long straights overlaps itself', async () => {
  for (const straight of [20, 45, 60, 100]) {
    // Three quarters of a turn to the left take 28 m, and the lane lies on the outside.
    const segments = [straight, [9 * Math.PI, 1 / 6], straight]
    const findings = await found(map(road('1', { segments, lanes: [lane(-1)] })))
    const { message } = findings.find(({ rule }) => rule === 'road-overlap')
    expect(Math.abs(Number(/itself near s = (\d+)/.exec(message)[1]) - (straight - 7.75))).toBeLessThan(3)
  }
})

describe('a way that stops is reported', () => {
  const branch = road('10', {
    at: [50, 0],
    segments: [20],
    junction: '9',
    from: '1 end',
    to: '3 start',
    lanes: [lane(-1, { from: -1, to: -1 })],
  })
  const values = { id: 9, type: 'virtual', mainRoad: 1, sStart: 45, sEnd: 75, orientation: 'none' }
  const driveway = map(
    road('1'),
    road('3', { at: [70, 0], segments: [[20, -0.05]], from: 'junction 9', lanes: [lane(-1)] }),
    swap(branch, 'contactPoint="end"', 'elementS="50" elementDir="+"'),
    tag('junction', values, connection('0', '1', '10 start', [-1, -1])),
  )
  const rules = (text: string) => rulesOf(text, { ignore: ['road-overlap'] })

  test.each([
    [/<connection[^]*<\/connection>/, '', 'virtual-junction-mismatch'],
    ['from="-1"', 'from="1"', 'virtual-junction-mismatch'],
    ['<predecessor elementType="junction" elementId="9"/>', '', 'road-link-one-way'],
  ])('at a virtual junction: %s', async (from, to, rule) => {
    expect(await rules(driveway)).toEqual([])
    expect(await rules(swap(driveway, from, to))).toEqual([rule])
  })

  test('at a direct junction that names a road elsewhere', async () => {
    const direct = swap(connection('0', '1', '3 start', [-1, -1]), 'connectingRoad', 'linkedRoad')
    const text = map(
      road('1', { to: 'junction 9' }),
      road('3', { at: [0, 50] }),
      tag('junction', { id: 9, type: 'direct' }, direct),
    )
    expect(await rules(text)).toEqual(['connection-mismatch'])
  })
})
