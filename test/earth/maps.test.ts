import proj4 from 'proj4'
import { expect, test } from 'vitest'
import { diff, newMap, openMap, textOf } from '../../src/shared'
import { blocksNamed, headerValue, parseDocument } from '../../src/shared/document/document'
import { surfacePoint } from '../../src/shared/geometry/station'
import { Locator } from '../../src/shared/network/locate'
import { roadOf } from '../../src/shared/model/lookup'
import { roadLaneEnds } from '../../src/shared/network/lane-end'
import { changedLines, edited, roadIn } from '../support/edited'
import { seeded } from '../support/seeded'
import { cubic, lane, map, mapOfRevision, road, swap, tag } from '../support/tiny-map'
import { faults, LOCAL, placed, UTM } from './placed'

const CROSSROADS = textOf(newMap('crossroads'))
const roadsOf = (text: string) => blocksNamed(parseDocument(text), 'road').map((block) => roadOf(block)!)
const lengthOf = (text: string) => roadsOf(text).reduce((sum, { length }) => sum + length, 0)
const boundsOf = (text: string) =>
  ['west', 'south', 'east', 'north'].map((name) => Number(headerValue(parseDocument(text), name)))
const BOUNDS = { west: 0, south: -3.5, east: 100, north: 3.5 }
const projected = (text: string, projection: string, more = {}) =>
  edited(text, { action: 'set-projection', projection, ...more })
const cropped = (text: string, ...area: number[][]) => edited(text, { action: 'crop-map', area })
const added = (text: string, xml: string, more = {}) => edited(text, { action: 'add-map', xml, ...more })
const sign = (id: string, s: number, ...inside: string[]) =>
  tag(
    'signal',
    { id, s, t: -5, zOffset: 2, dynamic: 'no', orientation: '+', country: 'DE', type: 206, subtype: -1 },
    ...inside,
  )

test('in another projection, lane edges and signs lie where proj4 puts them, and roads still meet', async () => {
  const hill = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 2, 0.01, 1e-6))
  const signs = tag(
    'signals',
    {},
    sign('900', 15000),
    sign('901', 10, tag('positionInertial', { x: 7, y: 300, z: 2, hdg: 0 })),
  )
  const long = road('99', {
    at: [0, 300],
    segments: [20000, [100, 0, 0.004], [300, 0.004]],
    profiles: hill,
    after: signs,
  })
  const offset = tag('offset', { x: 690000, y: 5300000, z: 0, hdg: 0 })
  const text = placed(swap(CROSSROADS, /<road /, `${long}<road `), UTM, BOUNDS, offset)
  const result = projected(text, LOCAL)
  const miss = ([x, y, z]: number[], landed: number[]) => {
    const [east, north] = proj4(UTM, LOCAL, [x! + 690000, y! + 5300000])
    return Math.hypot(landed[0]! - east!, landed[1]! - north!, landed[2]! - z!)
  }
  const corners = (each) =>
    (['start', 'end'] as const).flatMap((end) => roadLaneEnds(each, end).map(({ outer }) => outer))
  const now = roadsOf(result)
  roadsOf(text).forEach((old, i) =>
    corners(old).forEach((corner, k) => expect(miss(corner, corners(now[i])[k]!)).toBeLessThan(0.001)),
  )
  const s = Number(/id="900" s="([^"]+)"/.exec(result)![1])
  const [was, is] = [surfacePoint(roadIn(text, '99'), 15000, -5), surfacePoint(now[0]!, s, -5)]
  expect(miss([was[0], was[1], 0], [is[0], is[1], 0])).toBeLessThan(0.002)
  expect(miss([7, 300, 2], /Inertial x="(.+?)" y="(.+?)" z="(.+?)"/.exec(result)!.slice(1).map(Number))).toBeLessThan(
    1e-6,
  )
  expect(await faults(result)).toEqual(await faults(text))
  expect(result).not.toContain('<offset')
  expect(boundsOf(result)[2]).toBeGreaterThan(23000)
})

test('a map with no projection only gets one, as does one whose coordinates are to stay', () => {
  const text = map(road('1'))
  expect(changedLines(text, projected(text, LOCAL)).join()).not.toMatch(/road|geometry|north/)
  const wrong = placed(text, 'our own grid')
  expect(() => projected(wrong, LOCAL)).toThrow(/not a projection.*keep the coordinates/)
  expect(projected(wrong, LOCAL, { keep: 'coordinates' })).toBe(placed(text, LOCAL))
})

test.each([
  ['EPSG:4326', 'The new projection is in degrees'],
  ['EPSG:1', 'The new projection is not a projection'],
  ['EPSG:3857', 'times as long'],
  ['+proj=laea +lat_0=52 +lon_0=-10 +ellps=GRS80', 'more in one direction'],
  [`${LOCAL} +axis=neu`, 'mirror image'],
])('a change to %s is refused', (projection, reason) => {
  expect(() => projected(placed(map(road('1')), LOCAL), projection)).toThrow(reason)
})

test('a revision that has no geoReference gets none', () => {
  expect(() => projected(mapOfRevision(3, road('1')), LOCAL)).toThrow('1.4 or later')
})

