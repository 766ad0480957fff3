import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import * as library from '../../src/shared'
import { lane, map, road, swap } from '../support/tiny-map'

const { applyActions, check, exportMap, fix, info, listRoads, locate, mesh, openMap, Refusal, route, saveMap, textOf } =
  library
const TEXT = map(
  road('1', { to: '2 start', lanes: [lane(-1, { to: -1 })] }),
  road('2', { at: [100, 0], from: '1 end', lanes: [lane(-1, { from: -1 })] }),
)

test('the surface is the documented one', () => {
  const page = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8')
  expect(Object.keys(library).sort()).toEqual([...new Set(page.split('\n## ')[0]!.match(/(?<=^\| `)\w+/gm))].sort())
})

test('an edit gives another map, and changes only its own bytes', () => {
  const before = openMap(TEXT)
  const after = applyActions(before, [{ action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 3 }])
  expect(textOf(before)).toBe(TEXT)
  expect(gunzipSync(saveMap(after, { gzip: true })).toString()).toBe(swap(TEXT, 'a="3.5"', 'a="3"'))
  expect(Object.keys(before)).toEqual([])
  expect(() =>
    applyActions(before, [
      { action: 'delete-road', road: '2' },
      { action: 'delete-road', road: '2' },
    ]),
  ).toThrow(/^Action 2: /)
  expect(() => openMap('<svg/>')).toThrow(Refusal)
})

test('text is saved in the encoding that it declares', () => {
  const text = swap(swap(TEXT, 'UTF-8', 'ISO-8859-1'), '<header', '<header name="Straße"')
  const bytes = saveMap(openMap(text))
  expect(Buffer.from(bytes).toString('latin1')).toBe(text)
  expect(info(openMap(bytes))).toMatchObject({ name: 'Straße', revision: '1.7', roads: 2, length: 200 })
})

test('queries answer in plain data', () => {
  const town = openMap(TEXT)
  expect(listRoads(town)[1]).toEqual({
    id: '2',
    name: '',
    length: 100,
    junction: null,
    sections: [{ s: 0, lanes: [{ id: -1, type: 'driving' }] }],
  })
  expect(locate(town, { road: '2', s: 10, lane: -1 })).toMatchObject({ x: 110, y: -1.75 })
  expect(locate(town, { x: 150, y: -1 })).toMatchObject({ road: '2', lane: -1 })
  expect(route(town, { road: '1', lane: -1 }, { road: '2', lane: -1 })!.length).toBeCloseTo(200)
  expect(route(town, { road: '2', lane: -1 }, { road: '1', lane: -1 })).toBeUndefined()
})

test('a fault is found on its line, and mended by its own actions or by fix', async () => {
  const broken = openMap(swap(TEXT, 'length="100"', 'length="90"'))
  const finding = (await check(broken)).find(({ fixes }) => fixes.some(({ safe }) => safe))!
  expect(finding.line).toBe(4)
  expect(textOf(applyActions(broken, finding.fixes[0]!.actions))).toBe(TEXT)
  expect((await check(broken, { ignore: [finding.rule] })).map(({ rule }) => rule)).not.toContain(finding.rule)
  expect(textOf((await fix(broken)).map)).toBe(TEXT)
  await expect(check(broken, { ignore: ['nonsense'] })).rejects.toThrow(Refusal)
})

test('what fix did is replayed on another export, and skipped where that is mended', async () => {
  const broken = swap(TEXT, 'length="100"', 'length="90"')
  const { actions } = await fix(openMap(broken))
  const again = library.replay(openMap(swap(broken, 'length="90"', 'length="9.0e1"')), actions)
  expect([textOf(again.map), again.skipped]).toEqual([TEXT, []])
  expect(library.replay(again.map, actions).skipped).toEqual([
    { index: 0, message: expect.stringMatching(/already done/) },
  ])
})

test('meshes and exports', async () => {
  const town = openMap(TEXT)
  const { origin, positions, groups } = (await mesh(town)).meshes[1]!
  expect([origin[0] + positions[0]!, groups[0]!.material, groups[0]!.indices.length]).toEqual([100, 'lane_driving', 6])
  expect((await exportMap(town, 'out/a.obj')).files.map(({ name }) => name)).toEqual(['out/a.obj', 'out/a.mtl'])
  await expect(exportMap(town, 'a.glb', { tolerance: 0 })).rejects.toThrow(Refusal)
})

test('diff gives plain data, and madeIds what an edit made', () => {
  const before = openMap(TEXT)
  const after = applyActions(before, [
    { action: 'split-road', road: '1', s: 40 },
    { action: 'move-road', road: '2', dx: 3, dy: 4 },
  ])
  const { roads, ...rest } = library.madeIds(before, after)
  expect([roads, Object.values(rest).flat()]).toEqual([[listRoads(after)[1]!.id], []])
  expect(library.diff(before, before)).toEqual([])
  expect(library.diff(before, after)).toEqual(
    expect.arrayContaining([
      {
        kind: 'moved',
        element: 'road',
        id: '2',
        road: '2',
        metres: 5,
        message: 'Road 2 moved by up to 5 m.',
        box: [
          [100, -3.5, 0],
          [203, 4, 0],
        ],
      },
      expect.objectContaining({ kind: 'changed', message: `Road 1 was split into roads 1, ${roads[0]}.` }),
    ]),
  )
})

test('heal gives its repairs as data, leaves out those that are not wanted, and refuses what it does not know', async () => {
  const broken = openMap(map(road('1', { to: 'junction 9' })))
  const { map: sound, repairs, actions, left } = await library.heal(broken)
  expect([textOf(sound), left]).toEqual([map(road('1')), []])
  expect(textOf(applyActions(broken, actions))).toBe(textOf(sound))
  const without = await library.heal(broken, { without: repairs.map(({ id }) => id) })
  expect(without).toMatchObject({ repairs: [], left: [{ finding: { rule: 'road-link-dangling', line: 6 } }] })
  await expect(library.heal(broken, { witin: 1 } as object)).rejects.toThrow('There is no key "witin"')
  await expect(library.heal(broken, { within: -1 })).rejects.toThrow(Refusal)
})

test('converts, and refuses a revision that it cannot write', async () => {
  const { map, changes, kept } = await library.convert(library.newMap('straight'), { revision: '1.8' })
  expect([library.info(map).revision, changes.map(({ element }) => element), kept]).toEqual(['1.8', ['header'], []])
  await expect(library.convert(map, { revision: '1.3' })).rejects.toThrow(library.Refusal)
})
