import { expect, test } from 'vitest'
import { handlesOf } from '../../src/shared/actions/geometry/handles'
import { extractRoads } from '../../src/shared/actions/road/extract'
import { blankMap } from '../../src/shared/actions/templates/blank'
import { blocksNamed, parseDocument, textOf } from '../../src/shared/document/document'
import { knotAt } from '../../src/shared/geometry/pieces'
import { referencePose } from '../../src/shared/geometry/reference-line'
import { changedLines, edited, roadIn } from '../support/edited'
import { near } from '../support/near'
import { cubic, lane, map, mapOfRevision, road, section, tag } from '../support/tiny-map'
import { errorsIn, town } from './authoring'
import { drift } from './surface'

const TOWN = textOf(town())
const ids = (text: string, name: string) => blocksNamed(parseDocument(text), name).map(({ id }) => id)
const BEND = edited(map(), {
  action: 'add-road',
  id: '1',
  points: [
    [0, 0],
    [100, 0],
    [100, 100],
  ],
  radius: 40,
  spirals: false,
})

test('a corner is read back from the geometry, and its radius and place can be set', () => {
  expect(handlesOf(roadIn(BEND, '1'))!.points).toMatchObject([
    { kind: 'corner', turn: 'left', ...near({ x: 100, y: 0, radius: 40 }) },
  ])
  expect(roadIn(edited(BEND, { action: 'set-road-radius', road: '1', index: 0, radius: 20 }), '1').length).toBeCloseTo(
    160 + 10 * Math.PI,
    6,
  )
  const moved = handlesOf(roadIn(edited(BEND, { action: 'move-road-point', road: '1', index: 0, x: 90, y: -10 }), '1'))!
  expect(moved).toMatchObject({
    points: [near({ x: 90, y: -10, radius: 40 })],
    ends: { start: near({ x: 0, y: 0 }), end: near({ x: 100, y: 100 }) },
  })
})

test.each([
  [{ action: 'set-road-radius', road: '1', index: 0, radius: 3 }, 'too tight for its lanes'],
  [{ action: 'set-road-radius', road: '1', index: 0, radius: 300 }, 'too large'],
  [
    {
      action: 'add-road',
      id: '1',
      points: [
        [0, 50],
        [9, 50],
      ],
    },
    'in use',
  ],
  [{ action: 'add-road', points: [[0, 50]] }, 'two points'],
  [{ action: 'add-road', from: { road: '1', end: 'end' }, points: [[100, 200]], rule: 'LHT' }, 'other side'],
  [{ action: 'move-road', dx: 1 }, 'Name a "road"'],
  [{ action: 'paste-roads', xml: 'hello' }, 'no <road>'],
  [{ action: 'paste-roads', xml: '<road id="1"><lanes></road>' }, 'not well-formed'],
])('%j is refused', (call, reason) => expect(() => edited(BEND, call)).toThrow(reason))

test('two ends a quarter circle apart are joined by that arc, blending height and lanes', async () => {
  const wide = road('2', {
    at: [150, 50, Math.PI / 2],
    lanes: [lane(1), lane(-1), lane(-2)],
    profiles: tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 2, 0.01)),
  })
  const text = edited(map(road('1'), wide), {
    action: 'join-roads',
    id: '3',
    from: { road: '1', end: 'end' },
    to: { road: '2', end: 'start' },
  })
  const { length, elevation, sections } = roadIn(text, '3')
  expect(length).toBeCloseTo(25 * Math.PI, 6)
  expect(knotAt(elevation, length)).toMatchObject(near({ value: 2, slope: 0.01 }))
  expect([0, length].map((s) => knotAt(sections[0]!.right[1]!.widths, s).value)).toEqual([0, expect.closeTo(3.5, 9)])
  expect(await errorsIn(text)).toEqual([])
})

