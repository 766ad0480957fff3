// Grid cities made by SUMO (Debian's package `sumo`). They are kept in the temporary folder for the next run.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Junctions along each side, by the rough number of roads that this gives. */
const GRID_SIDE = { 1_000: 9, 10_000: 26, 50_000: 57 }
export type CitySize = keyof typeof GRID_SIDE

const FOLDER = join(tmpdir(), 'lanewright-cities')
const GRID = '--grid --grid.length 120 --default.lanenumber 2 --perturb-x 15 --perturb-y 15'.split(' ')
const COMMON = '--no-turnarounds --seed 42 --xml-validation never'.split(' ')

/** The path of a city's .xodr file, which must not be changed: 2, 20 or 102 MB. */
export function city(roads: CitySize): string {
  const path = join(FOLDER, `city-${roads}.xodr`)
  if (existsSync(path)) return path
  mkdirSync(FOLDER, { recursive: true })
  const cwd = mkdtempSync(join(FOLDER, 'making-'))
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, [...args, ...COMMON], { cwd, stdio: 'pipe' })
  try {
    run('netgenerate', ...GRID, '--grid.number', `${GRID_SIDE[roads]}`, '-o', 'city.net.xml')
    run('netconvert', '-s', 'city.net.xml', '--opendrive-output', 'city.xodr')
    renameSync(join(cwd, 'city.xodr'), path)
  } finally {
    rmSync(cwd, { recursive: true })
  }
  return path
}
