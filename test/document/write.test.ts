import fc from 'fast-check'
import { expect, test } from 'vitest'
import { element } from '../../src/shared/xml/node'
import { writeAnyElement, writeElement } from '../../src/shared/xml/write'

test('plain elements are written as the general writer would', () => {
  const name = fc.constantFrom('road', 'a_1', 'userData')
  const value = fc.oneof(
    fc.string(),
    fc.string({ unit: fc.constantFrom('&', 'a', ';', '"', "'", '<', '>', '\n', '\t', ' ', 'é', '路', '😀') }),
  )
  const { node } = fc.letrec((tie) => ({
    node: fc
      .tuple(
        name,
        fc.dictionary(name, value),
        fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('node'), { maxLength: 3 })),
      )
      .map(([tag, attrs, inside]) => element(tag, attrs, inside as any)),
  }))
  const layout = fc.constantFrom(['\n', '  ', '  '], ['\r\n', '\t', ''], ['\n', '', ''], ['', '', ''])
  fc.assert(
    fc.property(node, layout, fc.boolean(), (tree, [newline, indent, margin], spaceBeforeSlash) => {
      const style = { newline, indent, spaceBeforeSlash }
      expect(writeElement(tree, style, margin)).toBe(writeAnyElement(tree, style, margin))
    }),
    { seed: 1, numRuns: 150 },
  )
})
