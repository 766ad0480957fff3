import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { lanewright } from '../support/lanewright'
import { map, road, swap } from '../support/tiny-map'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-check-'))
afterAll(() => rmSync(folder, { recursive: true }))

const sound = map(road('1', { rule: 'RHT' }))
const comma = swap(sound, 'a="3.5"', 'a="3,5"')
const files = {
  'sound.xodr': sound,
  'a comma.xodr': comma,
  'mild.xodr': swap(swap(sound, '"driving"', '"Driving"'), '<line/>', '<arc curvature="0"/>'),
  'cut.xodr': swap(sound, '</planView>', '</planview>'),
  'stacked.xodr': map(...Array.from({ length: 5010 }, (_, i) => road(String(i)))),
  'other.xodr': '<OpenSCENARIO/>',
  'one-line.xodr': swap(swap(comma, 'id="1"', 'id="&#x9b;2J\u202e"'), 'a="3,5"', 'a="\u009b31m"').replace(/\n\s*/g, ''),
}
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)

const check = (...args: string[]) => lanewright(['check', ...args], '', folder)

describe('lanewright check', { timeout: 30_000 }, () => {
  test('underlines the attribute, names the fix and sums up', () => {
    const { stdout, status } = check('sound.xodr', 'a comma.xodr')
    expect(stdout).toBe(
      [
        'a comma.xodr:14:32: error: <width> in lane 1 of road 1 has a="3,5", with a comma. Did you mean "3.5"? [decimal-comma]',
        '   14 | <width sOffset="0" a="3,5" b="0" c="0" d="0"/>',
        '      |                    ^^^^^^^',
        '      safe fix: Write a decimal point',
        '',
        '1 error and 0 warnings in 2 files. "lanewright fix" repairs 1.',
        '',
      ].join('\n'),
    )
    expect(status).toBe(1)
  })

  test('gives JSON with one entry for each file, and one finding for a file that cannot be read', () => {
    const { stdout, stderr, status } = check(
      '--format',
      'json',
      'a comma.xodr',
      'absent.xodr',
      'other.xodr',
      'cut.xodr',
      'sound.xodr',
    )
    const report = JSON.parse(stdout).files
    expect(report[0]).toEqual({
      path: 'a comma.xodr',
      findings: [
        {
          rule: 'decimal-comma',
          asam: ['xml.valid_schema'],
          severity: 'error',
          message: expect.stringContaining('3,5'),
          line: 14,
          column: 32,
          roads: ['1'],
          junction: null,
          x: 0,
          y: 1.75,
          z: 0,
          measure: null,
          unit: null,
          quantity: null,
          fixes: [{ title: 'Write a decimal point', safe: true }],
        },
      ],
    })
    expect(report.slice(1)).toMatchObject([
      { findings: [{ message: 'No such file.', asam: [] }] },
      { findings: [{ rule: 'not-opendrive', asam: ['xml.root_tag_is_opendrive'] }] },
      { findings: [{ rule: 'xml-syntax', line: 9 }] },
      { path: 'sound.xodr', findings: [] },
    ])
    expect(stderr).toMatch(
      /^lanewright: absent.xodr: .*\nlanewright: other.xodr: .*\nlanewright: cut.xodr:9:\d+: .*\n$/,
    )
    expect(status).toBe(2)
  })

  test('gives SARIF whose results point at their rule and their place', () => {
    const { version, runs } = JSON.parse(check('a comma.xodr', 'mild.xodr', '--format', 'sarif', '--info').stdout)
    const [{ tool, results }] = runs
    expect(version).toBe('2.1.0')
    expect(results.map(({ level }: { level: string }) => level)).toEqual(['error', 'warning', 'note'])
    for (const { help } of tool.driver.rules) expect(help.text).toMatch(/\w{3}/)
    for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId)
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'a%20comma.xodr' },
      region: { startLine: 14, startColumn: 32, endLine: 14, endColumn: 39 },
    })
  })

  test('gives SARIF notes only when asked, and the gravest 5,000 results', () => {
    const sarif = (...files: string[]) => {
      const { stdout, stderr } = check(...files, '--format', 'sarif')
      const [{ results, invocations }] = JSON.parse(stdout).runs
      return { levels: results.map(({ level }: { level: string }) => level), invocations, stderr }
    }
    expect(sarif('mild.xodr')).toEqual({ levels: ['warning'], invocations: undefined, stderr: '' })
    const { levels, invocations, stderr } = sarif('stacked.xodr', 'a comma.xodr')
    expect(levels).toEqual(['error', ...Array(4999).fill('warning')])
    expect(stderr).toContain('5000 gravest of 5010 findings')
    expect(stderr).toContain(invocations[0].toolExecutionNotifications[0].message.text)
  })

  test('fails on what --fail-on names, and passes over what --ignore names', () => {
    expect(check('mild.xodr')).toMatchObject({ status: 0, stdout: expect.not.stringContaining('simpler-shape') })
    expect(check('mild.xodr', '--fail-on', 'warning').status).toBe(1)
    expect(check('mild.xodr', '--fail-on', 'warning', '--ignore', 'island,bad-value', '--info')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('[simpler-shape]'),
    })
    expect(check('mild.xodr', '--ignore', 'bad-valeu')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"bad-value"?'),
    })
  })

  test('says what will happen in each --target', () => {
    expect(check('mild.xodr', '--target', 'sumo', '--target', 'carla')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(
        'error: CARLA 0.9.16 computes positions that are NaN and SUMO 1.15.0 aborts: segment 0',
      ),
    })
    expect(check('sound.xodr', '--target', 'unreal')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('carla, esmini'),
    })
  })

  test('judges a map as an older revision', () => {
    expect(check('sound.xodr', '--revision', '1.4').stdout).toContain('Road 1 has rule, which OpenDRIVE 1.4 lacks')
    expect(check('sound.xodr', '--revision', '4').status).toBe(2)
  })

  test("shows a map's control characters as text, and only a stretch of a long line", () => {
    const { stdout } = check('one-line.xodr')
    expect(stdout).not.toMatch(/[\u009b\u202e]/)
    const [, line = '', marks = ''] = stdout.split('\n')
    expect(line.length).toBeLessThan(180)
    expect(line.slice(marks.indexOf('^'), marks.length)).toBe(String.raw`a="\u009b31m"`)
  })
})
