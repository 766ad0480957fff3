// What the driver promises, whatever the remedies propose. So these tests bring remedies of their own.
import { expect, test } from 'vitest'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { fixAll } from '../../src/shared/engine/fix-all'
import { inlinePool } from '../../src/shared/engine/pool'
import type { ActionCall, Finding } from '../../src/shared/finding'
import { heal } from '../../src/shared/heal/heal'
import type { Remedy } from '../../src/shared/heal/remedy'
import { allExamples } from '../rules/example'
import { connection, cubic, lane, map, road, tag } from '../support/tiny-map'
import { healed } from './healed'
import { crossing, ENTRY, first, PAIR, second } from './maps'

const remedy = (rule: string, stage: Remedy['stage'], ...actions: ActionCall[]): Remedy => ({
  name: rule,
  stage,
  rules: [rule],
  propose: ({ errors }) => [{ cause: 'all', title: 'Try', reason: 'Why not.', mends: errors, actions }],
})
const set = (id: string, path: string, values: Record<string, string | number>): ActionCall => ({
  action: 'set-attributes',
  in: { element: 'road', id },
  path,
  values,
})
const remove = (element: string, id: string, path = ''): ActionCall => ({
  action: 'remove-element',
  in: { element, id },
  path,
})
const closing = remedy('lane-gap', 'geometry', set('2', 'planView/geometry', { y: 0 }))
const GAP = map(first(), second({ at: [100, 0.4] }))

test('a map with no error gets just the safe fixes, and no example gets more errors', async () => {
  for (const [rule, { broken }] of Object.entries(await allExamples())) {
    const doc = parseDocument(broken)
    const healing = await heal(doc, inlinePool)
    const errors = healing.initial.filter(({ severity }) => severity === 'error').length
    expect(healing.left.length, rule).toBeLessThanOrEqual(errors)
    if (!errors) expect(textOf(healing.doc), rule).toBe(textOf((await fixAll(doc, inlinePool)).doc))
  }
}, 60_000)

test('a road moves no further than `within`, and the leftover says what it needs', async () => {
  const short = await healed(GAP, { within: 0.3 }, [closing])
  expect([short.text, short.left]).toMatchObject([
    GAP,
    [{ needs: expect.closeTo(0.4, 1), site: { element: 'road', id: '1' } }],
  ])
  const enough = await healed(GAP, { within: short.left[0]!.needs }, [closing])
  expect([enough.text, enough.repairs[0]!.moves]).toEqual([
    PAIR,
    [{ road: '2', metres: expect.closeTo(0.4), connecting: false }],
  ])
})

test('two repairs that together would move a road too far are both left, so that a second run changes nothing', async () => {
  const raised = (y: number, z: number) =>
    map(first(), second({ at: [100, y], profiles: tag('elevationProfile', {}, cubic('elevation', { s: 0 }, z)) }))
  const remedies = [closing, remedy('lane-step', 'geometry', set('2', 'elevationProfile/elevation', { a: 0 }))]
  const { text, left } = await healed(raised(0.4, 0.4), { within: 0.5 }, remedies)
  expect([text, left.map(({ needs }) => needs)]).toEqual([raised(0.4, 0.4), [0.57, 0.57]])
  expect((await healed(raised(0.4, 0.4), { within: 0.57 }, remedies)).text).toBe(raised(0, 0))
})

test('a link that uncovers a gap stays only if the gap is closed', async () => {
  const broken = map(first({ to: '77 start' }), second({ at: [100, 0.7], from: undefined, lanes: [lane(-1)] }))
  const ends = { from: { road: '1', end: 'end' }, to: { road: '2', end: 'start' } } as const
  const remedies = [remedy('road-link-dangling', 'links', { action: 'link-roads', ...ends }), closing]
  expect((await healed(broken, { within: 1 }, remedies)).text).toBe(PAIR)
  const { text, left } = await healed(broken, { within: 0.5 }, remedies)
  expect([text, left]).toMatchObject([
    broken,
    [{ needs: expect.closeTo(0.7, 1), reason: expect.stringContaining('another error') }],
  ])
})

