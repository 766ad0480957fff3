import { expect, test } from 'vitest'
import { Engine } from '../../src/shared/engine/engine'
import { parseDocument } from '../../src/shared/document/document'
import { inlinePool } from '../../src/shared/engine/pool'
import { OVER_LIMIT, SPARE_POINTS } from '../../src/shared/mesh/budget'
import { meshBlock } from '../../src/shared/mesh/mesh-block'
import { parseElement } from '../../src/shared/xml/parse'
import { cubic, lane, map, road, section, swap, tag } from '../support/tiny-map'
import { expectNear, extentOf, heightsAt, meshOf, verticesOf } from './support'

const lateral = (...records: string[]) => tag('lateralProfile', {}, ...records)
const factor = (name: string, a: number, b = 0) => tag(name, {}, tag('coefficients', { s: 0, a, b }))
const wide = [lane(2), lane(1), lane(-1), lane(-2)]

// The road runs along x, so that s is x, and t is y unless it is banked.
const PROFILES: [name: string, profiles: string, z: (x: number, y: number) => number, lanes?: string[]][] = [
  [
    'elevation',
    tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 1, 0.1, -0.002, 1e-5)),
    (x) => 1 + 0.1 * x - 0.002 * x ** 2 + 1e-5 * x ** 3,
  ],
  ['superelevation', lateral(cubic('superelevation', { s: 0 }, -0.1, 0.003)), (x, y) => y * Math.tan(-0.1 + 0.003 * x)],
  [
    'crossfall',
    lateral(cubic('crossfall', { s: 0, side: 'left' }, 0.05), cubic('crossfall', { s: 0, side: 'right' }, 0.02)),
    (_, y) => (y > 0 ? -y * Math.tan(0.05) : y * Math.tan(0.02)),
  ],
  [
    'shape',
    lateral(cubic('shape', { s: 0, t: -7 }, 0, 0.28, -0.02), cubic('shape', { s: 100, t: -7 }, 0.5)),
    (x, y) => (0.28 * (y + 7) - 0.02 * (y + 7) ** 2) * (1 - x / 100) + x / 200,
  ],
  [
    'a shape that rises from one of zeros',
    lateral(cubic('shape', { s: 0, t: -7 }, 0), cubic('shape', { s: 100, t: -7 }, 0, 0, 0.01)),
    (x, y) => (0.01 * (y + 7) ** 2 * x) / 100,
  ],
  [
    'crossSectionSurface',
    lateral(
      tag(
        'crossSectionSurface',
        {},
        tag(
          'surfaceStrips',
          {},
          tag('strip', { id: 1 }, factor('width', 2), factor('linear', 0.1)),
          tag('strip', { id: 2, mode: 'relative' }, factor('quadratic', 0.03)),
          tag('strip', { id: -1 }, factor('linear', 0, 0.001)),
        ),
      ),
    ),
    (x, y) => (y < 0 ? 0.001 * x * y : y < 2 ? 0.1 * y : 0.2 + 0.03 * (y - 2) ** 2),
  ],
  [
    'a level lane',
    lateral(cubic('superelevation', { s: 0 }, 0.1)),
    (_, y) => Math.min(y * Math.tan(0.1), 3.5 * Math.sin(0.1)),
    [lane(2, { level: true }), ...wide.slice(1)],
  ],
  [
    'lane height',
    '',
    (_, y) => (y > 3.5 ? 0.1 + (0.1 * (y - 3.5)) / 3.5 : 0),
    [lane(2, {}, tag('height', { sOffset: 0, inner: 0.1, outer: 0.2 })), ...wide.slice(1)],
  ],
]

test.each(PROFILES)('with %s the mesh is within the tolerance', (_, profiles, z, lanes = wide) => {
  const mesh = meshOf(road('1', { profiles, lanes }))
  for (let x = 0.37; x < 100; x += 3.1)
    for (let y = -6.61; y < 6.7; y += 0.83) expectNear(heightsAt(mesh, x, y), [z(x, y)], 0.0105)
})

test('a step that drifts across a lane takes few triangles', () => {
  const strips = [tag('strip', { id: 1 }, factor('width', 1, 0.02)), tag('strip', { id: 2 }, factor('constant', 0.2))]
  const mesh = meshOf(
    road('1', { profiles: lateral(tag('crossSectionSurface', {}, tag('surfaceStrips', {}, ...strips))) }),
  )
  for (let x = 1.3; x < 100; x += 9)
    expectNear(
      [0.98, 1.02].flatMap((y) => heightsAt(mesh, x, y + 0.02 * x)),
      [0, 0.2],
    )
  expect(mesh.surface.indices.length / 3).toBeLessThan(50)
})

