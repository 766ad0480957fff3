import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { gapped, gappedMap } from '../report/maps'
import { lanewright } from '../support/lanewright'
import { cubic, map, road, swap, tag } from '../support/tiny-map'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-reports-'))
afterAll(() => rmSync(folder, { recursive: true }))

const write = (name: string, content: string | Uint8Array) => writeFileSync(join(folder, name), content)
const read = (name: string) => readFileSync(join(folder, name), 'utf8')
const run = (line: string) => lanewright(line.split(' '), '', folder)
write('gap.xodr', gappedMap(0.3))
write('long.xodr', swap(gappedMap(0), 'length="100"', 'length="90"'))

describe('tolerances', { timeout: 60_000 }, () => {
  test('each flag changes its own verdict', () => {
    const heights = tag('elevationProfile', {}, cubic('elevation', { s: 0 }), cubic('elevation', { s: 50 }, 0.2))
    const faults = map(
      ...gapped(0.3),
      swap(road('3', { at: [0, 50], segments: [50, 50] }), /(x="50" y="50") hdg="0"/, '$1 hdg="0.1"'),
      road('4', { at: [0, 100], profiles: heights }),
      swap(road('5', { at: [0, 150] }), 'length="100"', 'length="100.05"'),
      road('6', { at: [0, 200] }),
      road('7', { at: [100.8, 200] }),
      road('8', { at: [0, 250] }),
      road('9', { at: [100, 250, 0.1] }),
    )
    write('faults.xodr', faults)
    const found = (flags: string) =>
      JSON.parse(run(`check faults.xodr --format json --ignore island${flags}`).stdout).files[0].findings.map(
        ({ rule, roads }: any) => `${rule} ${roads}`,
      )
    expect(found('')).toEqual(['lane-gap 1,2', 'segment-kink 3', 'profile-step 4', 'road-length 5'])
    expect(found(' --gap 0.4 --length 0.1 --touch-distance 1')).toEqual([
      'segment-kink 3',
      'profile-step 4',
      'ends-not-linked 6,7',
    ])
    expect(found(' --kink 6deg --step 0.25 --touch-angle 0.11')).toEqual([
      'lane-gap 1,2',
      'road-length 5',
      'ends-not-linked 8,9',
    ])
  })

  test('heal takes them too', () => {
    expect(run('heal gap.xodr --gap 0.4')).toMatchObject({ status: 0, stdout: '' })
  })

  test.each(['--gap 0', '--step -1', '--length 0,1', '--touch-distance Infinity', '--kink 5'])(
    '%s is refused',
    (flag) => {
      const { status, stdout, stderr } = run(`check gap.xodr ${flag}`)
      expect([status, stdout]).toEqual([2, ''])
      expect(stderr).toMatch(new RegExp(`^.*${flag.split(' ')[0]}.*It must be .*above 0.*\n$`))
    },
  )
})

