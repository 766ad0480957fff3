// The window on a real town, on the same town written on one line, and on a map that is one road of 1.8 MB.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromiumPath } from '../test/support/chromium'
import { hasShared, shared } from '../test/support/needs'
import { ms, type Row } from './support/measure'
import { dragWidth, inWindow, open, spread, typeDigits, typeElement, typeSteadily } from './support/window'

/** A quick typist's pace, at which a long road's keys come before its meshes. */
const STEADY_MS = 100

function town(map: string): Promise<Row[]> {
  return inWindow(async (page) => {
    const { firstRoads, settled } = await open(page, map)
    const [keys, steps] = [await typeDigits(page, map, 60), await dragWidth(page, map, 100)]
    const baseline = 'at most 50 ms'
    return [
      { measure: 'Town03: all meshed and checked', value: ms(settled), baseline: `first roads: ${ms(firstRoads)}` },
      { measure: 'Town03: keystroke to mesh and findings, 95th percentile', value: spread(keys), baseline },
      { measure: 'Town03: drag step to mesh and findings, 95th percentile', value: spread(steps), baseline },
    ]
  })
}

function awkward(name: string, map: string): Promise<Row[]> {
  return inWindow(async (page) => {
    await open(page, map)
    const keys = await typeDigits(page, map, 30)
    const element = await typeElement(page, map)
    return [
      {
        measure: `${name}: longest task while typing an element`,
        value: element.longestTask,
        baseline: 'at most 50 ms',
      },
      { measure: `${name}: longest task while typing`, value: keys.longestTask, baseline: 'at most 50 ms' },
      { measure: `${name}: keystroke to mesh, 95th percentile`, value: spread(keys), baseline: 'at most 500 ms' },
    ]
  })
}

async function steady(name: string, map: string): Promise<Row> {
  const value = await inWindow(async (page) => {
    await open(page, map)
    return typeSteadily(page, map, 30, STEADY_MS)
  })
  return { measure: `${name}: longest task with a key every ${STEADY_MS} ms`, value, baseline: 'at most 50 ms' }
}

export default async function run(): Promise<Row[]> {
  if (!chromiumPath || !hasShared())
    return [{ measure: 'Real maps in the window', value: 'skipped: needs Chromium and ../shared', baseline: '' }]
  const town03 = shared('maps/opendrive-test-files/Town03.xodr')
  const longRoad = shared('maps/maliput_malidrive/LongRoad.xodr')
  const folder = mkdtempSync(join(tmpdir(), 'lanewright-'))
  const oneLine = join(folder, 'one-line.xodr')
  writeFileSync(oneLine, readFileSync(town03, 'utf8').replace(/>\s+</g, '><'))
  try {
    return [
      ...(await town(town03)),
      ...(await awkward('Town03 on one line', oneLine)),
      await steady('Town03 on one line', oneLine),
      ...(await awkward('LongRoad', longRoad)),
      await steady('LongRoad', longRoad),
    ]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
