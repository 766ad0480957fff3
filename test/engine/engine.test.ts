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

test('a round that fails half-way leaves the meshes, summaries and findings of the last good one', async () => {
  const doc = parseDocument(
    map(
      road('1', { lanes: [lane(1), lane(-1), lane(-2, { type: 'shoulder' })] }),
      road('2', { at: [0, 50] }),
      road('3', { at: [110, 0] }),
    ),
  )
  // The roads' jobs succeed and are stored, and then the junction's paving fails.
  const engine = new Engine({
    size: 2,
    run: async (jobs) => (jobs.some(({ around }) => around) ? Promise.reject(new Error('lost')) : inlinePool.run(jobs)),
  })
  const held = () => structuredClone({ meshes: engine.meshes, summaries: engine.summaries, findings: engine.findings })
  await engine.update(doc, OPTIONS)
  const before = held()
  const extra = [
    { action: 'delete-road', road: '3' },
    { action: 'add-driveway', type: 'virtual', road: '1', s: 50, side: 'right' },
  ]
  const failing = applyActions(doc, [...widen(5), ...extra])

  const drawn = new Map(engine.meshes)
  engine.listen({
    meshes: (changed) => changed.forEach((mesh, key) => (mesh ? drawn.set(key, mesh) : drawn.delete(key))),
  })
  await expect(engine.update(failing, OPTIONS)).rejects.toThrow('lost')
  expect(held()).toEqual(before)
  expect(drawn).toEqual(before.meshes)
  await engine.update(doc, OPTIONS)
  expect(held()).toEqual(before)

  // An undo that comes while the round is still failing is followed too.
  await Promise.all([engine.update(failing, OPTIONS), engine.update(doc, OPTIONS)])
  expect(held()).toEqual(before)
})

test('a batch that is still out when another fails is not taken in afterwards', async () => {
  const doc = parseDocument(map(road('1'), road('2', { at: [0, 50] })))
  const long = { action: 'set-attributes', values: { name: 'n'.repeat(100_000) } }
  const renamed = applyActions(
    doc,
    ['1', '2'].map((id) => ({ ...long, in: { element: 'road', id } })),
  )
  const engine = new Engine({
    size: 2,
    async run(jobs) {
      if (jobs[0]!.text.length > 100_000 && jobs[0]!.text.includes('<road id="1"')) throw new Error('lost')
      if (jobs[0]!.text.length > 100_000) await new Promise((resolve) => setTimeout(resolve, 50))
      return inlinePool.run(jobs)
    },
  })
  await engine.update(doc, OPTIONS)
  await expect(engine.update(renamed, OPTIONS)).rejects.toThrow('lost')
  await engine.update(doc, OPTIONS)
  await new Promise((resolve) => setTimeout(resolve, 100))
  expect([...engine.summaries.values()].map(({ name }) => name.length)).toEqual([0, 0])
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
