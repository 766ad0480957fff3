import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { hintsIn } from '../../src/shared/language/hints'
import { readLongNumber } from '../../src/shared/language/long-number'
import { map, road, swap } from '../support/tiny-map'

function shown(text: string) {
  const { noise, plain } = readLongNumber(text) ?? {}
  return [noise ? text.slice(0, noise.start) + text.slice(noise.end) : text, plain]
}

test.each([
  ['5.0000000000000000e+01', '5e+01', '= 50'],
  ['3.5000000000000000e+00', '3.5', undefined],
  ['-0.0000000000000000E+000', '-0', undefined],
  ['1.0000000000000001e-01', '1e-01', '= 0.1'],
  ['3.4999999999999996e+00', '3.4999', '= 3.5'],
  ['-9.9999999999999982', '-9.9999', '= -10'],
  ['-1.2345678901234567e+02', '-1.234567e+02', '≈ -123.4568'],
  ['5.4001231234567890e+06', '5.4001231234e+06', '≈ 5400123.1235'],
  ['0.00086956521739130', '0.00086956', undefined],
  ['1.2345678901234567e-09', '1.2345e-09', undefined],
  ['3.552713678800501e-15', '', '≈ 0'],
  ['3.500000', '3.5', undefined],
  ['1.5e2', '1.5e2', '= 150'],
])('%s reads as %s, with the hint %s', (text, ...expected) => expect(shown(text)).toEqual(expected))

test.each(['3.75', '1.57079', '1e5', '1000001', '1.000.001', '3,5000000', '1.0e999', ''])(
  '"%s" is left alone',
  (text) => expect(readLongNumber(text)).toBeUndefined(),
)

test('neither what is left undimmed nor the hint misleads', () => {
  const values = fc.tuple(fc.double({ min: -10, max: 10, noNaN: true }), fc.integer({ min: -9, max: 7 }))
  const holds = fc.property(values, ([digits, power]) => {
    const value = digits * 10 ** power
    const slack = 1.001e-4 * Math.min(1, Math.abs(value)) + 1e-14
    for (const text of [value.toExponential(16), value.toFixed(16)]) {
      const [rest, plain] = shown(text)
      for (const read of [rest, plain?.slice(2) ?? rest]) expect(Math.abs(Number(read) - value)).toBeLessThan(slack)
    }
  })
  fc.assert(holds, { seed: 1, numRuns: 500 })
})

test('the plain value comes before what it means', () => {
  const text = swap(map(road('1', { segments: [[50, 0.02]] })), '0.02', '2.0000000000000000e-02')
  const hints = hintsIn(parseDocument(text), { start: { line: 1, column: 1 }, end: { line: 9, column: 1 } })
  expect(hints.map((hint) => hint.text)).toEqual(['= 0.02, R 50 m left'])
})
