import proj4 from 'proj4'
import { expect, test } from 'vitest'
import { applyActions, check, listRoads, locate, newMap, openMap, textOf } from '../../src/shared'
import { cubic, map, road, swap, tag } from '../support/tiny-map'

const UTM = '+proj=utm +zone=32 +datum=WGS84'
type Offset = { x: number; y: number; z?: number; hdg?: number }

const placed = (text: string, projection?: string, offset?: Offset) =>
  swap(
    text,
    /<header[^>]*\/>/,
    tag(
      'header',
      { revMajor: 1, revMinor: 7 },
      projection && tag('geoReference', {}, projection),
      offset && tag('offset', { z: 0, hdg: 0, ...offset }),
    ),
  )
const pasted = (target: string, xml: string, more = {}) =>
  applyActions(openMap(target), [{ action: 'paste-roads', xml, ...more }])
const ONE = map(road('1', { segments: [200] }))
const startOfCopy = (...given: Parameters<typeof pasted>) => {
  const { x, y, z, hdg } = locate(pasted(...given), { road: '2', s: 0, t: 0 })
  return [x, y, z, hdg].map((value) => Number(value.toFixed(6)) + 0)
}

test('a tile lands beside its neighbour, and a shift comes on top', () => {
  const [west, east] = [600000, 600200].map((x) => placed(ONE, UTM, { x, y: 5300000 })) as [string, string]
  expect(startOfCopy(west, east)).toEqual([200, 0, 0, 0])
  expect(startOfCopy(east, west, { dy: 7 })).toEqual([-200, 7, 0, 0])
  expect(startOfCopy(west, east, { local: true })).toEqual([0, 0, 0, 0])
  expect(startOfCopy(west, placed(ONE, UTM, { x: -600200, y: -5300000 })), "SUMO's sign").toEqual([200, 0, 0, 0])
})

test('turned and raised offsets count, in both maps, even where the projection cannot be read', () => {
  for (const projection of [UTM, 'our own grid', undefined]) {
    const target = placed(ONE, projection, { x: 1000, y: 2000, z: 30, hdg: Math.PI / 2 })
    const source = placed(map(road('1', { at: [10, 0] })), projection, { x: 1100, y: 2050, z: 34, hdg: Math.PI })
    expect(startOfCopy(target, source)).toEqual([50, -90, 4, 1.570796])
  }
})

test('roads keep their coordinates where one side says nothing of its place', () => {
  const tile = placed(ONE, UTM, { x: 600000, y: 5300000 })
  for (const [target, source] of [
    [ONE, tile],
    [tile, ONE],
    [tile, road('1')],
  ] as const)
    expect(startOfCopy(target, source)).toEqual([0, 0, 0, 0])
})

test('between projections, every point lands where proj4 puts it, and the roads still meet', async () => {
  const local = '+proj=tmerc +lat_0=47.84 +lon_0=10.33 +datum=WGS84'
  const hill = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 2, 0.01, 1e-5))
  const bend = road('99', { at: [0, 300], segments: [400, [100, 0, 0.004], [300, 0.004]], profiles: hill })
  const text = swap(textOf(newMap('crossroads')), /<road /, `${bend}<road `)
  const source = openMap(placed(text, UTM, { x: 600200, y: 5300000 }))
  const result = pasted(placed(map(), local), textOf(source))
  const copies = listRoads(result)
  listRoads(source).forEach(({ id, length }, i) => {
    for (const share of [0, 0.4, 1]) {
      const { x, y, z } = locate(source, { road: id, s: share * length, t: 0 })
      const [east, north] = proj4(UTM, local, [x + 600200, y + 5300000])
      const landed = locate(result, { road: copies[i]!.id, s: share * copies[i]!.length, t: 0 })
      expect(Math.hypot(landed.x - east!, landed.y - north!, landed.z - z)).toBeLessThan(0.002)
    }
  })
  const rules = async (each: typeof source) => (await check(each)).map(({ rule }) => rule)
  expect(await rules(result)).toEqual(await rules(source))
})

test('what cannot be right is refused, with the reason', () => {
  const source = placed(ONE, UTM, { x: 600200, y: 5300000 })
  expect(() => pasted(placed(ONE, 'our own grid'), source)).toThrow(/This map's geoReference is not a projection/)
  expect(() => pasted(source, placed(ONE, 'our own grid'))).toThrow(/The other map's geoReference/)
  expect(() => pasted(placed(ONE, 'EPSG:3857'), source)).toThrow(/1\.4\d+ times as long/)
})
