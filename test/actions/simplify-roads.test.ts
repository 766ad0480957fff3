import { expect, test } from 'vitest'
import { poseAt, positionOf } from '../../src/shared/actions/carry/place'
import { valueAt } from '../../src/shared/geometry/cubic'
import { endPose } from '../../src/shared/geometry/reference-line'
import { child } from '../../src/shared/xml/node'
import { along, curve, furthestFrom } from '../support/curves'
import { edited, roadIn } from '../support/edited'
import { checked } from '../support/findings'
import { seeded } from '../support/seeded'
import { cubic, lane, map, road, section, swap, tag } from '../support/tiny-map'

const POINTS = along(curve([[60], [120, 1 / 80], [60]]), 2)
const legs = POINTS.slice(1).map(({ x, y }, i) => {
  const from = POINTS[i]
  return { x: from.x, y: from.y, hdg: Math.atan2(y - from.y, x - from.x), length: Math.hypot(x - from.x, y - from.y) }
})
let length = 0
const PLAN = legs
  .map((leg) => tag('geometry', { s: (length += leg.length) - leg.length, ...leg }, tag('line')))
  .join('')
const END = POINTS.at(-1)
const linked = [lane(-1, { from: -1, to: -1 })]
const ITEMS = [
  tag(
    'objects',
    {},
    tag('object', { id: 'tree', s: 101, t: -9, zOffset: 0, hdg: 1 }),
    tag('bridge', { id: 'b', s: 150, length: 30, type: 'steel' }),
  ),
  tag(
    'signals',
    {},
    tag('signal', {
      id: 'sign',
      s: 131.5,
      t: -5,
      zOffset: 2,
      dynamic: 'no',
      orientation: '+',
      country: 'DE',
      type: '206',
      subtype: '-1',
    }),
  ),
].join('')
const POLYLINE = swap(
  map(
    road('1', {
      segments: [length],
      to: '2 start',
      sections: [section(0, lane(-1, { to: -1 })), section(120, ...linked)],
      profiles: tag('elevationProfile', {}, cubic('elevation', { s: 0 }, -2, 0.02), cubic('elevation', { s: 100 })),
      after: ITEMS,
    }),
    road('2', { at: [END.x, END.y, END.hdg], from: '1 end', lanes: [lane(-1, { from: -1 })] }),
  ),
  /<geometry[^]*?<\/geometry>/,
  `<!-- surveyed -->${PLAN}`,
)

test('a polyline becomes few segments, and all else stays where it is', async () => {
  const text = edited(POLYLINE, { action: 'simplify-roads', tolerance: 0.05 })
  const [before, after] = [roadIn(POLYLINE, '1'), roadIn(text, '1')]
  expect(after.geometries.length).toBeLessThanOrEqual(5)
  expect(furthestFrom(along(after.geometries, 0.5), POINTS)).toBeLessThan(0.05)
  for (const key of ['x', 'y', 'hdg']) expect(endPose(after.geometries.at(-1))[key]).toBeCloseTo(END[key], 7)
  for (const container of ['objects', 'signals']) {
    const [was, is] = [before, after].map((each) => {
      const [item] = child(each.node, container).children
      const { x, y, hdg } = poseAt(each, positionOf(item))
      return [x, y, hdg + Number(item.attrs.hdg ?? item.attrs.hOffset ?? 0)]
    })
    is.forEach((value, i) => expect(value).toBeCloseTo(was[i], 3))
  }
  expect(after.sections[1].s).toBeCloseTo(120, 1)
  expect(valueAt(after.elevation, 50)).toBeCloseTo(-1, 2)
  expect(text).toContain('<!-- surveyed -->')
  expect(text.slice(text.lastIndexOf('<road '))).toBe(POLYLINE.slice(POLYLINE.lastIndexOf('<road ')))
  expect((await checked(text)).findings.filter(({ severity }) => severity !== 'info')).toEqual([])
})

test('a road that is simple already keeps its bytes', () => {
  const simple = map(road('1', { segments: [100, [80, 0.01], 100] }))
  expect(edited(simple, { action: 'simplify-roads', road: '1' })).toBe(simple)
})

test('a road with a gap is left alone', () => {
  const gapped = swap(POLYLINE, /(<geometry s="4" x="4" y=)"0"/, '$1"1"')
  expect(edited(gapped, { action: 'simplify-roads' })).toBe(gapped)
})

test('add-road fits a noisy track on from the end of a road', async () => {
  const random = seeded(3)
  const points = POINTS.slice(1).map(({ x, y }) => [x + 100, y].map((value) => value + 0.2 * (random() - 0.5)))
  const text = edited(map(road('1')), {
    action: 'add-road',
    id: '2',
    from: { road: '1', end: 'end' },
    points,
    curve: 'fit',
  })
  expect(roadIn(text, '2').geometries.length).toBeLessThanOrEqual(5)
  expect(roadIn(text, '2').length).toBeCloseTo(240, 0)
  expect((await checked(text)).findings.filter(({ severity }) => severity !== 'info')).toEqual([])
})

test('a road with a value that cannot be read is refused', () => {
  expect(() => edited(swap(POLYLINE, /(<geometry s="4" x=)"4"/, '$1"four"'), { action: 'simplify-roads' })).toThrow(
    /Mend that first/,
  )
})
