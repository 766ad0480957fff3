import { expect, test } from 'vitest'
import { cubic, lane, map, road, swap, tag } from '../support/tiny-map'
import { exported, NASTY } from './support'

const UTM = '+proj=utm +zone=32 +datum=WGS84 +units=m +no_defs'

function placed(geoReference: string, offset?: Record<string, number>, at: [number, number] = [0, 0]) {
  const inside = tag('geoReference', {}, `<![CDATA[${geoReference}]]>`) + (offset ? tag('offset', offset) : '')
  return swap(map(road('1', { at, lanes: [lane(-1)] })), /(<header.*)\/>/, `$1>${inside}</header>`)
}

const features = async (text: string, options = {}) =>
  JSON.parse(String(await exported(text, 'a.geojson', options))).features

/** UTM zone 32 from degrees, by Krüger's series to the third order, which is good to a millimetre. */
function utm([longitude, latitude]: number[]) {
  const [phi, lambda] = [latitude!, longitude! - 9].map((degrees) => (degrees * Math.PI) / 180) as [number, number]
  const n = 1 / (2 * 298.257223563 - 1)
  const radius = ((0.9996 * 6378137) / (1 + n)) * (1 + n ** 2 / 4 + n ** 4 / 64)
  const e = (2 * Math.sqrt(n)) / (1 + n)
  const t = Math.sinh(Math.atanh(Math.sin(phi)) - e * Math.atanh(e * Math.sin(phi)))
  const [xi, eta] = [Math.atan2(t, Math.cos(lambda)), Math.atanh(Math.sin(lambda) / Math.hypot(1, t))]
  const alphas = [
    n / 2 - (2 * n ** 2) / 3 + (5 * n ** 3) / 16,
    (13 * n ** 2) / 48 - (3 * n ** 3) / 5,
    (61 * n ** 3) / 240,
  ]
  const sum = (term: (k: number) => number) => alphas.reduce((total, alpha, j) => total + alpha * term(2 * j + 2), 0)
  return [
    5e5 + radius * (eta + sum((k) => Math.cos(k * xi) * Math.sinh(k * eta))),
    radius * (xi + sum((k) => Math.sin(k * xi) * Math.cosh(k * eta))),
  ]
}

async function corners(text: string) {
  const [{ geometry }] = await features(text)
  return geometry.coordinates[0].map((degrees: number[]) =>
    utm(degrees).map((metres) => Math.round(metres * 100) / 100),
  )
}

const RING = [
  [691000, 5335996.5],
  [691100, 5335996.5],
  [691100, 5336000],
  [691000, 5336000],
  [691000, 5335996.5],
]

test.each([
  [UTM, undefined, [691000, 5336000]],
  [`\n  ${UTM}\n  +geoidgrids=egm96_15.gtx +vunits=m`, { x: 691000, y: 5336000, z: 0, hdg: 0 }, undefined],
  ['epsg:25832', { x: 690000, y: 5336000 }, [1000, 0]],
  ['+init=EPSG:32632', { x: 691000, y: 5336000 }, undefined],
  [UTM, { x: -691000, y: -5336000 }, undefined],
])('a lane is a counter-clockwise ring in the right place, with %j and %j', async (geoReference, offset, at) => {
  expect(await corners(placed(geoReference, offset, at as [number, number]))).toEqual(RING)
})

test('the offset turns the map before it moves it', async () => {
  expect(await corners(placed(UTM, { x: 691000, y: 5336000, hdg: Math.PI / 2 }))).toContainEqual([691003.5, 5336100])
})

test('an origin alone is a transverse Mercator about it', async () => {
  const [{ geometry }] = await features(placed('+lat_0=4.9e+1 +lon_0=8.0e+0'))
  expect(geometry.coordinates[0]).toContainEqual([8, 49])
})

test.each([
  ['', /has no geoReference/],
  ['!', /has no geoReference/],
  ['+proj=nonsense', /not a projection/],
  ['constructor', /not a projection/],
  ['+proj=longlat +datum=WGS84', /in degrees/],
  [`${UTM} +nadgrids=shift.gsb`, /needs the grid file shift.gsb/],
])('the geoReference %j is refused with its cause, and local coordinates still work', async (geoReference, cause) => {
  await expect(features(placed(geoReference))).rejects.toThrow(cause)
  expect((await features(placed(geoReference), { local: true }))[0].geometry.coordinates[0]).toContainEqual([100, -3.5])
})

test('a lane that closes and opens again is two polygons, and names stay text', async () => {
  const widths = [
    cubic('width', { sOffset: 0 }, 3, -0.1),
    cubic('width', { sOffset: 30 }),
    cubic('width', { sOffset: 70 }, 0, 0.1),
  ]
  const [{ geometry, properties }] = await features(
    map(road(NASTY.xml, { lanes: [lane(1, { width: false }, ...widths)] })),
    { local: true },
  )
  expect(properties).toMatchObject({ road: NASTY.text, section: 0, lane: 1, type: 'driving', direction: -1 })
  expect(geometry.coordinates.map(([ring]: number[][][]) => ring!.slice(1).map(String).sort())).toEqual([
    ['0,0', '0,3', '30,0'],
    ['100,0', '100,3', '70,0'],
  ])
})
