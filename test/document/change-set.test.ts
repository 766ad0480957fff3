import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyChanges, changesBetween, reversed } from '../../src/shared/document/change-set'
import { documentOf, parseDocument, type MapDocument } from '../../src/shared/document/document'
import { cachedByDocument } from '../../src/shared/document/document-cache'
import { replaceBlockText } from '../../src/shared/document/splice'
import { map } from '../support/tiny-map'

const roads = (count: number) => parseDocument(map(...Array.from({ length: count }, (_, id) => `<road id="${id}"/>`)))
const retyped = (doc: MapDocument, id: string, text: string) =>
  replaceBlockText(
    doc,
    doc.blocks.findIndex((block) => block.id === id),
    text,
  )

test('a change set names the elements that were added, removed and replaced, and no others', () => {
  const before = roads(20)
  const renamed = retyped(before, '2', '<road id="two"/>')
  const after = retyped(retyped(renamed, '17', ''), '9', '<road id="9"/><junction id="new"/>')
  const { added, removed, replaced, inPlace } = changesBetween(before, after)
  expect([added, removed].map((blocks) => blocks.map(({ id }) => id))).toEqual([['new'], ['17']])
  expect(replaced.map((pair) => [pair.before.id, pair.after.id])).toEqual([['2', 'two']])
  expect([inPlace, changesBetween(before, renamed).inPlace]).toEqual([false, true])
  expect(changesBetween(before, after)).toBe(changesBetween(before, after))
})

test('between any two documents of a family, it leads from each to the other, also as a copy', () => {
  const text = fc.constantFrom('', '\n', '<road id="1"/>', '<road id="x">', '<junction/>\n<road/>', '<!--', '-->')
  const births = fc.array(fc.tuple(fc.nat(2), fc.nat(99), text), { minLength: 12, maxLength: 20 })
  const holds = fc.property(births, (list) => {
    const docs = [roads(10)]
    for (const [back, where, typed] of list) {
      const parent = docs.at(-1 - back) ?? docs[0]!
      docs.push(replaceBlockText(parent, where % parent.blocks.length, typed))
    }
    for (const a of docs)
      for (const b of docs) {
        const changes = changesBetween(a, b)
        const copy = documentOf(structuredClone([...a.blocks]))
        expect(applyChanges(copy, structuredClone(changes)).blocks).toEqual(b.blocks)
        expect(applyChanges(b, reversed(changes)).blocks).toEqual(a.blocks)
      }
  })
  fc.assert(holds, { seed: 1, numRuns: 10 })
})

test('a cache reads each map in full once, and then follows its change sets', () => {
  let fullReads = 0
  const countOf = cachedByDocument<number>(
    (doc) => (fullReads++, doc.blocks.filter(({ name }) => name === 'road').length),
    (_, { value, changes }) => value + changes.added.length - changes.removed.length,
  )
  const [small, large] = [roads(3), roads(30)]
  const docs = [
    small,
    large,
    retyped(small, '1', ''),
    retyped(large, '1', '<road id="1"/><road/>'),
    retyped(large, '5', ''),
  ]
  expect(docs.map(countOf)).toEqual([3, 30, 2, 31, 29])
  expect(fullReads).toBe(2)
})
