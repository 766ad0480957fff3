// Whole commands on generated cities, each in turn with SUMO's netconvert reading the same file.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CLI } from '../test/support/lanewright'
import { city, type CitySize } from './support/city'
import type { Row } from './support/measure'

/** Makes Node say its peak memory in KiB as it ends. */
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads'; import { writeFileSync } from 'node:fs';
  if (isMainThread) process.on('exit', () => writeFileSync('peak', String(process.resourceUsage().maxRSS)))`
const ROUNDS = 3

const COMMANDS = [
  { name: '`check`', verb: 'check', flags: ['--format', 'json'], most: '1.0×, in 700 MiB', aim: '0.25×' },
  { name: '`export` to .glb', verb: 'export', flags: ['-o', 'city.glb'], most: '1.5×, in 1,200 MiB', aim: '0.45×' },
]

interface Cost {
  seconds: number
  mib: number
}

function seconds(cwd: string, program: string, ...args: string[]): number {
  const start = performance.now()
  // Started from this process itself, the program would inherit its peak memory.
  const { status, stderr, error } = spawnSync('sh', ['-c', '"$@"; exit $?', 'sh', program, ...args], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  if (status !== 0) throw error ?? new Error(`${program} failed: ${stderr}`)
  return (performance.now() - start) / 1000
}

function quickest(costs: Cost[]): Cost {
  return costs.reduce((best, each) => (each.seconds < best.seconds ? each : best))
}

function race(cwd: string, { name, verb, flags, most, aim }: (typeof COMMANDS)[number]): Row[] {
  const ours = (roads: CitySize): Cost => ({
    seconds: seconds(cwd, process.execPath, '--import', REPORT_MEMORY, CLI, verb, city(roads), ...flags),
    mib: Number(readFileSync(join(cwd, 'peak'), 'utf8')) / 1024,
  })
  const theirs = (roads: CitySize): number =>
    seconds(cwd, 'netconvert', '--xml-validation', 'never', '--opendrive-files', city(roads), '-o', 'peer.net.xml')
  const rounds = Array.from({ length: ROUNDS }, () => ({
    small: ours(1_000),
    large: ours(10_000),
    peer: theirs(10_000),
  }))
  const small = quickest(rounds.map((round) => round.small))
  const large = quickest(rounds.map((round) => round.large))
  const beside = (cost: Cost, peer: number): string =>
    `${(cost.seconds / peer).toFixed(2)}× netconvert (${cost.seconds.toFixed(2)} s against ${peer.toFixed(2)} s), in ${Math.round(cost.mib)} MiB`
  return [
    {
      measure: `${name}, 10,000 roads`,
      value: beside(large, Math.min(...rounds.map(({ peer }) => peer))),
      baseline: `at most ${most}; aim ${aim}`,
    },
    {
      measure: `${name}, from 1,000 roads to 10,000`,
      value: `${(large.seconds / small.seconds).toFixed(1)}× the time, ${(large.mib / small.mib).toFixed(1)}× the memory`,
      baseline: 'at most 12×; aim 10×',
    },
    { measure: `${name}, 50,000 roads, one run`, value: beside(ours(50_000), theirs(50_000)), baseline: 'it finishes' },
  ]
}

export default function run(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'lanewright-bench-'))
  try {
    return COMMANDS.flatMap((command) => race(folder, command))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
