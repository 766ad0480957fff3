import { spawnSync } from 'node:child_process'
import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { folderWith } from '../main/folder'
import { CLI, lanewright } from '../support/lanewright'
import { map, road, swap, tag } from '../support/tiny-map'

const MB = 2 ** 20
const inRoad = (xml: string) => swap(map(road('1')), '</road>', `${xml}</road>`)
const small = (...args: string[]) =>
  spawnSync(process.execPath, ['--max-old-space-size=512', CLI, ...args], { encoding: 'utf8' })

test.each<[string, (file: string) => void, RegExp]>([
  ['size', (file) => truncateSync(file, 256 * MB + 1), /limit of 256 MB/],
  [
    'size once unzipped',
    (file) => writeFileSync(file, Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(MB, ' '))))),
    /limit of 256 MB/,
  ],
  ['nesting', (file) => writeFileSync(file, inRoad('<a>'.repeat(5_000_000))), /nested more than 100 deep/],
  ["one element's size", (file) => writeFileSync(file, inRoad(`<!--${' '.repeat(64 * MB)}-->`)), /limit of 64 MB/],
  ['one tag', (file) => writeFileSync(file, inRoad(`<userData value="ä${'a'.repeat(60 * MB)}"/>`)), /limit of 8 MB/],
  ["one element's count", (file) => writeFileSync(file, inRoad('<a/>'.repeat(7_000_000))), /limit of 500,000/],
  [
    'the count of elements',
    (file) => writeFileSync(file, `<OpenDRIVE>${'<a/>'.repeat(5_000_000)}</OpenDRIVE>`),
    /limit of 1,000,000/,
  ],
])('a map past the limit of %s is refused under a small heap', (_, write, reason) => {
  const file = folderWith({ 'a.xodr': '' })('a.xodr')
  write(file)
  const { status, stdout, stderr } = small('check', file, '--format', 'json')
  expect(stdout + stderr).toMatch(reason)
  expect(status).toBe(2)
})

test('a road past the limit of a mesh is named, and the others are exported', () => {
  const at = folderWith({ 'a.xodr': map(road('1'), road('endless', { segments: [[1e9, 0.05]] })) })
  const { status, stderr } = small('export', at('a.xodr'), '-o', at('a.obj'))
  expect([status, stderr]).toEqual([0, expect.stringMatching(/endless.*limit/)])
  expect(readFileSync(at('a.obj'), 'utf8')).toContain('road_1')
})

test('neither an entity nor an include reads another file', () => {
  const at = folderWith({ 'other.txt': 'the other file', 'other.xml': road('the other file') })
  const doctype = `<!DOCTYPE OpenDRIVE [<!ENTITY other SYSTEM "${pathToFileURL(at('other.txt'))}">]>\n<OpenDRIVE>`
  writeFileSync(at('entity.xodr'), swap(inRoad('<userData>&other;</userData>'), '<OpenDRIVE>', doctype))
  writeFileSync(at('include.xodr'), map(road('1'), tag('include', { file: 'other.xml' })))
  const entity = lanewright(['check', at('entity.xodr')])
  expect(entity.stdout).toContain('not expanded')
  expect(entity.stdout).not.toContain('the other file')
  expect(JSON.parse(lanewright(['info', at('include.xodr'), '--json']).stdout).roads).toBe(1)
})

test('a road with millions of elements of user data is checked and edited under a small heap', () => {
  const userData = `<userData code="a">${'<a/>'.repeat(5_000_000)}<!-- & -->${'text'.repeat(7_000_000)}</userData>`
  const widen = { action: 'set-lane-width', road: '1', section: 0, lane: 1, width: 4.5 }
  const text = swap(map(road('1')), '<lanes>', `$&${userData}`)
  const at = folderWith({ 'a.xodr': text, 'a.json': JSON.stringify([widen]) })
  expect(small('check', at('a.xodr')).status).toBe(0)
  expect(small('edit', at('a.xodr'), '--actions', at('a.json'), '--write').status).toBe(0)
  expect(readFileSync(at('a.xodr'), 'utf8') === swap(text, '3.5', '4.5')).toBe(true)
}, 120_000)
