import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { lanewright } from '../support/lanewright'
import { lane, mapOfRevision, road, swap } from '../support/tiny-map'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-convert-'))
afterAll(() => rmSync(folder, { recursive: true }))

const pavement = mapOfRevision(8, road('1', { lanes: [lane(-1), lane(-2, { type: 'walking' })] }))
const read = (name: string) => readFileSync(join(folder, name), 'utf8')
function convert(content: string | Buffer, ...args: string[]) {
  writeFileSync(join(folder, 'a.xodr'), content)
  return lanewright(['convert', 'a.xodr', ...args], '', folder)
}

describe('lanewright convert', { timeout: 60_000 }, () => {
  test('lists what it kept, and sums up what changed', () => {
    expect(convert(pavement, '--revision', '1.7', '--write')).toMatchObject({
      status: 0,
      stdout: 'kept     type="walking" of <lane>, now "sidewalk" (road 1)\n',
      stderr: 'lanewright: a.xodr: changed the header, 1 lane\n',
    })
    expect(read('a.xodr')).toContain('revMinor="7"')
  })

  test('writes nothing if the meaning cannot be kept', () => {
    const numbered = mapOfRevision(1, road('1', { lanes: [lane(-1, { type: 1 })] }))
    const { status, stderr } = convert(numbered, '--revision', '1.4', '-o', 'none.xodr')
    expect([status, existsSync(join(folder, 'none.xodr'))]).toEqual([2, false])
    expect(stderr).toMatch(/^lanewright: a.xodr: Lane -1 of road 1 has the type 1\. .*\n$/)
  })

  test('gives a reader the revision and the encoding together', () => {
    const utf16 = Buffer.from(`\ufeff${swap(pavement, 'UTF-8', 'UTF-16')}`, 'utf16le')
    expect(convert(utf16, '--revision', '1.4', '--for', 'carla', '-o', 'b.xodr').status).toBe(0)
    expect(read('b.xodr')).toMatch(/^<\?xml version="1.0" encoding="UTF-8"[^]*revMinor="4"/)
  })
})
