import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import examples from '../rules/examples/network'
import { lanewright } from '../support/lanewright'
import { swap } from '../support/tiny-map'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-fix-'))
afterAll(() => rmSync(folder, { recursive: true }))

const { broken, repaired } = examples['road-link-dangling']
const read = (name: string) => readFileSync(join(folder, name), 'utf8')
function fix(text: string, ...args: string[]) {
  writeFileSync(join(folder, 'a.xodr'), text)
  return lanewright(['fix', 'a.xodr', ...args], '', folder)
}

describe('lanewright fix', { timeout: 60_000 }, () => {
  test('prints a diff and a summary, and writes nothing', () => {
    const { stdout, stderr, status } = fix(broken)
    expect(stdout).toMatch(
      /^--- a.xodr\n\+\+\+ a.xodr\n@@ [^]*\n- +<successor [^\n]*"22"[^\n]*\n\+ +<successor [^\n]*"2"/,
    )
    expect(stderr).toContain('would fix 1 problem (1 road-link-dangling); no error left')
    expect([status, read('a.xodr')]).toEqual([0, broken])
  })

  test('writes over the map', () => {
    expect([fix(broken, '--write').status, read('a.xodr')]).toEqual([0, repaired])
  })

  test('keeps to one rule, and exits with 1 while errors remain', () => {
    expect([fix(broken, '-o', 'b.xodr', '--rule', 'lane-link-one-way').status, read('b.xodr')]).toEqual([1, broken])
    expect(fix(broken, '--rule', 'no-such')).toMatchObject({ status: 2, stdout: '' })
  })

  test('refuses a malformed file without writing', () => {
    const { stderr, status } = fix(swap(broken, '</planView>', '</planview>'), '-o', 'c.xodr')
    expect(stderr).toMatch(/a\.xodr:\d+:\d+: not well-formed/)
    expect([status, existsSync(join(folder, 'c.xodr'))]).toEqual([2, false])
  })
})
