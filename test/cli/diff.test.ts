import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { CLI, lanewright } from '../support/lanewright'
import { has, onPath } from '../support/needs'
import { lane, map, road, swap } from '../support/tiny-map'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-diff-'))
afterAll(() => rmSync(folder, { recursive: true }))
const write = (name, text) => writeFileSync(join(folder, name), text)
const run = (args, input = '') => lanewright(args, input, folder)

const TEXT = map(
  road('1', { to: '2 start', lanes: [lane(-1, { to: -1 })] }),
  road('2', { at: [100, 0], from: '1 end', lanes: [lane(-1, { from: -1 })] }),
)
const WIDER = swap(TEXT, 'a="3.5"', 'a="3.75"')
const WIDEN = JSON.stringify([{ action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 3.75 }])
write('a.xodr', TEXT)
write('b.xodr', WIDER)

test('diff prints text or JSON, and its exit status says whether anything differs', () => {
  expect(run(['diff', 'a.xodr', 'a.xodr', '--json'])).toMatchObject({ status: 0, stdout: '{"changes":[]}\n' })
  expect(run(['diff', 'a.xodr', 'b.xodr'])).toMatchObject({
    status: 1,
    stdout: 'moved   Road 1 moved by up to 0.25 m.\n',
  })
  const { changes } = JSON.parse(run(['diff', 'a.xodr', 'b.xodr', '--json']).stdout)
  expect(changes).toMatchObject([
    {
      kind: 'moved',
      element: 'road',
      id: '1',
      metres: 0.25,
      box: [
        [0, -3.75, 0],
        [100, -3.5, 0],
      ],
    },
  ])
})

test('diff refuses a malformed map at its fault, and keeps a map’s text from steering the terminal', () => {
  write('bad.xodr', swap(TEXT, '</planView>', ''))
  expect(run(['diff', 'a.xodr', 'bad.xodr'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bad\.xodr:\d+:\d+: not well-formed/),
  })
  write('odd.xodr', swap(TEXT, '<header', '<header name="a\u009bb"'))
  expect(run(['diff', 'a.xodr', 'odd.xodr']).stdout).toContain('a\\u009bb')
})

test.runIf(has('git', onPath('git')) && process.platform !== 'win32')(
  'git compares maps as the manual sets it up',
  () => {
    const repository = mkdtempSync(join(folder, 'git-'))
    writeFileSync(join(folder, 'lanewright'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 })
    const env = { PATH: folder + delimiter + process.env.PATH, HOME: repository }
    const sh = (script) => execFileSync('sh', ['-c', script], { cwd: repository, env, encoding: 'utf8', stdio: 'pipe' })
    const manual = readFileSync(new URL('../../docs/comparing.md', import.meta.url), 'utf8')
    sh(manual.match(/^git config .*/gm)!.join('\n'))
    const commit = 'git add *.xodr; git -c user.name=test -c user.email=test@example.org commit -qm maps'
    sh(`git init -q; cp ../a.xodr town.xodr; ${commit}; cp ../b.xodr town.xodr; cp ../a.xodr new.xodr; ${commit}`)
    sh('echo "*.xodr diff=xodr" > .gitattributes')
    for (const command of [manual.match(/^git difftool .*/m)![0], 'git diff HEAD~']) {
      expect(sh(command)).toContain('added   Road 2 was added.')
      expect(sh(command)).toContain('moved   Road 1 moved by up to 0.25 m.')
    }
  },
)

test('edit says what it moved and which errors are new, and a dry run writes nothing', () => {
  const dry = run(['edit', 'a.xodr', '--actions', '-', '--write', '--dry-run'], WIDEN)
  expect(dry).toMatchObject({ status: 0, stdout: '' })
  expect(dry.stderr).toMatch(
    /a\.xodr \(nothing written\): moved 1 road by up to 0\.25 m; 1 new error\n.*Road 1 moved.*\n.*new error: .*\(lane-gap\)\n$/,
  )
  expect(readFileSync(join(folder, 'a.xodr'), 'utf8')).toBe(TEXT)
  expect(run(['edit', 'a.xodr', '--actions', '-', '-o', 'c.xodr'], WIDEN).stderr).toMatch(/c\.xodr:\d+:\d+: new error/)
  const wider = WIDEN.replace('3.75', '4')
  expect(run(['edit', 'b.xodr', '--actions', '-', '--dry-run'], wider).stderr).toContain('0.25 m; no new error')
})

test('the summary of a large edit stays short', () => {
  const ids = Array.from({ length: 50 }, (_, i) => String(i))
  write('many.xodr', map(...ids.map((id) => road(id, { at: [0, 20 * Number(id)] }))))
  const calls = JSON.stringify(ids.slice(1).map((id) => ({ action: 'delete-road', road: id })))
  const lines = run(['edit', 'many.xodr', '--actions', '-', '--dry-run'], calls).stderr.trim().split('\n')
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([
    10,
    expect.stringContaining('removed 49 roads'),
    'lanewright:   and 41 more changes',
  ])
})

test('fix says what it did, and a dry run neither writes nor prints the patch', () => {
  write('broken.xodr', swap(TEXT, '<successor id="-1"/>', ''))
  const { stdout, stderr } = run(['fix', 'broken.xodr', '--dry-run', '-o', 'never.xodr'])
  expect([stdout, existsSync(join(folder, 'never.xodr'))]).toEqual(['', false])
  expect(stderr).toMatch(
    /added 1 link; no new error\n.*Road 1: lane -1 is now linked to lane -1 at the start of road 2\.\n.*would fix 1 problem/,
  )
})
