// For a long run: LANEWRIGHT_FUZZ_MINUTES=10 LANEWRIGHT_FUZZ_SEED=2 npx vitest run test/fuzz
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { blocksNamed, parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { openMap, saveMap } from '../../src/shared/document/file'
import { applyTyping } from '../../src/shared/document/typing'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import { completionsAt } from '../../src/shared/language/complete'
import { hoverAt } from '../../src/shared/language/hover'
import { Locator } from '../../src/shared/network/locate'
import { Refusal } from '../../src/shared/refusal'
import { LaneGraph } from '../../src/shared/traffic/lane-graph'
import { carAnywhere } from '../../src/shared/traffic/swarm'
import { allExamples } from '../rules/example'
import { positionAt } from '../support/position'
import { seeded } from '../support/seeded'
import { mutation, pick, type Random } from './mutate'

const CASES = 300
const UNTIL = Date.now() + 60_000 * Number(process.env.LANEWRIGHT_FUZZ_MINUTES ?? 0)
const SEED = Number(process.env.LANEWRIGHT_FUZZ_SEED ?? 1)
const OPTIONS = { check: {}, tolerance: 0.05 }

const FIXTURES = [
  ...Object.values(await allExamples()).flatMap(({ broken, repaired }) => [broken, repaired]),
  ...['curve', 't-junction'].map((name) => textOf(buildTemplate(name))),
]

/** A refusal is an answer. Any other exception is a fault. */
function tolerating(work: () => unknown) {
  try {
    work()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

const shape = (doc: MapDocument) => doc.blocks.map(({ name, id, text }) => ({ name, id, text }))

async function tryOne(random: Random, tell: (text: string) => void) {
  let text = pick(random, FIXTURES)
  let doc = parseDocument(text)
  const engine = new Engine(inlinePool)
  for (let count = 1 + Math.floor(4 * random()); count--;) {
    const { at, removed, text: typed } = mutation(text, pick(random, FIXTURES), random)
    const range = { start: positionAt(text, at), end: positionAt(text, at + removed) }
    tell((text = text.slice(0, at) + typed + text.slice(at + removed)))
    doc = applyTyping(doc, [{ range, text: typed }])
    expect(shape(doc)).toEqual(shape(parseDocument(text)))
    await engine.update(doc, OPTIONS)
    hoverAt(doc, range.start)
    completionsAt(doc, range.start, engine.summaries)
  }

  const bytes = Buffer.from(text)
  if (random() < 0.2) bytes[Math.floor(random() * bytes.length)] = Math.floor(random() * 256)
  tolerating(() => {
    const file = openMap(bytes)
    expect(bytes.equals(saveMap(file, file.doc, 'a.xodr'))).toBe(true)
  })
  expect(engine.findings.filter(({ message }) => message.includes('could not judge'))).toEqual([])
  for (const { actions } of engine.findings.flatMap(({ fixes }) => fixes).slice(0, 4))
    tolerating(() => applyActions(doc, actions))
  const road = pick(random, blocksNamed(doc, 'road'))?.id ?? '1'
  const call = pick(random, [
    { action: 'reverse-road' },
    { action: 'delete-road' },
    { action: 'split-road', s: 10, id: 'new' },
    { action: 'set-geometry', index: 0, length: 33 },
    { action: 'set-lane-width', section: 0, lane: -1, width: 4 },
  ])
  tolerating(() => applyActions(doc, [{ ...call, road, follow: random() < 0.5 }]))
  tolerating(() => new Locator(doc).answer({ x: 20, y: -1 }))
  const car = carAnywhere(new LaneGraph(doc), random)
  car?.drive(5)
  car?.pose()
}

test('no mutation of a fixture makes anything throw or hang, and typing equals reopening', { timeout: 0 }, async () => {
  const faults = new Map<string, string>()
  let i = 0
  for (; i < CASES || Date.now() < UNTIL; i++) {
    let last = ''
    await tryOne(seeded(SEED * 1_000_000 + i), (text) => (last = text)).catch(({ stack }: Error) =>
      faults.set(stack!.split('\n', 3).join('\n'), `case ${i}:\n${last}`),
    )
  }
  if (i > CASES) console.log(`${i} cases`)
  expect([...faults].map(([stack, text]) => `${stack}\n${text.slice(0, 4000)}`).join('\n\n')).toBe('')
})
