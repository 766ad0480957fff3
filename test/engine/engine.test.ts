import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { blocksById, parseDocument, positionOfKey } from '../../src/shared/document/document'
import { replaceBlockText } from '../../src/shared/document/splice'
import { Engine } from '../../src/shared/engine/engine'
import type { Job } from '../../src/shared/engine/job'
import { inlinePool } from '../../src/shared/engine/pool'
import { lane, map, road } from '../support/tiny-map'

const OPTIONS = { check: {}, tolerance: 0.01 }
const widen = (width: number) => [{ action: 'set-lane-width', road: '2', section: 0, lane: -1, width }]

async function opened() {
  const doc = parseDocument(
    map(
      road('1', { to: '2 start', lanes: [lane(-1, { to: -1 })] }),
      road('2', { at: [100, 0], from: '1 end', lanes: [lane(-1, { from: -1 })] }),
    ),
  )
  const ran: Job[] = []
  const engine = new Engine({ size: 2, run: (jobs) => (ran.push(...jobs), inlinePool.run(jobs)) })
  await engine.update(doc, OPTIONS)
  ran.length = 0
  return { doc, engine, ran, second: blocksById(doc, 'road', '2')[0]! }
}

test('an edit redoes its own road and no other', async () => {
  const { doc, engine, ran, second } = await opened()
  const redrawn: number[] = []
  engine.listen({ meshes: (changed) => redrawn.push(...changed.keys()) })
  await engine.update(applyActions(doc, widen(4)), OPTIONS)
  expect(ran.map(({ key }) => key)).toEqual([second.key])
  expect(redrawn).toEqual([second.key])
})

test('during a drag the newest document wins, and those between are skipped', async () => {
  const { doc, engine, ran } = await opened()
  await Promise.all([4, 5, 6, 7].map((width) => engine.update(applyActions(doc, widen(width)), OPTIONS)))
  expect(ran.map(({ text }) => /a="(\d)"/.exec(text)![1])).toEqual(['4', '7'])
})

test('a half-typed road keeps its mesh, and its neighbour raises no error', async () => {
  const { doc, engine, second } = await opened()
  const mesh = engine.meshes.get(second.key)
  const damaged = replaceBlockText(doc, positionOfKey(doc, second.key), second.text.replace('</planView>', '</pla'))
  await engine.update(damaged, OPTIONS)
  expect(mesh).toBeDefined()
  expect(engine.meshes.get(second.key)).toBe(mesh)
  expect(engine.findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule)).toEqual(['xml-syntax'])
})

test('a road that is deleted takes its mesh along, and undoing brings it back', async () => {
  const { doc, engine, second } = await opened()
  await engine.update(applyActions(doc, [{ action: 'delete-road', road: '2' }]), OPTIONS)
  expect(engine.meshes.has(second.key)).toBe(false)
  await engine.update(doc, OPTIONS)
  expect(engine.meshes.has(second.key)).toBe(true)
})

test('a long check pauses on its way and can be given up, and that of an edit does not pause', async () => {
  const roads = Array.from({ length: 650 }, (_, i) => road(String(i), { at: [0, 20 * i], to: 'junction 9' }))
  const doc = parseDocument(map(...roads))
  let pauses = 0
  const engine = new Engine({ ...inlinePool, pause: async () => void pauses++ })
  await engine.update(doc, OPTIONS)
  expect(engine.findings.filter(({ rule }) => rule === 'road-link-dangling')).toHaveLength(650)
  expect(pauses).toBeGreaterThan(2)
  pauses = 0
  await engine.update(applyActions(doc, widen(4)), OPTIONS)
  expect(pauses).toBe(0)

  const cancelled = new Engine({ ...inlinePool, pause: async () => (pauses++, cancelled.dispose()) })
  await cancelled.update(doc, OPTIONS)
  expect([pauses, cancelled.findings]).toEqual([1, []])
})
