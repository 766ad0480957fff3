import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { first, second } from '../heal/maps'
import { lanewright } from '../support/lanewright'
import { map, road, swap } from '../support/tiny-map'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-heal-'))
afterAll(() => rmSync(folder, { recursive: true }))

const [broken, repaired] = [map(road('1', { to: 'junction 9' })), map(road('1'))]
const read = (name: string) => readFileSync(join(folder, name), 'utf8')
function heal(text: string, ...args: string[]) {
  writeFileSync(join(folder, 'a.xodr'), text)
  return lanewright(['heal', 'a.xodr', ...args], '', folder)
}

describe('lanewright heal', { timeout: 60_000 }, () => {
  test('with no output it only reports', () => {
    const { stdout, stderr, status } = heal(broken)
    expect(stdout).toMatch(/^road 1: Remove the successor of road 1\. The map has no junction 9/)
    expect(stderr).toContain('would make 1 repair; 1 error before, none left')
    expect([status, read('a.xodr')]).toEqual([0, broken])
  })

  test('writes beside the map, or over it', () => {
    expect([heal(broken, '-o', 'b.xodr').status, read('a.xodr'), read('b.xodr')]).toEqual([0, broken, repaired])
    expect([heal(broken, '--write').status, read('a.xodr')]).toEqual([0, repaired])
  })

  test('exits with 1 while errors remain, and says which distance would mend them', () => {
    const gap = map(first(), second({ at: [101, 0] }))
    const { stdout, stderr, status } = heal(gap, '--within', '0.1')
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^road 1: left: .* \[lane-gap\]$/m)])
    expect(heal(gap, '--within', /--within ([\d.]+) would mend 1 more/.exec(stderr)![1]!).status).toBe(0)
  })

  test.each(['-1', 'far', '', 'Infinity'])('refuses --within "%s"', (within) => {
    expect(heal(broken, '--within', within)).toMatchObject({ status: 2, stdout: '' })
  })

  test('refuses a malformed file without writing', () => {
    const { stderr, status } = heal(swap(broken, '</planView>', '</planview>'), '-o', 'c.xodr')
    expect(stderr).toMatch(/a\.xodr:\d+:\d+: not well-formed/)
    expect([status, existsSync(join(folder, 'c.xodr'))]).toEqual([2, false])
  })

  test("prints a map's text as text", () => {
    const { stdout } = heal(swap(broken, 'id="1"', 'id="1&#x9b;2J&#10;"'))
    expect(stdout).toMatch(/^road 1\\u009b2J\\u000a: [^\u009b\n]*\n$/)
  })
})
