import { existsSync, readdirSync, utimesSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { copyFolder } from '../../src/main/copy-folder'
import { blocksById, parseDocument, textOf } from '../../src/shared/document/document'
import { UTF_8 } from '../../src/shared/document/encoding'
import { openMap, saveMap } from '../../src/shared/document/file'
import { CopyWriter, findCopy, readCopy } from '../../src/shared/document/recovery'
import { adoptText, replaceBlockText } from '../../src/shared/document/splice'
import { map, road } from '../support/tiny-map'
import { folderWith } from './folder'

afterEach(() => vi.unstubAllEnvs())

function copiesIn(files = {}) {
  const at = folderWith(files)
  vi.stubEnv('LANEWRIGHT_RECOVERY_DIR', at())
  return at
}

/** A store in memory that counts what is written, and fails when its `steps` run out. */
function memoryStore() {
  const parts = new Map()
  const step = () => {
    if (store.steps-- <= 0) throw new Error('killed')
  }
  const store = {
    steps: Infinity,
    written: 0,
    parts,
    list: async () => ['a'],
    read: async (_id, part) => parts.get(part) ?? '',
    async write(_id, part, text) {
      step()
      store.written += text.length
      parts.set(part, text)
    },
    async keep(_id, names) {
      step()
      for (const name of parts.keys()) if (!names.includes(name)) parts.delete(name)
      return [...parts.keys()]
    },
  }
  return store
}

const work = (doc, encoding = UTF_8) => ({ name: 'a.xodr', time: 1, encoding, doc })
const restored = async (store) => readCopy(store, await findCopy(store, 'a'))
const longRoad = (id) => `<road id="${id}"><!--${'x'.repeat(20_000)}--></road>\n`
const city = (roads) =>
  parseDocument(`<OpenDRIVE>${Array.from({ length: roads }, (_, id) => longRoad(id)).join('')}</OpenDRIVE>`)

test('a copy gives back the bytes that a save would have written, odd ones included', async () => {
  copiesIn()
  const bytes = Buffer.from(map(road('Stra\xdfe')).replaceAll('\n', '\r\n'), 'latin1')
  const { doc, encoding } = openMap(bytes)
  await new CopyWriter(copyFolder, 'a').write(work(doc, encoding))
  const file = await restored(copyFolder)
  expect(Buffer.from(saveMap(file, file.doc, 'a.xodr'))).toEqual(bytes)
})

test('a road of megabytes is written in small parts, which may end inside a character', async () => {
  const store = memoryStore()
  const doc = parseDocument(`<OpenDRIVE><road id="1"><!--${'x🚗'.repeat(500_000)}--></road></OpenDRIVE>`)
  await new CopyWriter(store, 'a').write(work(doc))
  expect(Math.max(...[...store.parts.values()].map(({ length }) => length))).toBeLessThan(400_000)
  expect(textOf((await restored(store)).doc) === textOf(doc)).toBe(true)
})

test('an edit anywhere in a road of megabytes writes only the parts around it', async () => {
  const store = memoryStore()
  const writer = new CopyWriter(store, 'a')
  let text = `<road id="1"><!--${Array.from({ length: 300_000 }, (_, i) => i).join()}--></road>`
  let doc = parseDocument(`<OpenDRIVE>${text}</OpenDRIVE>`)
  await writer.write(work(doc))
  const edits = fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.nat(3000), fc.stringMatching(/^\d{0,9}$/))
  for (const [share, removed, added] of [...fc.sample(edits, { seed: 1, numRuns: 8 }), [0.3, 1, ''], [0.6, 0, '7']]) {
    const at = 20 + Math.floor(share * (text.length - 4000))
    text = text.slice(0, at) + added + text.slice(at + removed)
    doc = replaceBlockText(doc, 1, text)
    store.written = 0
    await writer.write(work(doc))
    expect(store.written).toBeLessThan(500_000)
    expect(textOf((await restored(store)).doc) === textOf(doc)).toBe(true)
  }
})

