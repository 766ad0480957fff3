import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { parseBlock } from '../../src/shared/document/block'
import { parseDocument, type MapDocument } from '../../src/shared/document/document'
import { replaceBlockText, splice } from '../../src/shared/document/splice'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import { checkFileLevel } from '../../src/shared/rules/check-file-level'
import examples from '../rules/examples/network'
import { seeded } from '../support/seeded'
import { lane, map, road } from '../support/tiny-map'

const options = { check: {} }
const maps = [
  readFileSync('resources/examples/hillside.xodr', 'utf8'),
  ...Object.values(examples).map(({ broken }) => broken),
]

/** Replaces one of the matches, picked by `n`. */
const retype = (pattern: RegExp, by: (old: string, n: number) => string) => (text: string, n: number) => {
  const matches = [...text.matchAll(pattern)]
  const match = matches[n % matches.length]
  return match ? text.slice(0, match.index) + by(match[0], n >> 4) + text.slice(match.index + match[0].length) : text
}
const pick =
  (...values: string[]) =>
  (_: string, n: number) =>
    values[n % values.length]!
const anyId = pick('1', '2', '3', '9', '10', '-1', '100', '77')

const EDITS = [
  retype(/(?<=(elementId|incomingRoad|connectingRoad|linkedRoad| junction|signalId)=")[^"]*/g, anyId),
  retype(/(?<=<(road|junction)[^>]* id=")[^"]*/g, anyId),
  retype(/(?<=contactPoint=")\w*/g, (old) => (old === 'start' ? 'end' : 'start')),
  retype(/(?<=elementType=")\w*/g, (old) => (old === 'road' ? 'junction' : 'road')),
  retype(/(?<=(cessor id|from|to)=")-?\d+/g, pick('1', '-1', '-2', '5')),
  retype(/<(predecessor|successor|laneLink)[^>]*\/>|<connection[^]*?<\/connection>/g, () => ''),
  retype(/(?<= (x|y|hdg|a)=")[^"]*/g, (old, n) => String(Number(old) + [0.02, -0.3, 3.5, -50, 100][n % 5]!)),
  retype(/(?<=<lane [^>]*type=")\w*/g, pick('driving', 'sidewalk')),
  retype(/<\/(planView|connection)>/g, () => '</oops>'),
  retype(/(?<=<(lane|connection) )/g, () => 'name="\ufffd" '),
  (text: string) => text + text,
  () => '',
]

function edited(doc: MapDocument, [edit, where, n]: [number, number, number]) {
  const whole = doc.blocks.filter((block) => block.id !== undefined && parseBlock(block).root)
  const block = whole[where % whole.length]
  return block ? replaceBlockText(doc, doc.blocks.indexOf(block), EDITS[edit]!(block.text, n)) : doc
}

test('after any edits and undos, the findings are those of a full check', { timeout: 60_000 }, async () => {
  const edit = fc.tuple(fc.nat(EDITS.length - 1), fc.nat(999), fc.nat(9999))
  const steps = fc.array(fc.tuple(edit, fc.boolean()), { minLength: 6, maxLength: 10 })
  const seen = new Set<string>()
  const property = fc.asyncProperty(fc.nat(maps.length - 1), steps, async (which, all) => {
    const engine = new Engine(inlinePool)
    const compare = async (doc: MapDocument) => {
      const full = new Engine(inlinePool)
      await Promise.all([engine.update(doc, options), full.update(doc, { ...options, once: true })])
      expect(engine.findings).toEqual(full.findings)
      for (const { rule } of full.findings) seen.add(rule)
    }
    let doc = parseDocument(maps[which]!)
    await compare(doc)
    for (const [step, undo] of all) {
      const next = edited(doc, step)
      await compare(next)
      if (undo) await compare(doc)
      else doc = next
    }
  })
  await fc.assert(property, { seed: 3, numRuns: 60, unbiased: true })
  expect(Object.keys(examples).filter((rule) => seen.has(rule)).length).toBeGreaterThan(24)
})

test.each([false, true])('any text is an id like any other (once: %s)', async (once) => {
  const ids = ['7', '07', '7.0', '4294967295', '99999999', '__proto__', 'constructor', 'length']
  const chain = ids.map((id, i) =>
    road(id, {
      at: [100 * i, 0],
      from: i ? `${ids[i - 1]} end` : 'toString end',
      to: ids[i + 1] && `${ids[i + 1]} start`,
    }),
  )
  const engine = new Engine(inlinePool)
  await engine.update(parseDocument(map(...chain)), { check: { ignore: ['lane-link-missing'] }, once })
  expect(engine.findings.map(({ rule, roads }) => [rule, roads])).toEqual([['road-link-dangling', ['7']]])
})

/** Each road has a gap to the next, and every fiftieth begins a part of its own. */
const longChain = (count: number) =>
  Array.from({ length: count }, (_, i) =>
    road(`${i}`, { at: [101 * i + 50 * Math.floor(i / 50), 0], from: i % 50 ? `${i - 1} end` : undefined }),
  )

test('as many roads go, come back and move, the findings are those of a full check', { timeout: 60_000 }, async () => {
  const random = seeded(5)
  const below = (count: number) => Math.floor(random() * count)
  const roads = longChain(600)
  let doc = parseDocument(map('<junction id="9000"/>', ...roads))
  const engine = new Engine(inlinePool)
  const compare = async (next: MapDocument) => {
    const full = new Engine(inlinePool)
    await Promise.all([engine.update(next, options), full.update(next, options)])
    expect(engine.findings.length).toBeGreaterThan(100)
    expect(engine.findings).toEqual(full.findings)
  }
  await compare(doc)
  for (let step = 0; step < 12; step++) {
    const [from, count] = [6 + below(doc.blocks.length - 620), step % 4 ? 1 + below(4) : 600]
    const text = step % 2 ? roads[below(roads.length)]! : ''
    const next = splice(doc, { position: from, offset: 0 }, { position: from + count, offset: 0 }, text)
    await compare(next)
    if (count > 4) await compare(doc)
    else doc = next
  }
  await compare(applyActions(doc, [{ action: 'sort-top-level' }]))
})

test('among very many roads and junctions, the fewer are the ones out of order', () => {
  const many = (name: string, count: number) => Array.from({ length: count }, (_, id) => `<${name} id="${id}"/>`)
  const misplaced = (...elements: string[]) =>
    checkFileLevel(parseDocument(map(...elements)), {}).map(({ message }) => message)
  expect(misplaced(...many('road', 900), ...many('junction', 400))).toEqual([])
  expect(misplaced(...many('junction', 400), ...many('road', 900))).toEqual(['<junction> must stand after <road>.'])
  expect(misplaced(...many('junction', 900), ...many('road', 400))).toEqual(['<road> must stand before <junction>.'])
  expect(misplaced(...many('road', 701), '<junction id="1"/>', ...many('road', 3))).toHaveLength(1)
})

test('an edit leaves the findings of distant roads untouched', async () => {
  const chain = Array.from({ length: 12 }, (_, i) =>
    road(`${i}`, {
      at: [101 * i, 0],
      from: `${i - 1} end`,
      to: `${i + 1} start`,
      lanes: [lane(-1, { from: -1, to: -1 })],
    }),
  )
  const doc = parseDocument(map(...chain))
  const engine = new Engine(inlinePool)
  await engine.update(doc, options)
  const before = engine.findings
  const position = doc.blocks.findIndex(({ id }) => id === '6')
  await engine.update(
    replaceBlockText(doc, position, doc.blocks[position]!.text.replace('x="606"', 'x="607"')),
    options,
  )
  const renewed = engine.findings
    .filter((finding) => !before.includes(finding))
    .flatMap(({ roads }) => roads.map(Number))
  expect(renewed).toContain(6)
  expect(renewed.filter((id) => Math.abs(id - 6) > 3)).toEqual([])
})
