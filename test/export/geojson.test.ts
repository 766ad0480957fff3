import { expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { projection } from '../../src/shared/export/geo-reference'
import { expectNear } from '../mesh/support'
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
  ['+proj=utm +zone=18 +datum=NAD27', /datum NAD27.*grid file/],
  ['+proj=utm +zone=18 +datum=mine', /datum mine/],
  ['+proj=utm +zone=18 +ellps=mine', /ellipsoid mine/],
  ['+proj=utm +zone=18 +units=feet', /unit feet/],
  ['+proj=utm +ellps=WGS84', /no \+zone/],
  ['+proj=tmerc +lat_0=48,5 +lon_0=11', /lat_0=48,5/],
  ['+proj=tmerc +axis=enn', /axis=enn/],
  ['+init=epsg:32632 +x_0=0', /changes EPSG:32632/],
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

const firstCorner = async (text: string) => (await features(text))[0].geometry.coordinates[0].at(-2)
const TMERC = '+proj=tmerc +lat_0=48 +lon_0=11'
const bySumo = (version: string, text: string) =>
  swap(
    text,
    '<OpenDRIVE>',
    `<!-- generated on 2024-01-02 07:18:03 by Eclipse SUMO netconvert Version ${version}\n-->\n<OpenDRIVE>`,
  )
const withSumoHeader = (text: string) => swap(text, '<header', '<header name="" version="1.00"')

test.each([
  [bySumo('1.15.0', placed(TMERC, { x: -10000, y: -20000 }))],
  [bySumo('1.21.0', placed(`${TMERC} +x_0=20000`, { x: -30000, y: -20000 }))],
  [bySumo('1.15.0', placed(`${TMERC} +x_0=-20000 +y_0=-40000`, { x: 10000, y: 20000 }))],
  [bySumo('1.22.0', placed(TMERC, { x: 10000, y: 20000 }))],
  [withSumoHeader(placed(`${TMERC} +x_0=20000`, { x: -30000, y: -20000 }))],
  [withSumoHeader(placed(`${TMERC} +x_0=20000`, { x: 30000, y: 20000 }))],
  [withSumoHeader(placed(`${TMERC} +x_0=-20000 +y_0=-40000`, { x: -10000, y: -20000 }))],
  [placed(`${TMERC} +x_0=2.6e6`, { x: -2610000, y: -20000 })],
  [placed(`${TMERC} +x_0=4500000`, { x: -4510000, y: -20000 })],
  [placed(`${TMERC} +x_0=-20000 +y_0=-40000`, { x: -10000, y: -20000 })],
])("an old SUMO's offset is subtracted in any projection, and no other is (%#)", async (text) => {
  expectNear(await firstCorner(text), [11.134470619, 48.179790291], 1e-8)
})

const WKT_GRID = `PROJCS["Grid",GEOGCS["WGS 84",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],
  PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],
  PARAMETER["latitude_of_origin",48],PARAMETER["central_meridian",11],PARAMETER["scale_factor",1],
  PARAMETER["false_easting",155000],PARAMETER["false_northing",0],UNIT["metre",1]]`

test.each([`${TMERC} +x_0=155000`, WKT_GRID])(
  "a map in the west of a national grid needs no SUMO's comment (%#)",
  async (grid) => {
    const meant = await firstCorner(placed(grid, { x: 80000, y: 20000 }))
    expect(await firstCorner(withSumoHeader(placed(grid, { x: -80000, y: -20000 })))).toEqual(meant)
  },
)

test('an easting a little below zero is taken as stated, unless an old SUMO may have written it', async () => {
  const text = placed(`${TMERC} +x_0=20000`, { x: -5000, y: 20000 })
  const meant = await firstCorner(placed(TMERC, { x: -25000, y: 20000 }))
  for (const each of [text, bySumo('1.22.0', withSumoHeader(text))]) expectNear(await firstCorner(each), meant, 1e-8)
})

// What PROJ 9's cs2cs gives for x = 10000, y = 20000.
test.each([
  [`+proj=tmerc +lat_0=48d8'N +lon_0=11d34'30"W +ellps=WGS84`, -11.44017942, 48.313119064],
  ['+proj=tmerc +lat_0=48.5S +lon_0=0.2r +datum=WGS84', 11.593994777, -48.32006209],
  [`${TMERC} +axis=wsu`, 10.866461013, 47.820047732],
  [`${TMERC} +axis=neu +datum=potsdam`, 11.267159511, 48.088713844],
  [`${TMERC} +a=6371000`, 11.134872203, 48.179785438],
  [`${TMERC} +a=6378000 +f=0.004`, 11.134425277, 48.179834358],
  [`${TMERC} +pm=2d20'14"E`, 13.471692841, 48.179790291],
  [`${TMERC} +lat_0=50`, 11.134470619, 48.179790291],
])('%s is read as PROJ reads it, there and back', (geoReference, longitude, latitude) => {
  const { project, unproject } = projection(parseDocument(placed(geoReference)))
  expectNear(unproject(10000, 20000)!, [longitude, latitude], 1e-8)
  expectNear(project(longitude, latitude)!, [10000, 20000], 0.01)
})

test('lanes are cut at the antimeridian, and lose no area', async () => {
  const loop = road('1', { at: [-30, 0], segments: [60, [20 * Math.PI, 0.05], 60], lanes: [lane(-1)] })
  const at = (longitude: number) => swap(placed(`+proj=tmerc +lon_0=${longitude}`), /<road[^]*<\/road>/, loop)
  const area = (ring: number[][]) =>
    ring.slice(1).reduce((sum, [x, y], i) => sum + (ring[i]![0]! - x!) * (y! + ring[i]![1]!), 0) / 2
  const [[cut], [whole]] = [await features(at(180)), await features(at(0))]
  const rings: number[][][] = cut.geometry.coordinates.flat()
  expect(rings.map((ring) => [...new Set(ring.map(([x]) => Math.round(x!)))]).sort()).toEqual([[-180], [180], [180]])
  for (const ring of rings) expect([area(ring) > 0, ring[0]]).toEqual([true, ring.at(-1)])
  expect(rings.reduce((sum, ring) => sum + area(ring), 0) / area(whole.geometry.coordinates[0])).toBeCloseTo(1, 4)
})

test('a lane is one feature for each speed limit', async () => {
  const limits = [10, 20, 10].map((max, i) => tag('speed', { sOffset: 30 * i, max }))
  const all = await features(map(road('1', { lanes: [lane(-1, {}, ...limits)] })), { local: true })
  const seen = all.map(({ properties: { speed, from, to }, geometry }: any) =>
    [
      [speed, from, to],
      [...new Set(geometry.coordinates[0].map(([x]: number[]) => x))].sort((a, b) => Number(a) - Number(b)),
    ].flat(),
  )
  expect(seen).toEqual([
    [10, 0, 30, 0, 30],
    [20, 30, 60, 30, 60],
    [10, 60, 100, 60, 100],
  ])
})