test('edits that are taken back leave no copy, and the next edit does not write the whole map again', async () => {
  const store = memoryStore()
  const writer = new CopyWriter(store, 'a')
  const doc = city(100)
  await writer.write(work(doc))
  await writer.withdraw()
  expect(store.parts.has('index')).toBe(false)
  store.written = 0
  await writer.write(work(doc))
  expect(store.written).toBeLessThan(1000)
  expect(textOf((await restored(store)).doc) === textOf(doc)).toBe(true)

  await writer.withdraw()
  expect(await findCopy(store, 'a')).toBeUndefined()
  await writer.write(work(doc))
  expect(textOf((await restored(store)).doc) === textOf(doc)).toBe(true)
})

test('an edit to a 20 MB map writes one part of it, and nothing piles up', async () => {
  const store = memoryStore()
  const writer = new CopyWriter(store, 'a')
  let doc = city(1000)
  await writer.write(work(doc))
  const count = store.parts.size
  for (let key = 0; key < 30; key++) {
    store.written = 0
    doc = replaceBlockText(doc, 1001, doc.blocks[1001].text.replace('<!--', '<!--y'))
    await writer.write(work(doc))
    expect(store.written).toBeLessThan(600_000)
  }
  expect(store.parts.size).toBe(count)
  expect(textOf((await restored(store)).doc) === textOf(doc)).toBe(true)
})

test('wherever writing stops, the copy is the document before or after', async () => {
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.constantFrom('', '<road', longRoad('new').repeat(30), '\ud800'), fc.nat(4)),
  )
  await fc.assert(
    fc.asyncProperty(edits, async (all) => {
      const store = memoryStore()
      const writer = new CopyWriter(store, 'a')
      let doc = city(60)
      let kept = textOf(doc)
      await writer.write(work(doc))
      for (const [position, text, steps] of all) {
        doc = replaceBlockText(doc, position % doc.blocks.length, text)
        store.steps = steps
        const finished = await writer.write(work(doc)).then(
          () => true,
          () => false,
        )
        const now = textOf((await restored(store)).doc)
        expect(now === textOf(doc) || (!finished && now === kept)).toBe(true)
        kept = now
      }
    }),
    { seed: 8, numRuns: 10 },
  )
})

test('a copy that another window removed is written again', async () => {
  copiesIn()
  const writer = new CopyWriter(copyFolder, 'a')
  const doc = city(30)
  await writer.write(work(doc))
  await copyFolder.keep('a', [])
  await writer.write(work(doc))
  expect(textOf((await restored(copyFolder)).doc) === textOf(doc)).toBe(true)
})

test('a copy is listed unless another process that still runs has written it lately', async () => {
  const at = copiesIn({ 'live/owner.pid': `${process.ppid}`, 'old/owner.pid': `${process.ppid}`, 'ours/owner.pid': '' })
  writeFileSync(at('ours/owner.pid'), `${process.pid}`)
  utimesSync(at('old/owner.pid'), 0, 0)
  expect(await copyFolder.list()).toEqual(['old', 'ours'])
})

test('a later version, a damaged index and a foreign folder are left alone; a copy with no index goes', async () => {
  const at = copiesIn({
    'later/index': '{"version": 2}',
    'damaged/index': '{',
    'foreign/notes': '',
    'begun/owner.pid': '1',
  })
  for (const id of readdirSync(at())) expect(await findCopy(copyFolder, id)).toBeUndefined()
  expect(readdirSync(at())).toEqual(['damaged', 'foreign', 'later'])
  expect(existsSync(at('foreign/notes'))).toBe(true)
})

test('text that is taken in from disk keeps the blocks that are the same, and the keys of those that changed', () => {
  const before = parseDocument(map(road('1'), road('2'), road('3')))
  const text = map(road('0'), road('3'), road('2', { segments: [5] }))
  const after = adoptText(before, parseDocument(text))
  const [[two], [three]] = ['2', '3'].map((id) => blocksById(before, 'road', id))
  expect(textOf(after)).toBe(text)
  expect(blocksById(after, 'road', '3')[0]).toBe(three)
  expect(blocksById(after, 'road', '2')[0].key).toBe(two.key)
  expect(new Set(after.blocks.map(({ key }) => key)).size).toBe(after.blocks.length)
})