test('a crop cuts at the edge, also a road that comes back, and moves nothing that stays', async () => {
  const rail = tag(
    'object',
    { id: 5, s: 0, t: 5, zOffset: 0 },
    tag('repeat', {
      s: 0,
      length: 100,
      distance: 10,
      tStart: 5,
      tEnd: 5,
      heightStart: 1,
      heightEnd: 1,
      zOffsetStart: 0,
      zOffsetEnd: 0,
    }),
  )
  const after = tag('objects', {}, rail) + tag('signals', {}, sign('1', 10), sign('2', 26), sign('3', 99))
  const text = placed(
    map(road('1', { segments: [100, [20 * Math.PI, 0.05], 100], after }), road('2', { at: [0, 500] })),
    LOCAL,
    BOUNDS,
  )
  const result = cropped(text, [25, -50], [80, 100])
  expect(roadsOf(result).map(({ id, length }) => [id, Number(length.toFixed(4))])).toEqual([
    ['1', 55],
    ['2', 55],
  ])
  expect(result.match(/<signal [^>]*? s="[^"]*"/g)).toEqual(['<signal id="2" s="1"'])
  expect(result).toMatch(/<repeat s="5" length="49.9+" distance="10"/)
  expect(boundsOf(result).map((value) => Number(value.toFixed(2)))).toEqual([25, -3.5, 80, 43.5])
  expect(await faults(result)).toEqual([])
  expect(cropped(text, [-9, -9], [900, 900])).toBe(text)
  expect(() => cropped(text, [0, 200], [9, 300])).toThrow('No road lies in that area')
})

test('an area may be given in degrees', () => {
  const text = placed(map(road('1')), LOCAL)
  const [longitude] = proj4(LOCAL, 'WGS84', [60, 0])
  const inDegrees = (...area: number[][]) => edited(text, { action: 'crop-map', area, degrees: true })
  expect(lengthOf(inDegrees([47.83, 11.49], [47.85, longitude!]))).toBeCloseTo(60, 3)
  expect(() => inDegrees([11.49, 47.83], [11.51, 47.85])).toThrow('[latitude, longitude]')
})

test.each(['crossroads', 'roundabout'])(
  'the halves of a %s, cut anywhere, have no error, and join again across projections',
  async (template) => {
    const text = placed(textOf(newMap(template)), LOCAL)
    const random = seeded(7)
    for (let i = 0; i < 3; i++) {
      const [x, slant] = [50 * (random() - 0.5), 600 * (random() - 0.5)]
      const [west, east] = [-2000, 2000].map((far) =>
        cropped(text, [x - slant, -999], [x + slant, 999], [far, 999], [far, -999]),
      ) as [string, string]
      const whole = added(west, projected(east, UTM))
      for (const each of [west, east, whole]) expect(await faults(each)).toEqual([])
      expect(lengthOf(whole)).toBeCloseTo(lengthOf(text), 2)
      const [locator, freeEnds] = [
        new Locator(parseDocument(whole)),
        (each: string) =>
          roadsOf(each)
            .flatMap(({ links }) => [links.start, links.end])
            .filter((link) => !link).length,
      ]
      expect(freeEnds(whole)).toBe(freeEnds(text))
      const [ax, ay] = surfacePoint(roadsOf(text)[0]!, 5, -1)
      expect(locator.answer({ x: ax, y: ay })).toHaveProperty('lane')
    }
  },
)

test('an added road that nearly meets is brought to the other, and one further off is left free', async () => {
  const lanes = [lane(1), lane(-1)]
  const ours = placed(map(road('1', { lanes })), LOCAL)
  const theirs = (y: number) =>
    placed(
      map(road('1', { at: [200.1, y, Math.PI] })),
      LOCAL,
      {},
      tag('userData', { code: 'credit', value: 'A survey' }),
    )
  const near = added(ours, theirs(0.2))
  expect(roadIn(near, '1').links.end).toMatchObject({ elementId: '2', contactPoint: 'end' })
  expect(roadIn(near, '1').geometries).toMatchObject([{ x: 0, y: 0, length: 100 }])
  expect(await faults(near)).toEqual([])
  expect(added(near, theirs(90)).match(/A survey/g)).toHaveLength(1)
  expect(roadIn(added(ours, theirs(1)), '1').links.end).toBeUndefined()
})

test('a map whose place is not known is added only by its coordinates', () => {
  const [ours, theirs] = [placed(map(road('1')), LOCAL), map(road('1', { at: [100, 0] }))]
  expect(() => added(ours, theirs)).toThrow('The other map has no geoReference')
  expect(() => added(theirs, ours)).toThrow('This map has no geoReference')
  expect(() => added(ours, 'no map')).toThrow('no OpenDRIVE map')
  expect(roadIn(added(ours, theirs, { local: true }), '1').links.end).toBeDefined()
})

test('bounds grow with an edit, unless the header has none or they are about something else', () => {
  const move = { action: 'move-road', road: '1', dx: 50 }
  const text = placed(map(road('1')), undefined, BOUNDS)
  expect(boundsOf(edited(text, move))).toEqual([0, -3.5, 150, 3.5])
  expect(diff(openMap(text), openMap(edited(text, move))).map(({ element }) => element)).toEqual(['road'])
  for (const bounds of [{}, { west: 0, south: 0, east: 0, north: 0 }, { west: 11, south: 47, east: 12, north: 48 }]) {
    const other = placed(map(road('1')), undefined, bounds)
    expect(changedLines(other, edited(other, move)).join()).not.toContain('header')
    expect(boundsOf(edited(other, { action: 'update-bounds' }))).toEqual([0, -3.5, 100, 3.5])
  }
})
