// What is written anew, for a cut, a turn or another lane, is compared by what it means.
import { describe, expect, test } from 'vitest'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { diff } from '../../src/shared/diff/diff'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { edited } from '../support/edited'
import { connection, cubic, junction, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'

const changes = (a: string, b: string) => diff(parseDocument(a), parseDocument(b))
const messages = (a: string, b: string) => changes(a, b).map(({ message }) => message)

const object = (id: string, values: object, ...inside: string[]) =>
  tag('object', { id, zOffset: 0, ...values }, ...inside)
const repeat = (s: number, length: number, distance: number, t: number, more = {}) =>
  tag('repeat', { s, length, distance, tStart: t, tEnd: t, ...more })
const outline = (name: string, ...corners: object[]) =>
  tag('outline', {}, ...corners.map((each) => tag(name, { height: 0, ...each })))
const validity = (fromLane: number, toLane: number) => tag('validity', { fromLane, toLane })
const signals = (...inside: string[]) =>
  tag('signals', {}, tag('signal', { id: '7', s: 80, t: -2, orientation: '+' }, ...inside))

const PAINT = tag(
  'roadMark',
  { sOffset: 0, type: 'broken' },
  cubic('sway', { ds: 0 }, 0.25, 0.001),
  tag('type', { name: 'dashes', width: 0.1 }, tag('line', { length: 3, space: 6, tOffset: 0.125, sOffset: 1.5 })),
  tag('explicit', {}, tag('line', { length: 25, tOffset: 0.4, sOffset: 33 })),
)
const OBJECTS = tag(
  'objects',
  {},
  object('1', { type: 'barrier', s: 0, t: -5.5 }, repeat(0, 100, 0, -5.5, { heightStart: 1, heightEnd: 1.75 })),
  object('2', { type: 'barrier', s: 0, t: 6 }, repeat(0, 100, 0, 6)),
  object('3', { type: 'tree', s: 2, t: -8, hdg: 0.5 }, repeat(2, 95, 10, -8)),
  object(
    '4',
    { type: 'crosswalk', s: 44, t: 0 },
    outline('cornerRoad', { s: 42, t: -3.25 }, { s: 48, t: -3 }, { s: 48, t: 3 }),
  ),
  tag('tunnel', { id: '5', s: 30, length: 41 }, validity(1, 1)),
)
const CRG = tag('CRG', {
  file: 'a.crg',
  sStart: 10,
  sEnd: 70,
  orientation: 'same',
  mode: 'attached',
  sOffset: 4,
  tOffset: 0.75,
})
const WORKS = tag('lanes', { layer: 'temporary' }, section(20, lane(-1, { width: 2.75, type: 'restricted' })))
const FULL = mapOfRevision(
  9,
  road('1', {
    segments: [[100, 0.01]],
    lanes: [lane(1), lane(-1, {}, PAINT)],
    after: WORKS + OBJECTS + signals(validity(-1, -1)) + tag('surface', {}, CRG),
  }),
).replace('<laneSection s="20"', '$& length="52"')

const split = { action: 'split-road', road: '1', s: 45, id: '2' }
describe.each([
  ['reversed', [{ action: 'reverse-road', road: '1' }]],
  ['split', [split]],
  ['split and half reversed', [split, { action: 'reverse-road', road: '2' }]],
])('on a road that was %s, or the other way round', (_, calls) => {
  test('nothing else is listed', () => {
    const after = edited(FULL, ...calls)
    expect(messages(FULL, after)).toHaveLength(1)
    expect(messages(after, FULL)).toHaveLength(1)
  })

  test.each([
    ['tStart="-5.5" tEnd="-5.5"', 'tStart="-1" tEnd="-1"', /Object 1 .*repeat moved by up to 4.5 m/],
    ['heightEnd="1.75"', 'heightEnd="2.75"', /Object 1 .*height differs by up to 1 m/],
    ['s="0" length="100" distance="0" tStart="6"', 's="0" length="90" distance="0" tStart="6"', /Object 2 .*covers/],
    ['distance="10"', 'distance="2"', /Object 3 .*distance (10 m → 2|2 m → 10) m/],
    ['<repeat s="2"', '<repeat s="3"', /Object 3 .*repeat moved by up to 1 m/],
    ['hdg="0.5"', 'hdg="1.5"', /Object 3 .*turned by 57.3°/],
    ['t="-3.25"', 't="-5.25"', /Object 4 .*outline moved by up to 2 m/],
    ['s="30" length="41"', 's="28" length="45"', /Tunnel 5 .*covers/],
    ['fromLane="1" toLane="1"', 'fromLane="-1" toLane="1"', /Tunnel 5 .*validity lanes/],
    ['fromLane="-1" toLane="-1"', 'fromLane="1" toLane="1"', /Signal 7 .*validity lanes/],
    ['orientation="+"', 'orientation="none"', /Signal 7 .*orientation/],
    ['tOffset="0.125"', 'tOffset="-0.125"', /line moved sideways by 0.25 m/],
    ['sOffset="1.5"', 'sOffset="3.5"', /dashes moved along by 2 m/],
    ['length="25"', 'length="20"', /explicit line length/],
    ['a="0.25"', 'a="0.75"', /sway moved by 0.5 m/],
    ['sEnd="70"', 'sEnd="60"', /CRG s(End|Start)/],
    ['tOffset="0.75"', 'tOffset="-0.75"', /CRG tOffset/],
    ['a="2.75"', 'a="2.25"', /temporary lanes moved by up to 0.5 m/],
    ['type="restricted"', 'type="driving"', /temporary lane -?1 type/],
    ['length="52"', 'length="42"', /temporary lanes (added|removed)/],
  ])('%s as %s is', (from, to, words) => {
    const after = edited(swap(FULL, from, to), ...calls)
    for (const found of [messages(FULL, after), messages(after, FULL)]) expect(found.slice(1).join('\n')).toMatch(words)
  })
})

describe('on a road that stayed', () => {
  const holding = (...inside: string[]) =>
    map(
      road('1', {
        at: [5, 5, 1],
        after: tag('objects', {}, object('1', { s: 10, t: 2, hdg: Math.PI / 2 }, ...inside)),
      }),
    )

  test('a repeat that is cut in two is no change, unless a gap or a copy more comes of it', () => {
    const [rail, row] = [holding(repeat(10, 80, 0, 2)), holding(repeat(10, 80, 10, 2))]
    expect(messages(rail, holding(repeat(10, 30, 0, 2), repeat(40, 50, 0, 2)))).toEqual([])
    expect(messages(rail, holding(repeat(10, 30, 0, 2), repeat(41, 49, 0, 2)))).toEqual([
      expect.stringContaining('no longer covers'),
    ])
    expect(messages(row, holding(repeat(10, 35, 10, 2), repeat(50, 40, 10, 2)))).toEqual([])
    expect(messages(row, holding(repeat(10, 30, 10, 2), repeat(45, 40, 10, 2)))).toEqual([
      expect.stringContaining('by up to 5 m'),
    ])
  })

  test('corners in the other frame are compared by their places', () => {
    const onRoad = holding(outline('cornerRoad', { s: 10, t: 2 }, { s: 14, t: 2 }, { s: 14, t: 5 }))
    const local = (u: number) => holding(outline('cornerLocal', { u: 0, v: 0 }, { u: 0, v: -4 }, { u, v: -4 }))
    expect(messages(onRoad, local(3))).toEqual([])
    expect(messages(onRoad, local(4))).toEqual([expect.stringContaining('outline moved by up to 1 m')])
  })
})

describe('a lane among its like', () => {
  const add = (text: string, id: number) => edited(text, { action: 'add-lane', road: '1', lane: id })

  test('is known by the lane that joins it', () => {
    const sections = [section(0, lane(-1, { to: -1 }), lane(-2, { to: -1 })), section(50, lane(-1, { from: -1 }))]
    const text = map(road('1', { sections }))
    expect(changes(text, add(text, -1))).toMatchObject([{ kind: 'added', id: '1:-1' }])
  })

  test('is known by its signals, whose validity still counts', () => {
    const text = (valid: number) =>
      map(road('1', { lanes: [lane(1), lane(-1), lane(-2)], after: signals(validity(valid, valid)) }))
    expect(changes(text(-1), add(text(-1), -1))).toMatchObject([{ kind: 'added', id: '1:-1' }])
    expect(changes(text(-1), add(text(1), -3)).map(({ element }) => element)).toEqual(['lane', 'signal'])
  })
})

test('a mark that passes to a new turn is no loss, and one that only goes is', () => {
  const text = textOf(buildTemplate('crossroads', {}))
  const after = edited(text, { action: 'add-lane', road: '1', lane: -2, follow: true })
  const found = changes(text, after)
  expect(found.filter(({ kind, loses }) => kind === 'removed' || loses)).toEqual([])
  const heir = /roadMark passed to road (\d+)/.exec(found.map(({ message }) => message).join())![1]
  const bare = swap(after, new RegExp(`(<road [^>]*id="${heir}"[^]*?)<roadMark[^>]*>`), '$1')
  expect(changes(text, bare).filter(({ loses }) => loses)).toHaveLength(1)
})

test('another projection is said not to be allowed for, and the same one in other words is not', () => {
  const placed = (proj: string) =>
    swap(map(road('1')), /<header([^>]*)\/>/, `<header$1>${tag('geoReference', {}, proj)}</header>`)
  const utm = placed('+proj=utm +zone=32')
  expect(messages(utm, placed('+proj=utm +zone=33'))).toEqual([
    expect.stringMatching(/The maps have different projections/),
  ])
  expect(messages(utm, placed('+zone=32 +proj=utm +no_defs'))).toEqual([
    expect.stringMatching(/^The header changed(?!.*projections)/),
  ])
})

describe('what a road says of others', () => {
  const neighbour = (side: string, elementId: string) => tag('neighbor', { side, elementId, direction: 'same' })
  const beside = (text: string, link: string) => swap(text, '<planView>', `${tag('link', {}, link)}<planView>`)
  const track = (name: string, id: string, s: number) => tag(name, { id, s, dir: '+' })
  const points = tag(
    'switch',
    { id: 4, name: 'west', position: 'dynamic' },
    track('mainTrack', '1', 70),
    track('sideTrack', '3', 10),
  )
  const TRACKS = mapOfRevision(
    5,
    beside(road('1', { after: tag('railroad', {}, points) }), neighbour('left', '3')),
    beside(road('3', { at: [0, 10] }), neighbour('right', '1')),
    road('4', { at: [0, 20] }),
  )
  const works = (s: number, link: string) =>
    section(s, swap(lane(-1), '<width', `${tag('link', {}, link)}<width`), lane(-2, { width: 3 }))
  const LAYERED = mapOfRevision(
    9,
    road('1', {
      after: tag(
        'lanes',
        { layer: 'temporary' },
        works(20, tag('successor', { id: -1, layer: 'temporary' })),
        works(60, tag('predecessor', { id: -1, layer: 'temporary' })),
      ),
    }),
  )
  const reverse = (id: string) => ({ action: 'reverse-road', road: id })

  describe.each([
    ['reversed', [reverse('1')]],
    ['split', [split]],
    ['split and half reversed', [split, reverse('2')]],
  ])('on a road that was %s', (_, calls) => {
    test.each([TRACKS, LAYERED])('is no change by itself (%#)', (text) => {
      const after = edited(text, ...calls)
      expect([messages(text, after), messages(after, text)]).toMatchObject([{ length: 1 }, { length: 1 }])
    })

    test.each([
      ['position="dynamic"', 'position="turn"', /switch "4" position/, TRACKS],
      ['id="1" s="70"', 'id="1" s="75"', /mainTrack "\d" s \d+ → \d+/, TRACKS],
      ['s="10" dir="+"', 's="10" dir="-"', /sideTrack "3" dir/, TRACKS],
      ['side="left"', 'side="right"', /neighbor side/, TRACKS],
      ['elementId="3"', 'elementId="4"', /neighbor elementId/, TRACKS],
      ['"3" direction="same"', '"3" direction="opposite"', /neighbor direction/, TRACKS],
      ['<successor id="-1"', '<successor id="-2"', /temporary lane -?1 has other links/, LAYERED],
      ['<predecessor id="-1" layer="temporary"', '<predecessor id="-1" layer="permanent"', /has other links/, LAYERED],
    ])('%s as %s is named', (from, to, words, text) => {
      const after = edited(swap(text, from, to), ...calls)
      for (const found of [messages(text, after), messages(after, text)]) expect(found.join('\n')).toMatch(words)
    })
  })
})

describe('a two-way connecting road that becomes two one-way roads', () => {
  const through = (id: string, ...ids: number[]) =>
    road(id, {
      at: [100, 0],
      segments: [20],
      junction: '9',
      from: '1 end',
      to: '2 start',
      lanes: ids.map((each) => lane(each, { from: each, to: each })),
    })
  const lanes = [2, 1, -1].map((id) => lane(id))
  const crossing = (back: string, ...roads: string[]) =>
    map(
      road('1', { to: 'junction 9', lanes }),
      road('2', { at: [120, 0], from: 'junction 9', lanes }),
      ...roads,
      junction('9', connection('0', '1', '10 start', [-1, -1]), back),
    )
  const twoWay = crossing(connection('1', '2', '10 end', [1, 1], [2, 2]), through('10', 2, 1, -1))
  const oneWay = (...pairs: [number, number][]) =>
    crossing(connection('1', '2', '11 end', ...pairs), through('10', -1), through('11', 2, 1))
  // With another width, the new road is no part of the old one.
  const rebuilt = (text: string) => swap(text, /(<road id="11"[^]*?a=)"3.5"/, '$1"3.4"')
  const movements = (a: string, b: string) => changes(a, b).filter(({ element }) => element === 'movement')

  test('keeps its movements, as does the reverse', () => {
    const after = rebuilt(oneWay([1, 1], [2, 2]))
    for (const found of [movements(twoWay, after), movements(after, twoWay)])
      expect(found).toMatchObject([{ kind: 'changed', loses: false, message: expect.stringContaining('ran through') }])
  })

  test('still shows a lane that was left out as a loss', () => {
    expect(movements(twoWay, rebuilt(oneWay([1, 1])))).toMatchObject([
      { kind: 'changed', loses: true, message: expect.stringContaining('lane 2 no longer leads') },
    ])
  })
})