const FURNISHED = map(
  road('1', {
    segments: [30, [40, 0, 0.02], [30, 0.02]],
    profiles:
      tag(
        'elevationProfile',
        {},
        cubic('elevation', { s: 0 }, 1, 0.02),
        cubic('elevation', { s: 50 }, 2, 0.02, -1e-4),
      ) + tag('lateralProfile', {}, cubic('superelevation', { s: 0 }, 0, 1e-3)),
    sections: [
      cubic('laneOffset', { s: 0 }, 0.5, 0.01),
      section(0, lane(1, { to: 1 }), lane(-1, { to: -1 })),
      section(
        60,
        lane(1, { from: 1 }),
        lane(-1, { from: -1 }),
        lane(-2, { width: false }, cubic('width', { sOffset: 0 }, 0, 0.05)),
      ),
    ],
    after:
      tag(
        'objects',
        {},
        tag(
          'object',
          { id: 1, s: 10, t: 6, zOffset: 0 },
          tag('repeat', {
            s: 10,
            length: 25,
            distance: 10,
            tStart: 6,
            tEnd: 11,
            heightStart: 1,
            heightEnd: 1,
            zOffsetStart: 0,
            zOffsetEnd: 0,
          }),
        ),
      ) +
      tag(
        'signals',
        {},
        tag(
          'signal',
          { id: 1, s: 90, t: -6, zOffset: 2, orientation: '+', dynamic: 'no', type: 206, subtype: -1 },
          tag('validity', { fromLane: -2, toLane: -1 }),
        ),
      ),
  }),
)

test('reversing keeps the surface, and turns signals and rows of objects with it', async () => {
  const text = edited(FURNISHED, { action: 'reverse-road', road: '1' })
  expect(drift(roadIn(FURNISHED, '1'), (s) => [roadIn(text, '1'), 100 - s], true)).toBeLessThan(1e-9)
  expect(text).toContain('<signal id="1" s="10" t="6" zOffset="2" orientation="-"')
  expect(text).toContain('<validity fromLane="1" toLane="2"/>')
  expect(text).toContain('<repeat s="70" length="20" distance="10" tStart="-10" tEnd="-6"')
  expect(await errorsIn(text)).toEqual([])
})

test.each([false, true])('merging undoes a split, with the second part reversed: %s', async (reversed) => {
  const parts = edited(
    FURNISHED,
    { action: 'split-road', road: '1', s: 45, id: '2' },
    ...(reversed ? [{ action: 'reverse-road', road: '2' }] : []),
  )
  const text = edited(parts, { action: 'merge-roads', road: '1', with: '2' })
  expect(ids(text, 'road')).toEqual(['1'])
  expect(roadIn(text, '1').sections.map(({ s }) => s)).toEqual([0, 60])
  expect(drift(roadIn(FURNISHED, '1'), (s) => [roadIn(text, '1'), s])).toBeLessThan(1e-5)
  expect(text).toContain('<signal id="1" s="90" t="-6"')
  expect(await errorsIn(text)).toEqual([])
})

test.each([
  ['road', '1'],
  ['junction', '100'],
  ['signal', '1'],
  ['controller', '1'],
])('renaming %s %s changes its references and nothing else', async (element, from) => {
  const text = edited(TOWN, { action: 'rename-id', element, from, id: 'a&b' })
  expect(text.match(/"a&amp;b"/g)!.length).toBeGreaterThan(1)
  expect(text.replaceAll('"a&amp;b"', `"${from}"`)).toBe(TOWN)
  expect(await errorsIn(text)).toEqual([])
})

test('moving and turning carry the junction along', async () => {
  const roads = ['1', '2', '3', '4', '5', '6']
  const text = edited(
    TOWN,
    { action: 'rotate-road', roads, angle: Math.PI / 2, about: [0, 0] },
    { action: 'move-road', roads, dx: 7, dz: 3 },
  )
  expect(referencePose(roadIn(text, '2'), 0)).toMatchObject(near({ x: 7, y: 35, hdg: Math.PI / 2 }))
  expect(await errorsIn(text)).toEqual([])
  expect(changedLines(TOWN, edited(TOWN, { action: 'move-road', road: '4', dx: 1 }))).toHaveLength(2)
})

