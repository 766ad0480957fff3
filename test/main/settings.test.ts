import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { copyFolder } from '../../src/main/copy-folder'
import { settingsOnDisk } from '../../src/main/settings-folder'
import { mergeChange } from '../../src/shared/host/settings'
import { folderWith } from './folder'

afterEach(() => vi.unstubAllEnvs())

function inNewFolder() {
  const at = folderWith()
  vi.stubEnv('LANEWRIGHT_RECOVERY_DIR', at())
  return (name = '') => at(`lanewright.settings/${name}`)
}

test("a change keeps another window's values, keys, additions and removals", () => {
  const before = { tab: 'a', wrap: true, ignore: ['x', 'y'], dismissed: { one: ['1'], gone: ['2'] } }
  const theirs = { tab: 'b', wrap: true, ignore: ['y', 't'], dismissed: { one: ['1', 't'], gone: ['2'], two: ['t'] } }
  const ours = { tab: 'a', wrap: false, ignore: ['x', 'y', 'o'], dismissed: { one: ['o'], constructor: ['o'] } }
  expect(mergeChange<object>(theirs, before, ours)).toEqual({
    tab: 'b',
    wrap: false,
    ignore: ['y', 't', 'o'],
    dismissed: { one: ['t', 'o'], two: ['t'], constructor: ['o'] },
  })
})

test('in a list, the additions and removals of both windows hold', () => {
  const list = fc.uniqueArray(fc.nat(9))
  const property = fc.property(list, list, list, (stored, before, after) => {
    const wanted = (item) => (before.includes(item) === after.includes(item) ? stored : after).includes(item)
    expect(mergeChange(stored, before, after).toSorted()).toEqual([...Array(10).keys()].filter(wanted))
  })
  fc.assert(property, { seed: 1 })
})

test('changes that come at once all hold, under any name, and are no recovery copy', async () => {
  const at = inNewFolder()
  const names = ['lesson.a.md: ../Straße?', 'lesson.a.md: ../Strase?', 'lesson.A.md: ../Strase?', 'x'.repeat(500)]
  await Promise.all(
    names.flatMap((name) => [1, 2, 3].map((item) => settingsOnDisk.change(name, { list: [] }, { list: [item] }))),
  )
  expect(await settingsOnDisk.readAll()).toEqual(Object.fromEntries(names.map((name) => [name, { list: [1, 2, 3] }])))
  expect(readdirSync(at())).toHaveLength(names.length)
  expect(await copyFolder.list()).toEqual([])
})

test('a damaged file hides no other and is replaced, and one of a later version is left alone', async () => {
  const at = inNewFolder()
  for (const name of ['damaged', 'later', 'sound']) await settingsOnDisk.change(name, {}, { a: 1 })
  const [damaged, later] = readdirSync(at()).sort().map(at)
  const future = '{ "name": "later", "version": 2, "state": { "a": 9 } }'
  writeFileSync(damaged, '{"na')
  writeFileSync(later, future)
  expect(await settingsOnDisk.readAll()).toEqual({ sound: { a: 1 } })
  for (const name of ['damaged', 'later']) await settingsOnDisk.change(name, {}, { a: 2 })
  expect(await settingsOnDisk.readAll()).toEqual({ damaged: { a: 2 }, sound: { a: 1 } })
  expect(readFileSync(later, 'utf8')).toBe(future)
})
