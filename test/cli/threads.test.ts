import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { textOf } from '../../src/shared/document/document'
import { town } from '../actions/authoring'
import { lanewright } from '../support/lanewright'
import { road } from '../support/tiny-map'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-threads-'))
afterAll(() => rmSync(folder, { recursive: true }))
afterEach(() => void vi.unstubAllEnvs())

/** Each has a fault and a mesh of its own, and white space enough for the map to be worth two workers. */
const bulkyRoads = Array.from({ length: 350 }, (_, i) =>
  road(`bulky-${i}`, { at: [0, 1000 + 50 * i], segments: [[40 + i / 10, 0.01]], to: `missing-${i} start` })
    .replace('<lane ', `<lane odd${i}="1" `)
    .replace('</road>', `${' '.repeat(36_000)}</road>`),
)

/** Runs `check` and `export` as on a machine with so many cores. `inWorker` is code that each worker runs first. */
function run(cores: number, inWorker = '') {
  const [preload, log] = [join(folder, 'preload.cjs'), join(folder, 'log')]
  writeFileSync(log, '')
  writeFileSync(
    preload,
    `require('node:os').availableParallelism = () => ${cores}
    require('node:module').syncBuiltinESMExports()
    const { parentPort } = require('node:worker_threads')
    if (parentPort) {
      const post = parentPort.postMessage.bind(parentPort)
      parentPort.postMessage = (results) => {
        for (const { findings, mesh } of results)
          require('node:fs').appendFileSync('log', mesh ? 'meshed\\n' : findings.length ? 'found\\n' : '')
        post(results)
      }
      ${inWorker}
    }`,
  )
  vi.stubEnv('NODE_OPTIONS', `--require "${preload}"`)
  const { stdout, stderr } = lanewright(['check', 'town.xodr', '--format', 'json'], '', folder)
  lanewright(['export', 'town.xodr', '-o', 'town.glb'], '', folder)
  const glb = readFileSync(join(folder, 'town.glb'), 'base64')
  rmSync(join(folder, 'town.glb'))
  return { outputs: { stdout, glb }, stderr, byWorkers: new Set(readFileSync(log, 'utf8').match(/\w+/g)) }
}

let alone: ReturnType<typeof run>
beforeAll(() => {
  writeFileSync(join(folder, 'town.xodr'), textOf(town()).replace('<road ', `${bulkyRoads.join('\n')}\n<road `))
  alone = run(1)
}, 60_000)

test('workers find faults and make meshes, and the result is that of one thread', () => {
  expect(alone.outputs.stdout).toMatch(/odd0.*missing-349/)
  expect(alone.byWorkers).toEqual(new Set())
  const { outputs, stderr, byWorkers } = run(4)
  expect(byWorkers).toEqual(new Set(['found', 'meshed']))
  expect(stderr).toBe('')
  expect(outputs).toEqual(alone.outputs)
}, 60_000)

test('a thread that dies is reported, and its work is done all the same', () => {
  const { outputs, stderr } = run(4, 'process.exit(9)')
  expect(stderr).toMatch(/thread failed \(exit status 9\).*goes on/)
  expect(outputs).toEqual(alone.outputs)
}, 60_000)
