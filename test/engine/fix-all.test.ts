import { applyPatch } from 'diff'
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { recordedCalls } from '../../src/shared/actions/record'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { unifiedDiff } from '../../src/shared/document/unified-diff'
import { fixAll } from '../../src/shared/engine/fix-all'
import { inlinePool, type Pool } from '../../src/shared/engine/pool'
import examples from '../rules/examples/network'
import { lane, map, road, section, swap } from '../support/tiny-map'

const sound = examples['connection-mismatch'].repaired
const faults: [string | RegExp, string][] = [
  [/\s*<successor elementType="junction"[^>]*>/, ''],
  ['elementId="2"', 'elementId="22"'],
  ['"10" contactPoint="start"', '"10" contactPoint="end"'],
  ['to="-1"', 'to="19"'],
]
const broken = parseDocument(faults.reduce((text, [from, to]) => swap(text, from, to), sound))

test('mends faults that hide each other, and says what it did', async () => {
  const { doc, actions, counts, findings } = await fixAll(broken, inlinePool)
  expect(textOf(doc)).toBe(sound)
  expect(textOf(applyActions(broken, actions))).toBe(sound)
  expect(counts).toEqual({
    'road-link-one-way': 1,
    'road-link-dangling': 1,
    'connection-mismatch': 1,
    'lane-link-dangling': 1,
  })
  expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([])
})

test('finds and mends every one of 999 faults in one road, in one action', async () => {
  const chain = (both: boolean) => {
    const links = (i: number) => ({ from: both && i ? -1 : undefined, to: i < 999 ? -1 : undefined })
    const sections = Array.from({ length: 1000 }, (_, i) => section(5 * i, lane(-1, links(i))))
    return map(road('1', { segments: [5000], sections }))
  }
  const { doc, actions, counts, initial, findings } = await fixAll(parseDocument(chain(false)), inlinePool)
  expect(initial.filter(({ severity }) => severity === 'error')).toHaveLength(999)
  expect(counts).toEqual({ 'section-link-one-way': 999 })
  expect(actions).toHaveLength(1)
  expect(textOf(doc)).toBe(chain(true))
  const again = parseDocument(chain(false))
  expect(textOf(applyActions(again, recordedCalls(again, actions, applyActions(again, actions))))).toBe(chain(true))
  expect(findings).toEqual([])
})

test('a link to -1 is removed where it can only mean none', async () => {
  const fixed = async (...roads: string[]) => textOf((await fixAll(parseDocument(map(...roads)), inlinePool)).doc)
  const none = road('1', { from: 'junction -1', to: '-1 start' })
  expect(await fixed(none)).toBe(map(none).replace(/ *<(prede|suc)cessor.*\n/g, ''))
  expect(await fixed(road('1', { to: '7 start' }))).toContain('elementId="7"')
  // A road that touches is what was meant, or leaves the matter open.
  const [open, next] = [road('1', { to: '-1 start' }), road('2', { at: [100, 0] })]
  expect(await fixed(open, next)).toContain('<successor elementType="road" elementId="2"')
  expect(await fixed(open, next, road('3', { at: [100, 0] }))).toContain('elementId="-1"')
})

test('keeps to the rules that it is given, and to the findings that are not skipped', async () => {
  expect((await fixAll(broken, inlinePool, { rules: ['road-link-dangling'] })).counts).toEqual({
    'road-link-dangling': 1,
  })
  expect((await fixAll(broken, inlinePool, { skip: () => true })).doc).toBe(broken)
})

test('leaves alone what has no safe fix', async () => {
  const doc = parseDocument(examples['lane-gap'].broken)
  expect(await fixAll(doc, inlinePool)).toMatchObject({ doc, actions: [], counts: {} })
})

test.each([
  ['undo each other', (name: string) => (name === 'a' ? 'b' : 'a')],
  ['never finish', (name: string) => `${name}a`],
])('ends even if fixes %s', async (_, next) => {
  const restless: Pool = {
    size: 1,
    run: async (jobs) =>
      (await inlinePool.run(jobs)).map((result) => {
        if (result.summary?.id !== '1') return result
        const actions = [
          { action: 'set-attributes', in: { element: 'road', id: '1' }, values: { name: next(result.summary.name) } },
        ]
        const place = { key: result.key, path: '' }
        const fixes = [{ title: '', safe: true, actions }]
        return {
          ...result,
          findings: [
            {
              rule: 'island',
              asam: [],
              severity: 'info',
              message: '',
              place,
              points: [],
              roads: [],
              junction: null,
              fixes,
            },
          ],
        }
      }),
  }
  const { counts } = await fixAll(parseDocument(sound), restless)
  expect(counts.island).toBeGreaterThan(1)
  expect(counts.island).toBeLessThan(100)
})

test.each(['\n', '\r\n', ''])('the diff applies to a file with line ends %j', async (newline) => {
  const before = parseDocument(textOf(broken).replaceAll('\n', newline))
  const { doc } = await fixAll(before, inlinePool)
  const patch = ['--- a', '+++ a', ...unifiedDiff(before, doc), ''].join('\n')
  expect(doc).not.toBe(before)
  expect(applyPatch(textOf(before), patch, { autoConvertLineEndings: false })).toBe(textOf(doc))
})
