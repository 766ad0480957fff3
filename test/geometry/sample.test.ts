import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Point } from '../../src/shared/finding'
import { chordError, sample } from '../../src/shared/geometry/sample'

const TOLERANCE = 0.01

function chords(point: (p: number) => Point) {
  type At = { p: number; point: Point }
  const curve = {
    at: (p: number) => ({ p, point: point(p) }),
    error: (a: At, b: At, probe: At) => chordError(a.point, b.point, probe.point),
  }
  const samples = [...sample(curve, 0, 100, TOLERANCE)]
  return samples.slice(1).map((b, i) => {
    const a = samples[i]!
    const between = Array.from({ length: 19 }, (_, k) => curve.at(a.p + ((b.p - a.p) * (k + 1)) / 20))
    return Math.max(...between.map((probe) => curve.error(a, b, probe)))
  })
}

test('no chord strays beyond the tolerance, wherever a cubic has its inflections', () => {
  const term = fc.integer({ min: -6000, max: 6000 }).map((value) => value / 100)
  const cubic = ([b, c, d]: number[], p: number) => (p / 100) * (b! + (p / 100) * (c! + (p / 100) * d!))
  fc.assert(
    fc.property(fc.tuple(term, term, term), fc.tuple(term, term, term), (y, z) => {
      expect(Math.max(...chords((p) => [p, cubic(y, p), cubic(z, p) / 5]))).toBeLessThan(1.01 * TOLERANCE)
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test('an arc gets barely more chords than it must have', () => {
  const fewest = 100 / Math.sqrt(8 * 50 * TOLERANCE)
  const { length } = chords((s) => [50 * Math.sin(s / 50), 50 * Math.cos(s / 50), 0])
  expect(length).toBeGreaterThanOrEqual(fewest)
  expect(length).toBeLessThan(1.06 * fewest)
})
