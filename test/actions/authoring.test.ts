import { expect, test } from 'vitest'
import { z } from 'zod'
import { applyActions } from '../../src/shared/actions/apply'
import { ACTIONS } from '../../src/shared/actions/list'
import { textOf } from '../../src/shared/document/document'
import { EMPTY_HISTORY, record, undo } from '../../src/shared/document/history'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import { unlessRefused } from '../support/edited'
import { seeded } from '../support/seeded'
import { callsFor, errorsIn, town } from './authoring'
import { unsuitedIn } from './unsuited'

const SEEDS = Number(process.env.LANEWRIGHT_SEEDS ?? 6)
const REVISIONS = [7, 4, 5, 6, 8, 9]

test(
  'random edits with follow leave no error and nothing that trips a simulator, mostly succeed, and undo to the same bytes',
  { timeout: SEEDS * 30_000 },
  async () => {
    const tally = new Map<string, { tried: number; done: number }>()
    for (let seed = 0; seed < SEEDS; seed++) {
      const [random, engine, options] = [seeded(seed), new Engine(inlinePool), { check: {} }]
      let doc = town(REVISIONS[seed % REVISIONS.length])
      const original = textOf(doc)
      let history = EMPTY_HISTORY
      const kinds = Object.keys(callsFor(doc, random)).map((action) => ({ action, rank: random() }))
      for (const { action } of kinds.sort((a, b) => a.rank - b.rank)) {
        const count = tally.get(action) ?? tally.set(action, { tried: 0, done: 0 }).get(action)!
        let parameters
        for (let i = 0; i < 10 && !parameters; i++) parameters = callsFor(doc, random)[action]!()
        if (!parameters) continue
        const [before, call] = [doc, { action, follow: true, ...parameters }]
        count.tried++
        const after = unlessRefused(doc, call)
        if (!after) continue
        doc = after
        count.done++
        history = record(history, {
          label: action,
          before: { doc: before, selection: [] },
          after: { doc, selection: [] },
        })
        await engine.update(doc, options)
        const errors = engine.findings.filter(({ severity }) => severity === 'error').map(({ message }) => message)
        expect([...errors, ...unsuitedIn(doc)], `seed ${seed}: ${JSON.stringify(call)}`).toEqual([])
      }
      expect(textOf(doc)).not.toBe(original)
      for (let step = undo(history); step; step = undo(step[0])) doc = step[1].doc
      expect(textOf(doc)).toBe(original)
    }
    expect([...tally].filter(([, { tried, done }]) => !(done / tried >= 0.8))).toEqual([])
  },
)

test('without follow, neighbours are left alone, and the check sees the gap', async () => {
  const moved = applyActions(town(), [{ action: 'move-road', road: '1', dy: 1 }])
  expect((await errorsIn(textOf(moved))).join()).toContain('lane-gap')
})

test('every parameter of these actions has a description', () => {
  const names = Object.keys(callsFor(town(), seeded(1)))
  const bare = names.flatMap((name) => {
    const { properties } = z.toJSONSchema(z.object(ACTIONS.find((action) => action.name === name)!.parameters), {
      io: 'input',
    })
    return Object.entries(properties!).flatMap(([key, schema]) =>
      typeof schema === 'object' && schema.description ? [] : `${name} ${key}`,
    )
  })
  expect(bare).toEqual([])
})
