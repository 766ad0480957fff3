import { expect, test } from 'vitest'
import { valueAt } from '../../src/shared/geometry/cubic'
import { peakCurvature } from '../../src/shared/geometry/fit-poses'
import { fitCurve } from '../../src/shared/geometry/fit/fit-curve'
import { fitProfile } from '../../src/shared/geometry/fit/fit-profile'
import { tolerancesOf } from '../../src/shared/geometry/fit/noise'
import { knotAt } from '../../src/shared/geometry/pieces'
import { wrapAngle } from '../../src/shared/geometry/pose'
import { endPose } from '../../src/shared/geometry/reference-line'
import { along, bend, curve, furthestFrom, kindsOf } from '../support/curves'
import { seeded } from '../support/seeded'

const points = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }))
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, wrapAngle(a.hdg - b.hdg) || 0)

test('points of a designed road give back its segments', () => {
  const { segments, stations } = fitCurve(along(curve(bend(1 / 250)), 4), { tolerance: 0.03 })
  expect(kindsOf(segments)).toBe('line spiral arc spiral line')
  expect(1 / segments[2].shape.curvature).toBeCloseTo(250, 0)
  segments.forEach(({ length }, i) => expect(Math.abs(length - bend(0)[i][0])).toBeLessThan(2))
  expect(stations[50]).toBeCloseTo(200, 1)
})

test('a generous tolerance does not turn straights into long spirals', () => {
  const random = seeded(4)
  const truth = along(curve(bend(1 / 400)), 5)
  const track = truth.map(({ x, y }) => ({ x: x + 0.6 * (random() - 0.5), y: y + 0.6 * (random() - 0.5) }))
  const { segments } = fitCurve(track, { tolerance: 1.2, loose: [true, true] })
  expect(furthestFrom(along(segments, 2), truth.slice(1, -1))).toBeLessThan(0.4)
})

test('repeated points on a straight are one line, and points at one place are refused', () => {
  const { segments, stations } = fitCurve(points([0, 0], [0, 0], [30, 40], [30, 40], [60, 80]), { tolerance: 0.1 })
  expect(segments).toMatchObject([{ length: 100, shape: { kind: 'line' } }])
  expect(stations).toEqual([0, 0, 50, 50, 100])
  expect(() => fitCurve(points([1, 1], [1, 1]), { tolerance: 0.1 })).toThrow(/one place/)
})

test('a corner is rounded as far as the tolerance allows, and further if the least radius asks', () => {
  const slight = fitCurve(points([0, 0], [200, 0], [400, 40]), { tolerance: 0.8 })
  expect(1 / peakCurvature(slight.segments)).toBeGreaterThan(50)
  expect(slight.deviation).toBeLessThanOrEqual(0.8)
  const square = fitCurve(points([0, 0], [100, 0], [100, 100]), { tolerance: 0.5, minRadius: 10 })
  expect(1 / peakCurvature(square.segments)).toBeCloseTo(10)
  // An arc between the legs passes the corner by 4.14 m.
  expect(square.deviation).toBeLessThan(4.15)
  expect(square.furthest).toEqual({ x: 100, y: 0 })
  const kite = fitCurve(points([0, 0], [50, 30], [80, 0], [50, -30], [0, 0]), { tolerance: 0.7, minRadius: 6 })
  expect(kite.deviation).toBeLessThan(6 * (Math.SQRT2 - 1))
})

test('any polyline gets a curve without gaps or kinks, within the tolerance, between the given poses', () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = seeded(seed)
    const line = [{ x: 5e5, y: 5e6 }]
    let hdg = 6 * random()
    const startHeading = hdg + 0.2 * (random() - 0.5)
    for (let left = 1 + 8 * random(); left > 0; left--) {
      const length = 2 + 60 * random() ** 2
      line.push({ x: line.at(-1).x + length * Math.cos(hdg), y: line.at(-1).y + length * Math.sin(hdg) })
      if (left > 1) hdg += 25 * (random() - 0.5) ** 3
    }
    const tolerance = 0.1 + random()
    const { segments } = fitCurve(line, { tolerance, startHeading, endHeading: hdg })
    const poses = [{ ...line[0], hdg: startHeading }, ...segments.map(endPose)]
    ;[...segments, { ...line.at(-1), hdg }].forEach((next, i) =>
      expect(apart(poses[i], next), `seed ${seed}`).toBeLessThan(1e-6),
    )
    const fitted = along(segments, 0.25)
    expect(furthestFrom(fitted, line), `seed ${seed}`).toBeLessThan(tolerance + 0.13)
    // A tight arc may bulge a little between two of the places that are measured.
    expect(furthestFrom(line, fitted), `seed ${seed}`).toBeLessThan(1.5 * tolerance)
  }
})

test('a profile follows a hill through noise, and meets the ends that it is given', () => {
  const random = seeded(1)
  const hill = (s: number) => 400 + 10 * Math.sin(s / 150)
  const heights = Array.from({ length: 301 }, (_, i) => ({ s: 3 * i, z: hill(3 * i) + 0.6 * (random() - 0.5) }))
  const pieces = fitProfile(heights, 900, 0.5, { start: 400, startSlope: 0.06, end: 397.2 })
  expect(pieces.length).toBeLessThan(8)
  for (const { s } of heights) expect(Math.abs(valueAt(pieces, s) - hill(s))).toBeLessThan(0.5)
  for (const { s } of pieces.slice(1)) expect(knotAt(pieces, s, true).slope).toBeCloseTo(knotAt(pieces, s).slope, 9)
  expect([pieces[0].a, pieces[0].b, valueAt(pieces, 900)].map((value) => value.toFixed(5))).toEqual([
    '400.00000',
    '0.06000',
    '397.20000',
  ])
})

test.each([
  [0.05, 1],
  [0.3, 5],
  [2, 1],
  [2, 25],
])('the tolerance for %f m of noise, on points %f m apart, is a little over that', (noise, step) => {
  const random = seeded(2)
  const off = () => noise * (2 * random() - 1)
  const track = along(curve([...bend(1 / 300), ...bend(-1 / 300)]), step).map(({ x, y }) => ({
    x: x + off(),
    y: y + off(),
  }))
  expect(tolerancesOf(track).plan / noise).toBeGreaterThan(1.3)
  expect(tolerancesOf(track).plan / noise).toBeLessThan(3.6)
})
