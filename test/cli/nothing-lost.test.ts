import { existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { exportMap, openMap } from '../../src/shared'
import { folderWith } from '../main/folder'
import { lanewright } from '../support/lanewright'
import { connection, junction, map, road, swap, tag } from '../support/tiny-map'

const plain = map(road('1'))
const read = (path: string) => readFileSync(path, 'utf8')

test('an OBJ export replaces its own materials, and no one else’s', () => {
  const at = folderWith({ 'a.xodr': plain, 'my_town.mtl': 'newmtl mine\n' })
  const run = () => lanewright(['export', at('a.xodr'), '-o', at('my town.obj')])
  const library = () => /mtllib (.*)/.exec(read(at('my town.obj')))![1]
  expect(run()).toMatchObject({ status: 0, stderr: expect.stringMatching(/my_town.mtl .* kept.* my_town-2.mtl/) })
  expect([run().status, library(), read(at('my_town.mtl'))]).toEqual([0, 'my_town-2.mtl', 'newmtl mine\n'])
  const textured = `${read(at('my_town-2.mtl'))}map_Kd asphalt.png\n`
  writeFileSync(at('my_town-2.mtl'), textured)
  expect([run().status, library(), read(at('my_town-2.mtl'))]).toEqual([0, 'my_town-3.mtl', textured])
})

test.skipIf(process.platform === 'win32')('no export reaches its own input, through a link or by its name', () => {
  const at = folderWith({ 'a.xodr': plain, 'b.json': plain })
  symlinkSync('a.xodr', at('soft.svg'))
  symlinkSync('a.xodr', at('a.mtl'))
  linkSync(at('a.xodr'), at('hard.glb'))
  const statuses = ['a.xodr soft.svg', 'a.xodr hard.glb', 'b.json b.json', 'a.xodr a.obj']
    .map((pair) => pair.split(' '))
    .map(([input, output]) => lanewright(['export', input!, '-o', output!], '', at()).status)
  expect([statuses, read(at('a.xodr')), read(at('b.json'))]).toEqual([[2, 2, 2, 0], plain, plain])
})

test('edit --write leaves a gzipped .xodr gzipped', () => {
  const at = folderWith({})
  writeFileSync(at('a.xodr'), gzipSync(plain))
  const actions = JSON.stringify([{ action: 'set-lane-width', road: '1', section: 0, lane: 1, width: 4.5 }])
  lanewright(['edit', at('a.xodr'), '--actions', '-', '--write'], actions)
  expect(String(gunzipSync(readFileSync(at('a.xodr'))))).toBe(swap(plain, '3.5', '4.5'))
})

const apollo = tag('road', { id: 2 }, tag('lanes', {}, tag('laneSection', {}, tag('pointSet', {}, tag('point')))))
const doctype = `<!DOCTYPE OpenDRIVE [<!ENTITY more '${road('2')}'>]>\n$&`

test.each([
  ['an include', map(road('1'), tag('include', { file: 'rest.xml' })), 'rest.xml'],
  ['an include in a road', swap(plain, '</lanes>', '<include file="lanes.xml"/>$&'), 'lanes.xml'],
  ['an entity', swap(map(road('1'), '&more;'), '<OpenDRIVE>', doctype), '&more; is an entity'],
  ['a road of Apollo', map(road('1'), apollo), "Apollo's dialect"],
])('check, info and export name %s that they do not read', (_, text, named) => {
  const at = folderWith({ 'a.xodr': text })
  const run = (line: string) => lanewright(line.split(' '), '', at())
  expect(run('check a.xodr').stdout).toContain(named)
  expect(run('info a.xodr').stdout).toContain(named)
  expect(run('export a.xodr -o a.json --strict')).toMatchObject({ status: 1, stderr: expect.stringContaining(named) })
})

test.each([
  [map(), /no road that can be exported\.$/m],
  [map(apollo), /no road that can be exported: 1 road is in Apollo's/],
])('an export with no road in it fails (%#)', (text, cause) => {
  const at = folderWith({ 'a.xodr': text })
  const { status, stderr } = lanewright(['export', at('a.xodr'), '-o', at('a.geojson'), '--local'])
  expect([status, stderr, existsSync(at('a.geojson'))]).toEqual([2, expect.stringMatching(cause), false])
})

test('an export names a junction that is not well-formed, and a file that is cut short', async () => {
  const text = map(road('1'), junction('9', connection('0', '1', '10 start')))
  const omissionsOf = async (xml: string) => (await exportMap(openMap(xml), 'a.json')).omissions
  expect(await omissionsOf(text)).toEqual([])
  expect(await omissionsOf(swap(text, '"start"/>', '"start">'))).toEqual([
    expect.stringMatching(/^junction 9 .* turns/),
  ])
  expect(await omissionsOf(swap(text, '</OpenDRIVE>', ''))).toEqual([expect.stringMatching(/more may be missing/)])
})
