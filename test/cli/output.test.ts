import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { folderWith } from '../main/folder'
import { CLI, lanewright } from '../support/lanewright'
import { map, road } from '../support/tiny-map'

const maps = () => folderWith({ 'sound.xodr': map(road('1')), 'broken.xodr': map(road('1', { to: '2 start' })) })

const shell = (line: string, cwd: string, env = {}) =>
  spawnSync('bash', ['-c', `lanewright() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`], {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    timeout: 30_000,
  })

describe.skipIf(process.platform !== 'linux')('in a shell', () => {
  test('a reader that stops early changes no exit status, and ends an endless input', () => {
    const at = maps()
    const check = shell('lanewright check broken.xodr broken.xodr sound.xodr | true; exit ${PIPESTATUS[0]}', at())
    expect(check).toMatchObject({ status: 1, stderr: '' })
    const locate = shell(`yes '{"road":"1","s":5,"t":0}' | lanewright locate sound.xodr | head -1`, at())
    expect([locate.status, JSON.parse(locate.stdout).x]).toEqual([0, 5])
  })

  test('output that meets a full disk is a failure', () => {
    expect(shell('lanewright check sound.xodr --format sarif > /dev/full', maps()())).toMatchObject({
      status: 2,
      stderr: 'lanewright: the output cannot be written: the disk is full\n',
    })
  })

  test('under npm start, paths count from the folder where it was typed', () => {
    const [typedIn, project] = [maps(), folderWith({})]
    const env = { npm_package_name: 'lanewright', npm_lifecycle_event: 'start', INIT_CWD: typedIn() }
    expect(shell('lanewright new curve -o new.xodr && lanewright info sound.xodr', project(), env).status).toBe(0)
    expect([existsSync(typedIn('new.xodr')), existsSync(project('new.xodr'))]).toEqual([true, false])
  })
})

test.each([
  ['chek sound.xodr', 2, 'Did you mean "check"?'],
  ['sound.xodr broken.xodr', 2, 'the editor opens one file'],
  ['info sound.xodr broken.xodr', 2, 'too many arguments'],
  ['help check', 0, 'Usage: lanewright check'],
  ['new curve -o -', 2, 'not to stdout'],
  ['new curve -o a.glb', 0, 'To convert a map, use export'],
])('"lanewright %s" is told what to do', (line, status, said) => {
  const result = lanewright(line.split(' '), '', maps()())
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringContaining(said)])
})
