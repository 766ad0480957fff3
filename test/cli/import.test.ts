import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { lanewright } from '../support/lanewright'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-import-'))
afterAll(() => rmSync(folder, { recursive: true }))

function imported(text: string, ...args: string[]) {
  writeFileSync(join(folder, 'lane.csv'), text)
  return lanewright(['import', 'lane.csv', ...args], '', folder)
}

describe('lanewright import', { timeout: 60_000 }, () => {
  test('it writes the map, and lists the notes with their places', () => {
    const flags = ['--traffic', 'left', '--revision', '1.6', '--area', '-50,-9,200,99']
    const { stdout, stderr, status } = imported('x,y\n-900,0\n100,0\n20,60', '-o', 'a.xodr', ...flags)
    expect([status, stderr]).toEqual([0, 'lanewright: a.xodr: 1 road and 0 junctions\n'])
    expect(stdout).toMatch(/^x 100\.0, y 0\.0: The line turns more tightly/)
    expect(readFileSync(join(folder, 'a.xodr'), 'utf8')).toMatch(/revMinor="6" name="lane".* west="-5\d[^]*rule="LHT"/)
  })

  test('a file that cannot be read gets one line, and nothing is written', () => {
    const { stderr, status } = imported('x,y\n0,0\nfive,0\n9,9', '-o', 'b.xodr')
    expect([status, stderr]).toEqual([2, 'lanewright: lane.csv: Line 3: "x" is "five", which is not a number.\n'])
    expect(existsSync(join(folder, 'b.xodr'))).toBe(false)
  })
})
