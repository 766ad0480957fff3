import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { folderWith } from '../main/folder'
import { lanewright } from '../support/lanewright'
import { lane, map, road, swap } from '../support/tiny-map'

const TEXT = swap(map(road('1'), road('a:b', { at: [100, 0] })), '<header', '<header name="&#x9b;31mred"')
const LINK = { action: 'link-roads', from: { road: '1', end: 'end' }, to: { road: 'a:b', end: 'start' } }

test("info sums a map up, and the map's text cannot steer the terminal", () => {
  const file = folderWith({ 'a.xodr': TEXT })('a.xodr')
  expect(JSON.parse(lanewright(['info', file, '--json']).stdout)).toMatchObject({
    name: '\x9b31mred',
    revision: '1.7',
    roads: 2,
    length: 200,
  })
  expect(lanewright(['info', file]).stdout).toMatch(/^name +[ -~]*31mred$/m)
})

test('locate answers every line, and exits with 1 if one has no answer', () => {
  const queries = [
    '{"road": "1", "s": 10, "lane": -1}',
    '{"x": 130, "y": 2}',
    '{"road": "9", "s": 0, "t": 0}',
    'nonsense',
  ]
  const { stdout, status } = lanewright(['locate', folderWith({ 'a.xodr': TEXT })('a.xodr')], queries.join('\n'))
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { inner: 0, outer: -3.5, x: 10, y: -1.75 },
    { road: 'a:b', s: expect.closeTo(30, 6), lane: 1 },
    { error: expect.stringContaining('9') },
    { error: expect.stringContaining('JSON') },
  ])
  expect(status).toBe(1)
})

test('edit applies all of its actions or none', () => {
  const at = folderWith({ 'a.xodr': TEXT })
  const { status, stderr } = lanewright(
    ['edit', at('a.xodr'), '--actions', '-', '--write'],
    JSON.stringify([LINK, { action: 'delete-road', road: '9' }]),
  )
  expect([status, stderr.trim().split('\n')]).toEqual([
    2,
    [expect.stringMatching(/a\.xodr: action 2: There is no road 9/)],
  ])
  expect(readFileSync(at('a.xodr'), 'utf8')).toBe(TEXT)
})

test('route says what is missing, and finds the way once it is there', () => {
  const file = folderWith({ 'a.xodr': TEXT })('a.xodr')
  const route = () => lanewright(['route', file, '--from', '1:-1', '--to', 'a:b:-1', '--json'])
  expect(route()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('not linked to lane -1 of road a:b'),
  })
  lanewright(['edit', file, '--actions', '-', '--write'], JSON.stringify([LINK]))
  expect(JSON.parse(route().stdout)).toEqual({
    length: 200,
    steps: ['1', 'a:b'].map((id) => ({ road: id, section: 0, lane: -1 })),
  })
})

test('a malformed map is refused in one line that names the place, and nothing is written', () => {
  const at = folderWith({ 'a.xodr': swap(map(road('1', { lanes: [lane(-1)] })), '</planView>', '</plan>') })
  const { status, stderr } = lanewright(['edit', at('a.xodr'), '--actions', '-', '-o', at('b.xodr')], '[]')
  expect([status, existsSync(at('b.xodr'))]).toEqual([2, false])
  expect(stderr).toMatch(/^[^\n]*a\.xodr:9:\d+: not well-formed[^\n]*\n$/)
})
