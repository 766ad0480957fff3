import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { textOf } from '../../src/shared/document/document'
import { town } from '../actions/authoring'
import { lanewright } from '../support/lanewright'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-threads-'))
afterAll(() => rmSync(folder, { recursive: true }))

function outputs(text: string) {
  writeFileSync(join(folder, 'town.xodr'), text)
  const { stdout } = lanewright(['check', 'town.xodr', '--format', 'json'], '', folder)
  lanewright(['export', 'town.xodr', '-o', 'town.glb'], '', folder)
  const glb = readFileSync(join(folder, 'town.glb'), 'base64')
  rmSync(join(folder, 'town.glb'))
  return { stdout, glb }
}

test.skipIf(availableParallelism() < 2)('a file large enough for threads gives what a small one gives', () => {
  const text = textOf(town()).replace('elementId="', 'elementId="404').replace('<lane ', '<lane odd="1" ')
  const small = outputs(text)
  expect(small.stdout).toContain('404')
  expect(small.stdout).toContain('odd')
  // On two cores, the first is exported with a thread aside, and the second gets a worker.
  for (const size of [7e6, 41e6]) expect(outputs(`${text}<!--${'x'.repeat(size)}-->`)).toEqual(small)
})

test.skipIf(availableParallelism() < 2)('a thread that dies is reported, and its work is done all the same', () => {
  const map = textOf(town()).replace('<lane ', '<lane odd="1" ')
  const sound = outputs(map)
  const killer = join(folder, 'killer.cjs')
  writeFileSync(killer, "if (!require('node:worker_threads').isMainThread) process.exit(9)")
  vi.stubEnv('NODE_OPTIONS', `--require "${killer}"`)
  for (const size of [7e6, 41e6]) expect(outputs(`${map}<!--${'x'.repeat(size)}-->`)).toEqual(sound)
  expect(lanewright(['check', 'town.xodr'], '', folder).stderr).toMatch(/thread failed \(exit status 9\).*goes on/)
  vi.unstubAllEnvs()
})
