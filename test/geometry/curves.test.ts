import fc from 'fast-check'
import { expect, test } from 'vitest'
import { laneEdges } from '../../src/shared/geometry/lane-edges'
import { project } from '../../src/shared/geometry/project'
import { segmentPose } from '../../src/shared/geometry/reference-line'
import { surfacePoint } from '../../src/shared/geometry/station'
import type { Shape } from '../../src/shared/model/plan-view'
import { roadIn } from '../support/edited'
import { near } from '../support/near'
import { cubic, lane, map, road, section, tag } from '../support/tiny-map'

const poseOn = (shape: Shape, length: number, w = length) => segmentPose({ x: 0, y: 0, hdg: 0, length, shape }, w)
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true })

test('an arc is its circle, however slight', () => {
  expect(poseOn({ kind: 'arc', curvature: -0.02 }, 25 * Math.PI)).toMatchObject(
    near({ x: 50, y: -50, hdg: -Math.PI / 2 }),
  )
  expect(poseOn({ kind: 'arc', curvature: 1e-12 }, 1000)).toMatchObject(near({ x: 1000, y: 5e-7 }, 10))
  expect(poseOn({ kind: 'arc', curvature: 0 }, 10)).toMatchObject({ x: 10, y: 0 })
})

test('a spiral from straight gives the Fresnel integrals', () => {
  const [C1, S1] = [0.779_893_400_376_823, 0.438_259_147_390_355]
  const pose = poseOn({ kind: 'spiral', curvStart: 0, curvEnd: Math.PI / 100 }, 100)
  expect(pose).toMatchObject(near({ x: 100 * C1, y: 100 * S1, hdg: Math.PI / 2, curvature: Math.PI / 100 }))
})

test("any spiral agrees with Simpson's rule over its heading", () => {
  const holds = fc.property(between(-0.1, 0.1), between(-0.1, 0.1), between(1, 400), (curvStart, curvEnd, length) => {
    const steps = 10_000
    let [x, y] = [0, 0]
    for (let i = 0; i <= steps; i++) {
      const w = (length * i) / steps
      const hdg = w * (curvStart + ((curvEnd - curvStart) * w) / length / 2)
      const weight = ((i % steps ? 2 + 2 * (i % 2) : 1) * length) / steps / 3
      x += weight * Math.cos(hdg)
      y += weight * Math.sin(hdg)
    }
    expect(poseOn({ kind: 'spiral', curvStart, curvEnd }, length)).toMatchObject(near({ x, y }, 6))
  })
  fc.assert(holds, { seed: 1 })
})

// The parabola v = u² / 100.
const parabolaLength = (u: number) => (u * Math.hypot(1, u / 50) + 50 * Math.asinh(u / 50)) / 2

test.each<Shape>([
  { kind: 'poly3', v: [0, 0, 0.01, 0] },
  { kind: 'paramPoly3', pRange: 'normalized', u: [0, 80, 0, 0], v: [0, 0, 64, 0] },
])('a $kind goes by arc length, not by its parameter', (shape) => {
  const pose = poseOn(shape, parabolaLength(80), parabolaLength(50))
  expect(pose).toMatchObject(near({ x: 50, y: 25, hdg: Math.PI / 4, curvature: 0.02 / 2 ** 1.5 }, 6))
})

const banked = roadIn(
  map(
    road('1', {
      at: [500_000, 5_400_000, 0],
      segments: [30, [40, 0, 0.02], [30, 0.02]],
      profiles:
        tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 2, 0.05)) +
        tag('lateralProfile', {}, cubic('superelevation', { s: 0 }, 0.1)),
      sections: [
        cubic('laneOffset', { s: 0 }, 1),
        section(0, lane(1, { width: false }, cubic('border', { sOffset: 0 }, 4)), lane(-1), lane(-2, { width: 2 })),
        section(60, lane(-1, { width: false }, cubic('width', { sOffset: 0 }, 3, 0.05))),
      ],
    }),
  ),
  '1',
)

test('elevation and superelevation lift and roll the cross-section', () => {
  const [x, y, z] = surfacePoint(banked, 10, 4)
  expect({ x, y, z }).toEqual(near({ x: 500_010, y: 5_400_000 + 4 * Math.cos(0.1), z: 2.5 + 4 * Math.sin(0.1) }))
})

test('widths add up from the lane offset, and count from their own section', () => {
  const edges = (index: number, s: number) =>
    laneEdges(banked, banked.sections[index]!, s).map(({ lane, inner, outer }) => [lane.id, inner, outer])
  expect(edges(0, 10)).toEqual([
    [1, 1, 4],
    [-1, 1, -2.5],
    [-2, -2.5, -4.5],
  ])
  expect(edges(1, 80)).toEqual([[-1, 1, -3]])
})

test('(s, t) comes back from the world, far from the origin too', () => {
  const holds = fc.property(between(0.001, 99.999), between(-6, 6), (s, t) => {
    const [x, y] = surfacePoint(banked, s, t)
    expect(project(banked, x, y)[0]).toMatchObject(near({ s, t }, 5))
  })
  fc.assert(holds, { seed: 1 })
})
