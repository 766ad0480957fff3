import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseBlock } from '../../src/shared/document/block'
import { textEdits } from '../../src/shared/document/difference'
import { blocksById, parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { EMPTY_HISTORY, record, redo, undo } from '../../src/shared/document/history'
import { applyTyping } from '../../src/shared/document/typing'
import { positionAt } from '../support/position'
import { connection, junction, map, road } from '../support/tiny-map'

const TEXT = map(road('1'), '<!-- a note -->', road('2'), junction('9', connection('0', '1', '2 start')), road('3'))
const SCRAPS = ['', '<', '>', '"', '\n', '/>', '</road>', '<road id="7">', '<!--', '-->', '<![CDATA[', ']]>', '<?', '&']

function typed(doc: MapDocument, from: number, removed: number, text: string) {
  const old = textOf(doc)
  return applyTyping(doc, [{ range: { start: positionAt(old, from), end: positionAt(old, from + removed) }, text }])
}

const shape = (doc: MapDocument) => doc.blocks.map(({ name, id, text }) => ({ name, id, text }))
const keystrokes = fc.array(
  fc.tuple(fc.nat(5000), fc.oneof(fc.nat(3), fc.nat(900)), fc.constantFrom(...SCRAPS, '<userData>', '<junction ')),
  { minLength: 1, maxLength: 8 },
)

test('typing changes only what is typed, and gives the document that reopening the text gives', () => {
  const holds = fc.property(keystrokes, (strokes) => {
    let [doc, text] = [parseDocument(TEXT), TEXT]
    for (const [at, removed, scrap] of strokes) {
      const from = at % (text.length + 1)
      doc = typed(doc, from, removed, scrap)
      text = text.slice(0, from) + scrap + text.slice(from + removed)
      expect(shape(doc)).toEqual(shape(parseDocument(text)))
      expect(new Set(doc.blocks.map(({ key }) => key)).size).toBe(doc.blocks.length)
    }
  })
  fc.assert(holds, { seed: 1, numRuns: 600 })
})

test('the edits between two documents turn the one text into the other', () => {
  const holds = fc.property(keystrokes, (strokes) => {
    const before = parseDocument(TEXT)
    const after = strokes.reduce((doc, [at, removed, scrap]) => typed(doc, at % 2000, removed, scrap), before)
    expect(textOf(applyTyping(before, textEdits(before, after)))).toBe(textOf(after))
    expect(textOf(applyTyping(after, textEdits(after, before)))).toBe(TEXT)
  })
  fc.assert(holds, { seed: 2, numRuns: 300 })
})

test('a half-typed road damages no other, and keeps its key through a new id', () => {
  const before = parseDocument(TEXT)
  const damaged = typed(before, TEXT.indexOf('</road>', TEXT.indexOf('<road id="2"')), 4, '')
  expect(parseBlock(blocksById(damaged, 'road', '2')[0]!).fault).toBeDefined()
  for (const id of ['1', '3']) expect(blocksById(damaged, 'road', id)[0]).toBe(blocksById(before, 'road', id)[0])

  const renamed = typed(before, TEXT.indexOf('<road id="2"') + 10, 1, 'two')
  expect(blocksById(renamed, 'road', 'two')[0]!.key).toBe(blocksById(before, 'road', '2')[0]!.key)
})

test('through retyped ids, each document finds its own roads, earlier documents too', () => {
  const at = TEXT.indexOf('<road id="2"') + 10
  const docs = [parseDocument(TEXT)]
  for (const id of ['3', '1', '4', '2']) docs.push(typed(docs.at(-1)!, at, 1, id))
  for (const doc of docs)
    for (const id of ['1', '2', '3', '4'])
      expect(blocksById(doc, 'road', id)).toEqual(
        doc.blocks.filter((block) => block.name === 'road' && block.id === id),
      )
})

test('a typed line break is written as the file writes them', () => {
  const doc = parseDocument(TEXT.replaceAll('\n', '\r\n'))
  const at = { line: 3, column: 1 }
  expect(textOf(applyTyping(doc, [{ range: { start: at, end: at }, text: '\n' }]))).not.toMatch(/[^\r]\n/)
})

test('one gesture is one step of history, and a new step forgets what was undone', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((text) => ({ doc: parseDocument(text), selection: [] }))
  const gesture = {}
  const first = record(EMPTY_HISTORY, { label: '', gesture, before: a!, after: b! })
  const [undone, state] = undo(record(first, { label: '', gesture, before: b!, after: c! }))!
  expect(state).toBe(a)
  expect(undo(undone)).toBeUndefined()
  expect(redo(undone)![1]).toBe(c)
  expect(redo(record(undone, { label: '', before: a!, after: b! }))).toBeUndefined()
})
