// These use the built package, as its users do.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import {
  check,
  getRoad,
  info,
  listFreeEnds,
  listJunctions,
  listSignals,
  locate,
  openMap,
  route,
} from '../../src/shared'

const ROOT = resolve(import.meta.dirname, '../..')
const SLOW = { timeout: 60_000 }

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'lanewright-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

/** What an example prints, and the maps that it writes, each with the numbers in its name. */
function run(example: string) {
  const folder = scratch()
  const printed = execFileSync(process.execPath, [join(ROOT, 'examples', example), folder], {
    encoding: 'utf8',
    stdio: 'pipe',
  })
  const maps = readdirSync(folder)
    .filter((name) => name.endsWith('.xodr'))
    .map((name) => ({ map: openMap(readFileSync(join(folder, name))), sizes: name.match(/\d+(\.\d+)?/g)?.map(Number) }))
  return { lines: printed.trim().split('\n'), maps }
}

test('twenty variants of a bend', SLOW, () => {
  const { maps } = run('variants.mjs')
  expect(maps).toHaveLength(20)
  for (const {
    map,
    sizes: [radius, width],
  } of maps) {
    const s = info(map).length / 2
    expect(locate(map, { road: '1', s, t: 0 }).curvature).toBeCloseTo(1 / radius, 6)
    expect(locate(map, { road: '1', s, lane: 1 }).outer).toBe(width)
  }
})

test("Euro NCAP's crossing in six sizes", SLOW, () => {
  const { maps, lines } = run('ncap-crossing.mjs')
  expect(maps).toHaveLength(6)
  for (const {
    map,
    sizes: [width, radius],
  } of maps) {
    expect(locate(map, { road: '1', s: 250, lane: -1 })).toMatchObject({ x: -width - radius, outer: -width })
    const line = lines.find((each) => each.includes(`w${width}-r${radius}.`))
    expect(Number(/([\d.]+) m$/.exec(line)[1])).toBeCloseTo(((radius + 1.5 * width) * Math.PI) / 2, 1)
  }
})

test('a motorway with a cut-in lane and road works', SLOW, () => {
  const {
    maps: [{ map }],
    lines,
  } = run('motorway-works.mjs')
  expect(lines).toEqual([
    'Lane -4 ends: cut in to lane -3 between s = 0 and 400',
    'Lane -3 ends: cut in to lane -2 between s = 400 and 1000',
  ])
  const { steps } = route(map, { road: '1', lane: -4 }, { road: '1', lane: -3 })
  expect(steps.filter(({ section }) => section === 2).map(({ lane }) => lane)).toEqual([-2])
  expect(getRoad(map, '1').sections[2].lanes[1].speeds[0].max).toBeCloseTo(80 / 3.6)
})

test('from OpenStreetMap to CARLA', SLOW, async () => {
  const [{ map }] = run('osm-to-carla.mjs').maps
  expect(
    listJunctions(map)
      .map(({ movements }) => movements.length)
      .sort((a, b) => a - b),
  ).toEqual([6, 12])
  expect(listSignals(map).filter(({ kind }) => kind === 'traffic-light')).toHaveLength(4)
  expect(listFreeEnds(map)).toHaveLength(5)
  expect((await check(map, { targets: ['carla'] })).filter(({ severity }) => severity === 'error')).toEqual([])
})

test("the package's types know each action's keys, and that answers are read-only", SLOW, () => {
  const folder = scratch()
  mkdirSync(join(folder, 'node_modules'))
  symlinkSync(ROOT, join(folder, 'node_modules/lanewright'))
  const program = `
    import { applyActions, getRoad, newMap, type Action, type ActionCall } from 'lanewright'
    const typed: ActionCall[] = [{ action: 'add-road', points: [[0, 0], [9, 0]], crossSection: 'urban' }]
    const loose: Action[] = JSON.parse('[]')
    const map = applyActions(applyActions(newMap('empty'), typed), loose)
    // @ts-expect-error
    typed.push({ action: 'add-rod', points: [] })
    // @ts-expect-error
    typed.push({ action: 'unlink-road', road: '1', end: 'middle' })
    // @ts-expect-error
    typed.push({ action: 'move-road', road: '1', dX: 5 })
    // @ts-expect-error
    getRoad(map, '1').sections[0].lanes.pop()`
  writeFileSync(join(folder, 'user.mts'), program)
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2023,dom', 'user.mts']
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags], { cwd: folder, encoding: 'utf8' })
  expect([status, stdout]).toEqual([0, ''])
})