test('a raised lane has an upright kerb face towards the road', () => {
  const mesh = meshOf(
    road('1', { lanes: [lane(-1), lane(-2, {}, tag('height', { sOffset: 0, inner: 0.15, outer: 0 }))] }),
  )
  const { lanes, lane: laneOf, normals } = mesh.surface
  const isKerb = (_: unknown, i: number) => lanes[laneOf[i]!]!.kerb
  expectNear(extentOf(verticesOf(mesh, mesh.surface).filter(isKerb)), [0, -3.5, 0, 100, -3.5, 0.15])
  expectNear(normals.subarray(3 * laneOf.findIndex(isKerb)).subarray(0, 3), [0, 1, 0])
})

test('a singleSide section leaves the other side as it was', () => {
  const narrow = swap(section(50, lane(-1, { width: 2 })), '<laneSection', '<laneSection singleSide="true"')
  const mesh = meshOf(road('1', { sections: [section(0, lane(1), lane(-1)), narrow] }))
  expect([3.4, -1.9, -2.1].map((y) => heightsAt(mesh, 71, y).length)).toEqual([1, 1, 0])
})

test('the temporary layer lies above the permanent one, for its own length', () => {
  const works = swap(section(20, lane(-1)), '<laneSection', '<laneSection length="30"')
  const mesh = meshOf(road('1', { after: tag('lanes', { layer: 'temporary' }, works) }))
  expectNear(heightsAt(mesh, 31, -1), [0, 0.02])
  expectNear(heightsAt(mesh, 61, -1), [0])
})

test('a negative width, a NaN and a fold are drawn with finite numbers', () => {
  const lanes = [lane(1, { width: 12 }), lane(-1, { width: -2 }), swap(lane(-2), 'b="0"', 'b="NaN"')]
  const mesh = meshOf(road('1', { segments: [[20, 0.2]], lanes }))
  expect(new Set(mesh.surface.lanes.map(({ id }) => id))).toEqual(new Set([1, -1, -2]))
  expect([...mesh.surface.positions, ...mesh.surface.normals].every(Number.isFinite)).toBe(true)
})

const endless = (id: string) => road(id, { segments: [[1e9, 0.1]] })

test('a road of absurd length is drawn from its start, with a finding', async () => {
  const engine = new Engine(inlinePool)
  await engine.update(parseDocument(map(endless('1'))), { tolerance: 0.01, check: {} })
  const [mesh] = engine.meshes.values()
  expect(mesh).toMatchObject({ shortfall: OVER_LIMIT, excess: SPARE_POINTS.block })
  expect(heightsAt(mesh!, 1, -1).length).toBeGreaterThan(0)
  expect(engine.findings.map(({ rule }) => rule)).toContain('mesh-limit')
  await engine.update(parseDocument(map(endless('1'))), { tolerance: 0.01, check: { ignore: ['mesh-limit'] } })
  expect(engine.findings.map(({ rule }) => rule)).not.toContain('mesh-limit')
})

test('when the map has no points to spare, a road gets what its text earns', () => {
  const frugal = (text: string) => meshBlock(parseElement(text).root!, 0.01, {}, { spare: 0 })!
  expect(frugal(road('1', { segments: [[100, 0.01]] })).shortfall).toBeUndefined()
  expect(frugal(endless('1'))).toMatchObject({ shortfall: OVER_LIMIT, excess: 0 })
})

test('a shape of zeros, as exporters write it, gives the mesh of a road with none', () => {
  const flat = (profiles = '') => meshOf(road('1', { segments: [[60, 0.02]], profiles, lanes: wide })).surface
  const [zeros, none] = [flat(lateral(cubic('shape', { s: 0, t: -7 }, 0))), flat()]
  expect([zeros.positions, zeros.indices]).toEqual([none.positions, none.indices])
})

test('a lane of absurd width on a shaped road is drawn, or the mesh says why not', () => {
  for (const width of [1e160, 1e308]) {
    const profiles = lateral(cubic('shape', { s: 0, t: 100 }, 0, 0.02))
    const { surface, shortfall } = meshOf(road('1', { profiles, lanes: [lane(1), lane(-1, { width })] }))
    expect(surface.indices.length > 0 || shortfall !== undefined).toBe(true)
    expect(surface.positions.every(Number.isFinite)).toBe(true)
  }
})
