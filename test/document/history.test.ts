import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDocument, positionOfKey, textOf, type MapDocument } from '../../src/shared/document/document'
import { EMPTY_HISTORY, record, redo, stepsOf, undo, type History } from '../../src/shared/document/history'
import { lineColumnOf } from '../../src/shared/document/lines'
import { adoptText, replaceBlockText } from '../../src/shared/document/splice'
import { map } from '../support/tiny-map'

const roads = (count: number) => Array.from({ length: count }, (_, id) => `<road id="${id}"/>`)
const step = (before: MapDocument, after: MapDocument, gesture?: object) => ({
  label: '',
  gesture,
  before: { doc: before, selection: [] },
  after: { doc: after, selection: [] },
})

test('one gesture is one step, and a new step forgets what was undone', () => {
  const [a, b, c] = ['a', 'b', 'c'].map(parseDocument) as [MapDocument, MapDocument, MapDocument]
  const gesture = {}
  const [undone, { doc }] = undo(record(record(EMPTY_HISTORY, step(a, b, gesture)), step(b, c, gesture)))!
  expect(textOf(doc)).toBe('a')
  expect(undo(undone)).toBeUndefined()
  const [redone, again] = redo(undone)!
  expect(textOf(again.doc)).toBe('c')
  expect(record(redone, step(again.doc, a, gesture)).done).toHaveLength(2)
  expect(redo(record(undone, step(doc, b)))).toBeUndefined()
})

test('undo and redo give back the very blocks, each found by its key and on its line', () => {
  const scrap = fc.constantFrom('', '\n', '<road id="1"/>', '<road id="x">', '<junction/>\n<road/>', '<!--', '-->')
  const edit = fc.array(fc.tuple(fc.nat(99), scrap), { minLength: 1, maxLength: 3 })
  const moves = fc.array(fc.oneof(edit, fc.constantFrom('undo', 'redo', 'reverse')), { minLength: 10, maxLength: 30 })
  const starts = (doc: MapDocument) => doc.blocks.map((_, position) => lineColumnOf(doc, { position, offset: 0 }))
  const holds = fc.property(moves, (list) => {
    const docs = [parseDocument(map(...roads(12)))]
    let [history, doc, at] = [EMPTY_HISTORY, docs[0]!, 0]
    for (const move of list) {
      if (move === 'undo' || move === 'redo') {
        const to = at + (move === 'undo' ? -1 : 1)
        const moved = { undo, redo }[move](history)
        expect(!!moved).toBe(!!docs[to])
        if (moved) [history, { doc }, at] = [...moved, to]
      } else {
        const next =
          move === 'reverse'
            ? adoptText(doc, parseDocument(map(...roads(12).reverse())))
            : move.reduce((each, [where, text]) => replaceBlockText(each, where % each.blocks.length, text), doc)
        history = record(history, step(doc, next))
        docs.splice(++at, Infinity, (doc = next))
      }
      expect(doc.blocks).toEqual(docs[at]!.blocks)
      expect(doc.blocks.filter((block, i) => block !== docs[at]!.blocks[i])).toEqual([])
      expect(doc.blocks.map(({ key }) => positionOfKey(doc, key))).toEqual([...doc.blocks.keys()])
      expect(starts(doc)).toEqual(starts(parseDocument(textOf(doc))))
    }
    const replayed = Array.from(stepsOf(history, 0, at), ({ before, after }) => [before.doc.blocks, after.doc.blocks])
    expect(replayed).toEqual(docs.slice(0, at).map(({ blocks }, i) => [blocks, docs[i + 1]!.blocks]))
  })
  fc.assert(holds, { seed: 1, numRuns: 150 })
})

/** How many references everything that the history reaches holds. */
function retained(history: History): number {
  const reached = new Set<object>([history])
  let count = 0
  for (const each of reached)
    for (const value of each instanceof Map ? each.values() : Object.values(each)) {
      count++
      if (value && typeof value === 'object') reached.add(value)
    }
  return count
}

test('a step takes the same room in a large map as in a small one', () => {
  const perStep = (count: number) => {
    let [doc, history] = [parseDocument(map(...roads(count))), EMPTY_HISTORY]
    const [early, late] = [0, 1].map((round) => {
      for (let i = 0; i < 100; i++) {
        // The first road and the last, so that what lies between them must not be kept.
        const next = [3, doc.blocks.length - 2].reduce(
          (each, at) =>
            replaceBlockText(each, at, each.blocks[at]!.text.replace(/( n.*)?\/>/, ` name="${round} ${i}"/>`)),
          doc,
        )
        history = record(history, step(doc, (doc = next)))
      }
      return retained(history)
    })
    return (late! - early!) / 100
  }
  expect(perStep(5000)).toBe(perStep(10))
  expect(perStep(10)).toBeLessThan(100)
})