describe('--baseline', { timeout: 60_000 }, () => {
  const three = (...gaps: number[]) => map(...gaps.flatMap((gap, i) => gapped(gap, { name: 'äbc'[i], y: 50 * i })))
  const BOTH = 'check town.xodr gap.xodr --ignore island'

  test('accepts what it lists, and tells of what has grown or gone in each format', () => {
    write('town.xodr', three(0.3, 0.3, 0.3))
    const { stdout: output } = run(`${BOTH} --format json`)
    // Windows PowerShell would garble any other character, and saves as UTF-16.
    expect(output).toMatch(/^[ -~\n]*$/)
    write('accepted.json', Buffer.from(`\ufeff${output}`, 'utf16le'))
    expect(run(`${BOTH} --baseline accepted.json`)).toMatchObject({
      status: 0,
      stdout: 'No errors or warnings in 2 files, besides 4 accepted.\n',
      stderr: '',
    })

    write('town.xodr', three(0.3, 0.4, 0))
    const text = run(`${BOTH} --baseline accepted.json`)
    expect(text.status).toBe(1)
    expect(text.stdout).toMatch(/0.4 m from.*has grown since it was accepted as error: Lane -1 of road b1 ends 0.3 m/s)
    expect(text.stdout).toMatch(/town.xodr: accepted, but no longer found:\n +Lane -1 of road c1/)
    expect(text.stdout).toMatch(/1 error and 0 warnings in 2 files, besides 2 accepted. The baseline has 1 stale entry/)

    const json = run(`${BOTH} --baseline accepted.json --format json`)
    expect(JSON.parse(json.stdout).files).toMatchObject([
      {
        findings: [{ measure: 0.4, was: { measure: 0.3 } }],
        accepted: [{ roads: ['ä1', 'ä2'] }],
        stale: [{ roads: ['c1', 'c2'] }],
      },
      { findings: [], accepted: [{ rule: 'lane-gap' }], stale: [] },
    ])
    expect(json.stderr).toContain('1 stale entry')

    const [sarif] = JSON.parse(run(`${BOTH} --baseline accepted.json --format sarif`).stdout).runs
    const suppressed = { baselineState: 'unchanged', suppressions: [{ kind: 'external', status: 'accepted' }] }
    expect(sarif.results).toMatchObject([
      { baselineState: 'updated', suppressions: [], properties: { measure: 0.4 } },
      suppressed,
      suppressed,
    ])
    expect(sarif.invocations[0].toolExecutionNotifications[0].message.text).toContain('1 stale entry')
  })

  test('may be a report, and accepts nothing in another map', () => {
    write('twin.xodr', gappedMap(0.3))
    run('check gap.xodr --report gap.json')
    const { status, stdout, stderr } = run('check twin.xodr ./gap.xodr --baseline gap.json')
    expect([status, stderr]).toEqual([
      1,
      'lanewright: gap.json does not list twin.xodr, so nothing in that map is accepted.\n',
    ])
    expect(stdout).toMatch(/^twin.xodr:.*besides 1 accepted/s)
  })

  test.each([
    ['absent.json', /^lanewright: absent.json: no such file\n$/],
    ['long.xodr', /^lanewright: long.xodr: It is not JSON.*\n$/],
  ])('%s is refused', (name, message) => {
    expect(run(`check gap.xodr --baseline ${name}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    })
  })
})

describe('--report', { timeout: 60_000 }, () => {
  test('of check has each map, even one that cannot be read', () => {
    expect(run('check gap.xodr absent.xodr long.xodr --report all.html').status).toBe(2)
    expect(read('all.html')).toMatch(
      /Check of 3 maps.*<h2>gap.xodr.*ends 0.3 m.*<h2>absent.xodr.*No such file.*<h2>long.xodr/s,
    )
  })

  test('of heal is written with an output or without, and its data serves as a baseline', () => {
    expect(run('heal long.xodr -o healed.xodr --report healed.html').status).toBe(0)
    expect(read('healed.html')).toContain('Set the length to 100 m')
    expect(run('heal gap.xodr --within 0 --report left.json').status).toBe(1)
    expect(JSON.parse(read('left.json'))).toMatchObject({ version: 1, left: [{ finding: { rule: 'lane-gap' } }] })
    expect(run('check gap.xodr --baseline left.json').status).toBe(0)
  })

  test('stays as it was when the command fails', () => {
    write('kept.html', 'earlier')
    write('cut.xodr', swap(gappedMap(0), '</planView>', ''))
    expect([
      run('check absent.xodr cut.xodr --report kept.html').status,
      run('heal cut.xodr --report kept.html').status,
    ]).toEqual([2, 2])
    expect(read('kept.html')).toBe('earlier')
  })

  symlinkSync('gap.xodr', join(folder, 'link.html'))
  mkdirSync(join(folder, 'folder.html'))
  test.each([
    ['check long.xodr gap.xodr --report link.html', 'it would replace gap.xodr'],
    ['check gap.xodr --baseline b.json --report b.json', 'it would replace b.json'],
    ['heal gap.xodr --write --report gap.xodr', 'it would replace gap.xodr'],
    ['heal gap.xodr -o new.html --report ./new.html', 'it would replace new.html'],
    ['heal gap.xodr -o new.html --report r.pdf', 'must end in .html or .json'],
    ['heal gap.xodr -o new.html --report absent/r.html', 'its folder does not exist'],
    ['heal gap.xodr -o new.html --report folder.html', 'it is a folder'],
  ])('%s is refused, and writes nothing', (line, reason) => {
    expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) })
    expect([read('gap.xodr'), existsSync(join(folder, 'new.html'))]).toEqual([gappedMap(0.3), false])
  })
})
