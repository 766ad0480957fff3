import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { parseDocument } from '../../src/shared/document/document'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import type { BlockMesh } from '../../src/shared/mesh/block-mesh'
import { PAVING_DEPTH } from '../../src/shared/mesh/junction/junction-mesh'
import { cubic, junction, lane, map, road, tag } from '../support/tiny-map'
import { expectNear, heightsAt, meshesOf } from './support'

const QUARTER = Math.PI / 2
const inside = (id: string, at: [number, number, number], segment: number | [number, number], profiles = '') =>
  road(id, { junction: '9', at, segments: [segment], lanes: [lane(-1)], profiles })
const under = (meshes: BlockMesh[], x: number, y: number) => meshes.flatMap((mesh) => heightsAt(mesh, x, y))

/** Right turns about the corners of a square, which leave a hollow diamond between them. */
const turns = (profiles = '') =>
  [0, 1, 2, 3].map((n) =>
    inside(
      `${n}`,
      [-12 * Math.cos(n * QUARTER), -12 * Math.sin(n * QUARTER), n * QUARTER],
      [12 * QUARTER, -1 / 12],
      profiles,
    ),
  )

test('the gap between the turns of a crossing is paved, and its corners are not', async () => {
  const meshes = await meshesOf(map(...turns(), junction('9')))
  for (let x = -11.3; x < 12; x += 0.9)
    for (let y = -11.4; y < 12; y += 0.9) {
      const fromCorner = Math.hypot(12 - Math.abs(x), 12 - Math.abs(y))
      if (Math.abs(fromCorner - 8.5) > 0.05) expect(under(meshes, x, y).length > 0, `${x} ${y}`).toBe(fromCorner > 8.5)
    }
  expectNear(under(meshes, 0.3, 0.2), [-PAVING_DEPTH])
})

test('a T is paved, and on a slope the paving stays under its roads', async () => {
  const rise = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 0, 0.05))
  const meshes = await meshesOf(map(...turns(rise).slice(0, 2), inside('5', [12, 0, Math.PI], 24, rise), junction('9')))
  const paving = meshes.at(-1)!
  expect(under(meshes.slice(0, -1), 0.1, -2)).toEqual([])
  expect(heightsAt(paving, 0.1, -2)).toHaveLength(1)
  for (let x = -9.3; x < 10; x += 0.7)
    expect(heightsAt(paving, x, 1.7)[0]).toBeLessThan(under(meshes.slice(0, -1), x, 1.7)[0]!)
})

test('a roundabout keeps its island', async () => {
  const halves = [inside('1', [0, -6, 0], [6 * Math.PI, 1 / 6]), inside('2', [0, 6, Math.PI], [6 * Math.PI, 1 / 6])]
  const meshes = await meshesOf(map(...halves, junction('9')))
  expect([under(meshes, 1, 2).length, under(meshes, 7.5, 0.3).length]).toEqual([0, 2])
})

test('the gap that straight lanes leave in the middle of a crossing is paved', async () => {
  const sides = Array.from({ length: 8 }, (_, i) => {
    const hdg = (i * Math.PI) / 4
    return inside(`${i}`, [5 * Math.sin(hdg) - 6 * Math.cos(hdg), -5 * Math.cos(hdg) - 6 * Math.sin(hdg), hdg], 12)
  })
  expect(under(await meshesOf(map(...sides, junction('9'))), 0.3, 0.2)).toHaveLength(1)
})

const segment = (values: Record<string, string | number>) => tag('segment', values)
const arms = [road('1', { at: [-100, 0] }), road('2', { at: [20, 0] }), inside('3', [0, 0, 0], 20)]
const boundary = (transitionLength = 0) =>
  tag(
    'boundary',
    {},
    segment({ type: 'joint', roadId: 1, contactPoint: 'end', transitionLength }),
    segment({ type: 'lane', roadId: 3, boundaryLane: -1, sStart: 'start', sEnd: 'end' }),
    segment({ type: 'joint', roadId: 2, contactPoint: 'start' }),
  )

test('a boundary is paved to its edge', async () => {
  const meshes = await meshesOf(map(...arms, junction('9', boundary())))
  expect([3.4, 3.6].map((y) => under(meshes, 10.2, y).length)).toEqual([1, 0])
})

test('an elevation grid shapes roads and paving, and blends in at a joint', async () => {
  const line = tag('planView', {}, tag('geometry', { s: 0, x: -5, y: 0, hdg: 0, length: 30 }, tag('line')))
  const z = (x: number, y: number) => 0.5 + 0.002 * x * x + 0.02 * y
  const rows = [-5, 0, 5, 10, 15, 20, 25].map((x) =>
    tag('elevation', { center: z(x, 0), left: z(x, 5), right: z(x, -5) }),
  )
  const grid = tag('elevationGrid', { sStart: 0, gridSpacing: 5 }, ...rows)
  const meshes = await meshesOf(map(...arms, junction('9', line, boundary(4), grid)))
  expectNear(under(meshes, 12.2, -2.1), [z(12.2, -2.1), z(12.2, -2.1) - PAVING_DEPTH], 0.011)
  expectNear(under(meshes, 12.2, 2.1), [z(12.2, 2.1) - PAVING_DEPTH], 0.011)
  expectNear(heightsAt(meshes[2]!, 0.01, -2), [0], 0.011)
  expectNear(heightsAt(meshes[2]!, 2, -2), [z(2, -2) / 2], 0.011)
})

test('an edit paves again only the junction that it touches', async () => {
  const options = { tolerance: 0.01 }
  const doc = parseDocument(map(...turns(), road('far', { at: [50, 50] }), junction('9'), junction('8')))
  const engine = new Engine(inlinePool)
  await engine.update(doc, options)
  const redrawn: (string | undefined)[] = []
  engine.listen({ meshes: (changed) => redrawn.push(...[...changed.values()].map((mesh) => mesh?.id)) })
  const widen = (id: string) => ({ action: 'set-lane-width', road: id, section: 0, lane: -1, width: 4 })
  const first = applyActions(doc, [widen('far')])
  await engine.update(first, options)
  await engine.update(applyActions(first, [widen('2')]), options)
  expect(redrawn).toEqual(['far', '2', '9'])
})
