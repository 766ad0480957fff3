import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseBlock } from '../../src/shared/document/block'
import { sameText, textEdits } from '../../src/shared/document/difference'
import { blocksById, parseDocument, positionOfKey, textOf, type MapDocument } from '../../src/shared/document/document'
import { landmarksOf } from '../../src/shared/document/landmarks'
import { lineColumnOf } from '../../src/shared/document/lines'
import { replaceBlockText, splice } from '../../src/shared/document/splice'
import { applyTyping } from '../../src/shared/document/typing'
import { positionAt } from '../support/position'
import { connection, junction, map, road } from '../support/tiny-map'

const TEXT = map(road('1'), '<!-- a note -->', road('2'), junction('9', connection('0', '1', '2 start')), road('3'))
const SCRAPS = ['', '<', '>', '"', '\n', '/>', '</road>', '<road id="7">', '<!--', '-->', '<![CDATA[', ']]>', '<?', '&']

function typed(doc: MapDocument, from: number, removed: number, text: string) {
  const old = textOf(doc)
  return applyTyping(doc, [{ range: { start: positionAt(old, from), end: positionAt(old, from + removed) }, text }])
}

const shape = (doc: MapDocument) => doc.blocks.map(({ name, id, text, dangling }) => ({ name, id, text, dangling }))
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

test('so it does with comments and the like that are opened and closed far apart', () => {
  const start = map(...Array.from({ length: 30 }, (_, id) => `<road id="${id}"/>`))
  const scrap = fc.constantFrom('<!--', '-->', '--', '>', '<?', '?', '<![CDATA[', ']]', '<!DOCTYPE a [', '] ', '')
  const strokes = fc.array(fc.tuple(fc.nat(5000), fc.nat(2), scrap), { minLength: 6, maxLength: 16 })
  const holds = fc.property(strokes, (list) => {
    let doc = parseDocument(start)
    for (const [at, removed, text] of list) {
      // Mostly beside a ">", where a closer can be made or broken.
      const ends = Array.from(textOf(doc).matchAll(/>/g), ({ index }) => index)
      doc = typed(doc, ends[at % ends.length]! + (at % 3) - 1, removed, text)
      expect(shape(doc)).toEqual(shape(parseDocument(textOf(doc))))
    }
  })
  fc.assert(holds, { seed: 6, numRuns: 500 })
})

test('while a comment is open, a key reads the same few blocks however large the map is', () => {
  const blocksRead = (count: number) => {
    const roads = Array.from({ length: count }, (_, id) => `<road id="${id}"/>`)
    let doc = parseDocument(map(...roads))
    const read = new Set<object>()
    for (const block of doc.blocks) {
      const { text } = block
      Object.defineProperty(block, 'text', { get: () => (read.add(block), text) })
    }
    const type = (position: number, keys: string) =>
      [...keys].map((key) => {
        const end = { position, offset: doc.blocks[position]!.text.length }
        read.clear()
        doc = splice(doc, end, end, key)
        return read.size
      })
    const gap = doc.blocks.findIndex(({ id }) => id === '5') + 1
    type(gap, '<!--')
    return [type(gap, ' a note '), type(gap + count, ' far below '), type(2, ' above '), type(gap, '-->')].flat()
  }
  expect(blocksRead(2000)).toEqual(blocksRead(20))
})

test('after typing, blocks start where they do in the reopened text, and the same are landmarks', () => {
  const roads = Array.from({ length: 12 }, (_, id) => `<road id="${id}"/>`)
  const texts = [TEXT, TEXT.replaceAll('\n', ''), map(...roads, '<junction/>', '<junction/>', ...roads)]
  const layout = (doc: MapDocument) => ({
    starts: doc.blocks.map((_, position) => lineColumnOf(doc, { position, offset: 0 })),
    landmarks: landmarksOf(doc),
  })
  const holds = fc.property(fc.constantFrom(...texts), keystrokes, (text, strokes) => {
    const docs = [parseDocument(text)]
    const layouts = [layout(docs[0]!)]
    for (const [at, removed, scrap] of strokes) {
      const doc = docs.at(-1)!
      docs.push(typed(doc, at % (textOf(doc).length + 1), removed, scrap))
      layouts.push(layout(docs.at(-1)!))
    }
    expect(layouts).toEqual(docs.map((doc) => layout(parseDocument(textOf(doc)))))
  })
  fc.assert(holds, { seed: 5, numRuns: 600 })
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

test('any two documents of one family are compared rightly, however near or far', () => {
  const birth = fc.tuple(fc.nat(2), fc.nat(2000), fc.nat(2), fc.constantFrom('', '1', '<', '<road id="7"/>'))
  const holds = fc.property(fc.array(birth, { minLength: 12, maxLength: 20 }), (births) => {
    const docs = [parseDocument(TEXT)]
    for (const [back, at, removed, scrap] of births)
      docs.push(typed(docs.at(-1 - back) ?? docs[0]!, at, removed, scrap))
    for (const a of docs)
      for (const b of docs) {
        expect(sameText(a, b)).toBe(textOf(a) === textOf(b))
        expect(textOf(applyTyping(a, textEdits(a, b)))).toBe(textOf(b))
      }
  })
  fc.assert(holds, { seed: 3, numRuns: 15 })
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

test('as elements come and go, each is found by its key and its id, and none that has gone', () => {
  const change = fc.tuple(fc.nat(99), fc.constantFrom('', '<road id="1"/>', '<road id="2"/><junction id="1"/>'))
  const holds = fc.property(fc.array(change, { minLength: 50, maxLength: 80 }), (changes) => {
    let doc = parseDocument(map(...Array.from({ length: 40 }, (_, id) => `<road id="${id % 5}"/>`)))
    const keys = new Set<number>()
    for (const [where, text] of changes) {
      const roads = doc.blocks.filter(({ name }) => name === 'road')
      const block = roads[where % roads.length]!
      doc = replaceBlockText(doc, positionOfKey(doc, block.key), where % 2 ? text : block.text + text)
      const order = doc.blocks.map(({ key }) => key)
      for (const key of order) keys.add(key)
      expect([...keys].map((key) => positionOfKey(doc, key))).toEqual([...keys].map((key) => order.indexOf(key)))
      for (const id of ['1', '2'])
        expect(blocksById(doc, 'road', id)).toEqual(doc.blocks.filter((each) => each.name === 'road' && each.id === id))
    }
  })
  fc.assert(holds, { seed: 4, numRuns: 20 })
})

test('a typed line break is written as the file writes them', () => {
  const doc = parseDocument(TEXT.replaceAll('\n', '\r\n'))
  const at = { line: 3, column: 1 }
  expect(textOf(applyTyping(doc, [{ range: { start: at, end: at }, text: '\n' }]))).not.toMatch(/[^\r]\n/)
})