test('a selection is a valid map, and pastes into any revision under fresh ids', async () => {
  const xml = extractRoads(town(), ['1', '2', '3'])
  expect([ids(xml, 'junction'), ids(xml, 'controller'), await errorsIn(xml)]).toEqual([['100'], ['1'], []])
  expect(ids(extractRoads(town(), ['2']), 'junction')).toEqual([])
  for (const target of [TOWN, mapOfRevision(4, road('1')), textOf(blankMap('', 5)), textOf(blankMap('', 8))]) {
    const text = edited(target, { action: 'paste-roads', xml, dy: 1000 })
    expect(new Set(ids(text, 'road')).size).toBe(ids(target, 'road').length + ids(xml, 'road').length)
    expect(changedLines(target, text).filter((line) => line.startsWith('-'))).toEqual([])
    expect(await errorsIn(text)).toEqual([])
  }
  expect(() => edited(mapOfRevision(4), { action: 'paste-roads', xml: road('1', { rule: 'LHT' }) })).toThrow(
    'rule="LHT"',
  )
})

test('a height point changes only the stretch between its neighbours', () => {
  const text = edited(
    map(road('1')),
    ...[
      [20, 0],
      [80, 0],
      [50, 3],
    ].map(([s, z]) => ({ action: 'set-elevation', road: '1', s, z })),
  )
  expect([10, 35, 50, 90].map((s) => knotAt(roadIn(text, '1').elevation, s).value)).toEqual([
    0,
    expect.closeTo(1.5, 9),
    3,
    0,
  ])
})

test('a junction that would leave a lane with no way on is neither copied nor kept', async () => {
  const oneWay = (id: string, points: number[][]) => ({ action: 'add-road', id, points, lanes: { left: 0, right: 1 } })
  const text = edited(
    map(),
    oneWay('1', [
      [-100, 0],
      [-20, 0],
    ]),
    oneWay('2', [
      [20, 0],
      [100, 0],
    ]),
    {
      action: 'add-road',
      id: '3',
      points: [
        [0, -20],
        [0, -100],
      ],
    },
    {
      action: 'create-junction',
      id: '9',
      ends: [
        { road: '1', end: 'end' },
        { road: '2', end: 'start' },
        { road: '3', end: 'start' },
      ],
    },
  )
  for (const rest of [
    extractRoads(parseDocument(text), ['1', '3']),
    edited(text, { action: 'delete-road', road: '2', follow: true }),
  ])
    expect([ids(rest, 'road'), await errorsIn(rest)]).toEqual([['1', '3'], []])
})

test('splitting and merging leaves no empty link, but keeps one with a comment', () => {
  const straight = edited(map(), {
    action: 'add-road',
    id: '1',
    points: [
      [0, 0],
      [100, 0],
    ],
  })
  const split = edited(straight, { action: 'split-road', road: '1', s: 40, id: '2' })
  const merge = { action: 'merge-roads', road: '1', with: '2' }
  expect(split).toContain('<link>')
  expect(edited(split, merge)).not.toContain('<link')
  expect(edited(split.replace('<link>', '<link><!-- mine -->'), merge)).toContain('<!-- mine -->')
})

test('fresh ids stay within 32 bits, and pass over those in use', () => {
  const lastId = (...taken: string[]) =>
    ids(edited(map(...taken.map((id) => road(id))), { action: 'paste-roads', xml: road('1') }), 'road').at(-1)
  expect(lastId('7', '4294967295', '2147483647')).toBe('8')
  expect(lastId('2146483648', '2146483649')).toBe('1')
  expect(lastId('7', '5000000000')).toBe('8')
  expect(lastId('7', String(2 ** 32 + 8))).toBe('9')
  for (const eight of ['008', '8.0', '+8', ' 8', '8b']) expect(lastId('7', eight)).toBe('9')
})

test('a split writes its lengths without the noise of subtraction', () => {
  for (const [s, rest] of [
    [66.51, '33.49'],
    [99.9, '0.1'],
  ] as const) {
    const text = edited(map(road('1', { segments: [100] })), { action: 'split-road', road: '1', s })
    expect(Array.from(text.matchAll(/ length="(.*?)"/g), ([, length]) => length)).toEqual([`${s}`, `${s}`, rest, rest])
  }
})
