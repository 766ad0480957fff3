import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import type { Block } from '../../src/shared/document/block'
import { blockIndex } from '../../src/shared/document/block-index'
import { parseDocument } from '../../src/shared/document/document'
import { seeded } from '../support/seeded'
import { map, road } from '../support/tiny-map'

const linksOf = ({ text }: Block) => new Set(Array.from(text.matchAll(/elementId="(\d+)"/g), ([, id]) => id!))
const chain = () =>
  parseDocument(map(...Array.from({ length: 300 }, (_, i) => road(String(i), { to: `${i + 1} start` }))))

test('the index agrees with a search of every block, in any order of documents', () => {
  const [random, find] = [seeded(1), blockIndex(linksOf)]
  const pick = (count: number) => Math.floor(random() * count)
  const docs = [chain(), chain()]
  for (let i = 0; i < 200; i++) {
    const doc = docs[pick(docs.length)]!
    const { id } = doc.blocks.filter(({ name }) => name === 'road')[pick(200)]!
    const target = String(pick(5))
    const call =
      i % 5
        ? { action: 'state-road-link', road: id, end: 'end', to: { road: target, end: 'start' } }
        : { action: 'remove-element', in: { element: 'road', id } }
    docs.push(applyActions(doc, [call]))
    for (const each of [docs.at(-1)!, docs[pick(docs.length)]!])
      expect(find(each, [target]).map(({ key }) => key)).toEqual(
        each.blocks.filter((block) => linksOf(block).has(target)).map(({ key }) => key),
      )
  }
})

test('after an edit, only the changed block and the answers are read', () => {
  let reads = 0
  const find = blockIndex((block) => (reads++, linksOf(block)))
  const doc = chain()
  find(doc, ['7'])
  reads = 0
  expect(
    find(applyActions(doc, [{ action: 'state-road-link', road: '90', end: 'end', to: { road: '7', end: 'end' } }]), [
      '7',
    ]),
  ).toHaveLength(2)
  expect(reads).toBe(3)
})
