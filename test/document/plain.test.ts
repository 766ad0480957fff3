import fc from 'fast-check'
import { SyntaxValidator } from 'fast-xml-validator'
import { expect, test } from 'vitest'
import { parseAnyElement } from '../../src/shared/xml/parse'
import { plainElement } from '../../src/shared/xml/plain'
import { road } from '../support/tiny-map'

const sound = road('1', { segments: [[40, 0.01]] })

test('an ordinary road is plain', () => {
  expect(isPlainElement(sound)).toBe(true)
})

test.each([
  '<a x="1" x="2"/>',
  '<a x="1" y="2"\nx="2"></a>',
  '<a></b>',
  '<a><b></a></b>',
  '<a/><a/>',
  '</a>',
  '<a x="&"/>',
  '<a x="1"y="2"/>',
  '<a>',
])('%s is not', (text) => expect(isPlainElement(text)).toBe(false))

test('whatever passes as plain, the validator passes too', () => {
  const validator = new SyntaxValidator({ invalidCharSequence: { attrLt: true } })
  const typed = fc.constantFrom(
    '',
    '<',
    '>',
    '/',
    '"',
    "'",
    '&',
    ' ',
    '=',
    'x',
    '1',
    ' id="2"',
    '<a>',
    '</a>',
    '<a/>',
    '\0',
  )
  let plain = 0
  const property = fc.property(fc.integer({ min: 0, max: sound.length }), fc.nat(3), typed, (at, removed, added) => {
    const text = sound.slice(0, at) + added + sound.slice(at + removed)
    if (!isPlainElement(text)) return
    plain++
    expect(() => validator.validate(text)).not.toThrow()
  })
  fc.assert(property, { seed: 3, numRuns: 3000 })
  expect(plain).toBeGreaterThan(100)
})
