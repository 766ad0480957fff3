import { execFileSync, spawnSync } from 'node:child_process'
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { readMap, writeMap } from '../../src/main/cli/map-io'
import { readBytes, stampOf, writeAtomically } from '../../src/main/files'
import { lock } from '../../src/main/lock'
import { MAX_FILE_BYTES } from '../../src/shared/host'
import { CLI } from '../support/lanewright'
import { map, road } from '../support/tiny-map'
import { folderWith } from './folder'

test('a failure is one line with the file and the cause', async () => {
  const at = folderWith({ 'big.xodr': '', 'locked.xodr': 'old' })
  truncateSync(at('big.xodr'), MAX_FILE_BYTES + 1)
  chmodSync(at('locked.xodr'), 0o444)
  await expect(readBytes(at('no\nne'))).rejects.toThrow(`${at('no?ne')}: no such file`)
  await expect(readBytes(at())).rejects.toThrow('is a folder')
  await expect(readBytes(at('big.xodr'))).rejects.toThrow('big.xodr: is larger than the limit of 256 MB')
  await expect(writeAtomically(at(), 'new')).rejects.toThrow('is a folder')
  await expect(writeAtomically(at('none/a'), 'new')).rejects.toThrow('its folder does not exist')
  await expect(writeAtomically(at('locked.xodr'), 'new')).rejects.toThrow('locked.xodr: the file is read-only')
  expect(readFileSync(at('locked.xodr'), 'utf8')).toBe('old')
})

test('a command does not write over a change that was made while it ran', async () => {
  const at = folderWith({ 'a.xodr': map(road('1')) })
  const file = await readMap(at('a.xodr'))
  writeFileSync(at('a.xodr'), 'theirs')
  await expect(writeMap(at('a.xodr'), file, file.doc)).rejects.toThrow('another program has changed it meanwhile')
  expect([readdirSync(at()), readFileSync(at('a.xodr'), 'utf8')]).toEqual([['a.xodr'], 'theirs'])
})

test('a disk that fills part-way is named', async () => {
  const at = folderWith({ 'a.xodr': 'old' })
  async function* filling() {
    yield Uint8Array.of(1)
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' })
  }
  await expect(writeAtomically(at('a.xodr'), filling())).rejects.toThrow('a.xodr: the disk is full')
  expect([readdirSync(at()), readFileSync(at('a.xodr'), 'utf8')]).toEqual([['a.xodr'], 'old'])
})

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test('saving keeps permissions and follows links, even to a file that is not there yet', async () => {
    const at = folderWith({ real: 'a longer old text' })
    chmodSync(at('real'), 0o660)
    symlinkSync('real', at('link'))
    symlinkSync('future', at('dangling'))
    await writeAtomically(at('link'), Uint8Array.of(0, 255))
    await writeAtomically(at('dangling'), 'é')
    expect([...(await readBytes(at('real')))]).toEqual([0, 255])
    expect(readFileSync(at('future'), 'utf8')).toBe('é')
    expect(statSync(at('real')).mode & 0o777).toBe(0o660)
    expect(readdirSync(at()).filter((name) => lstatSync(at(name)).isFile())).toEqual(['future', 'real'])
  })

  test('so does the command line', () => {
    const at = folderWith({ real: map(road('1'), road('2')), actions: '[{"action": "delete-road", "road": "1"}]' })
    chmodSync(at('real'), 0o640)
    symlinkSync('real', at('link'))
    execFileSync(process.execPath, [CLI, 'edit', at('link'), '--actions', at('actions'), '--write'])
    expect(readFileSync(at('real'), 'utf8')).toBe(map(road('2')))
    expect([lstatSync(at('link')).isSymbolicLink(), statSync(at('real')).mode & 0o777]).toEqual([true, 0o640])
  })

  test('a pipe is read and written, not replaced', async () => {
    const at = folderWith()
    execFileSync('mkfifo', [at('pipe')])
    const [read] = await Promise.all([readBytes(at('pipe')), writeAtomically(at('pipe'), 'through')])
    expect([String(read), statSync(at('pipe')).isFIFO()]).toEqual(['through', true])
  })

  test('a write that runs out of room part-way leaves the old file, and nothing else', () => {
    const at = folderWith({ 'a.xodr': 'old' })
    // Listening for the limit's signal makes the write fail as on a full disk, where no signal comes.
    const save = `process.on('SIGXFSZ', () => {})
      import('./src/main/files.ts').then((files) => files.writeAtomically(process.argv[1], 'x'.repeat(9e6)))`
    const limited = ['-c', 'ulimit -f 4000 && exec "$@"', 'sh', process.execPath, '--import', 'tsx']
    const { stderr } = spawnSync('sh', [...limited, '-e', save, at('a.xodr')], { encoding: 'utf8' })
    expect(stderr).toContain('a.xodr: file too large')
    expect([readdirSync(at()), readFileSync(at('a.xodr'), 'utf8')]).toEqual([['a.xodr'], 'old'])
  })
})

test('a write waits while another is replacing the file, and then does not undo it', async () => {
  const at = folderWith({ 'a.xodr': map(road('1')) })
  const file = await readMap(at('a.xodr'))
  const unlock = await lock(realpathSync(at('a.xodr')))
  const outcome = writeMap(at('a.xodr'), file, file.doc).then(() => 'written', String)
  expect(await Promise.race([outcome, setTimeout(300, 'waiting')])).toBe('waiting')
  writeFileSync(at('a.xodr'), 'theirs')
  await unlock()
  expect(await outcome).toContain('another program has changed it meanwhile')
  expect([readdirSync(at()), readFileSync(at('a.xodr'), 'utf8')]).toEqual([['a.xodr'], 'theirs'])
})

test('a lock that a killed process left does not block the next write', async () => {
  const at = folderWith({ 'a.xodr': 'old' })
  await lock(realpathSync(at('a.xodr')))
  utimesSync(at('.a.xodr.lock'), 0, 0)
  await writeAtomically(at('a.xodr'), 'new', await stampOf(at('a.xodr')))
  expect([readdirSync(at()), readFileSync(at('a.xodr'), 'utf8')]).toEqual([['a.xodr'], 'new'])
})