test.each([
  ['delete road 2', GAP, 'lane-gap', [{ action: 'delete-road', road: '2' }]],
  ['drop the turn from road 1 into road 2', GAP, 'lane-gap', [{ action: 'unlink-road', road: '1', end: 'end' }]],
  [
    'drop the turn from road 1 into road 10',
    crossing(ENTRY, connection('1', '1', '55 start'), connection('2', '1', '56 start')),
    'connection-dangling',
    [0, 1, 2].map(() => remove('junction', '9', 'connection')),
  ],
  [
    'delete a signal',
    map(road('1', { after: tag('signals', {}, tag('signal', { id: 1, s: 'x', t: 0 })) })),
    'bad-value',
    [remove('road', '1', 'signals/signal')],
  ],
] as [string, string, string, ActionCall[]][])('no repair may %s', async (loss, broken, rule, actions) => {
  // Its safe fix would put a connection back.
  const skip = (finding: Finding) => finding.rule === 'connection-missing'
  const { text, left } = await healed(broken, { skip }, [remedy(rule, 'links', ...actions)])
  expect([text, left.find(({ finding }) => finding.rule === rule)!.reason]).toEqual([broken, `"Try" would ${loss}.`])
})

test('a remedy that never runs out of changes that mend nothing comes to an end', async () => {
  let y = 0.4
  const restless: Remedy = {
    ...closing,
    propose: (at) => remedy('lane-gap', 'geometry', set('2', 'planView/geometry', { y: (y -= 1e-6) })).propose(at),
  }
  expect((await healed(GAP, {}, [restless])).text).toBe(GAP)
})

const apart = (id: number, options = {}) => road(String(id), { at: [0, 50 * id], ...options })
const untidy = `<road  length='1.0e2' junction="-1" id="5">${apart(5).replace(/^<road[^>]*>/, '<!-- kept -->')}`
const SEVERAL = map(
  first(),
  second({ lanes: [lane(-1)] }),
  apart(3, { to: '77 start' }),
  apart(4, { to: '78 start' }),
  untidy,
)

test('each repair can be left out, and the others keep their ids', async () => {
  const all = await healed(SEVERAL)
  expect(all.repairs.map(({ safe }) => safe)).toEqual([true, false, false])
  for (const { id, rules } of all.repairs) {
    const { repairs, left } = await healed(SEVERAL, { without: new Set([id]) })
    expect(repairs).toEqual(all.repairs.filter((each) => each.id !== id))
    expect(left).toMatchObject([{ finding: { rule: rules[0] }, reason: 'Its repair was left out.' }])
  }
})

test('findings that are skipped stay, and untouched roads keep their very blocks', async () => {
  const { before, doc, left } = await healed(SEVERAL, { skip: ({ roads }) => roads.includes('3') })
  expect(left.map(({ site }) => site)).toEqual([{ element: 'road', id: '3' }])
  expect(doc.blocks.filter((block) => !before.blocks.includes(block)).map(({ id }) => id)).toEqual(['2', '4'])
})

test('it reports progress, pauses before each repair, and can be cancelled', async () => {
  const shares: number[] = []
  let pauses = 0
  await heal(
    parseDocument(SEVERAL),
    { ...inlinePool, pause: async () => void pauses++ },
    { progress: (share) => shares.push(share) },
  )
  expect([shares, shares.at(-1), pauses >= 3]).toEqual([shares.toSorted(), 1, true])

  const stop = new AbortController()
  const pool = { ...inlinePool, pause: async () => stop.abort(new Error('enough')) }
  await expect(heal(parseDocument(SEVERAL), pool, { signal: stop.signal })).rejects.toThrow('enough')
})
