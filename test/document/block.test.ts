import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBlock } from '../../src/shared/document/block'
import { attributeSpan, attributeSpans } from '../../src/shared/xml/tag'

const joined = (...parts: string[]) => fc.array(fc.constantFrom(...parts)).map((chosen) => chosen.join(''))

test('a block counts its lines with any mix of line ends', () => {
  const property = fc.property(joined('\r', '\n', '\r\n', 'a', 'bc'), (text) => {
    const lines = text.split(/\r\n|\r|\n/)
    const counted = { breaks: lines.length - 1, tail: lines.at(-1)!.length }
    expect(createBlock({ name: '', text, dangling: 0 })).toMatchObject(counted)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('one attribute is found where the list of all has it', () => {
  const parts = [
    ' id="1"',
    "\n  id = '2'",
    '\t\u00a0id="3"',
    ' idle="4"',
    ' a=" id=\'5\'"',
    ' é="6"',
    ' b="7"',
    ' id="',
    '>',
  ]
  let found = 0
  const property = fc.property(joined(...parts), fc.constantFrom('id', 'é', 'b'), (attributes, name) => {
    const text = `  <road${attributes}>`
    const span = attributeSpan(text, 2, name)
    expect(span).toEqual(attributeSpans(text, 2).find((each) => each.name === name))
    if (span) found++
  })
  fc.assert(property, { seed: 2, numRuns: 1000 })
  expect(found).toBeGreaterThan(200)
})
