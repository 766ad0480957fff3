// The window on cities of 1,000 and 10,000 roads, against SUMO's netconvert importing the larger in the same run.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromiumPath } from '../test/support/chromium'
import { onPath } from '../test/support/needs'
import { viewportOf } from '../test/support/viewport'
import { city } from './support/city'
import { ms, percentile, type Row } from './support/measure'
import {
  deleteRoad,
  dragWidth,
  goNear,
  inWindow,
  megabytes,
  memory,
  open,
  opened,
  p95,
  PLACES,
  spread,
  typeDigits,
  typeElement,
  typeLink,
  typeRoads,
} from './support/window'

const OPENINGS = 5

function netconvert(map: string): number {
  const cwd = mkdtempSync(join(tmpdir(), 'lanewright-'))
  const start = performance.now()
  execFileSync('netconvert', ['--xml-validation', 'never', '--opendrive-files', map, '-o', 'net.xml'], {
    cwd,
    stdio: 'ignore',
  })
  const time = performance.now() - start
  rmSync(cwd, { recursive: true })
  return time
}

const opening = (map: string) => inWindow((page) => open(page, map))

const editing = (map: string) =>
  inWindow(async (page) => {
    await open(page, map)
    const [counts, held] = [await viewportOf(page).counts(), await memory(page)]
    const fromAfar = await typeDigits(page, map, 100)
    const nearing = await goNear(page)
    const edits = {
      'Keystroke in a number, all in view': fromAfar,
      'Keystroke in a number, from near': await typeDigits(page, map, 100),
      'Keystroke in a link': await typeDigits(page, map, 100, PLACES.link),
      "Keystroke in a road's id": await typeDigits(page, map, 100, PLACES.id),
      'Keystroke in a new element': await typeElement(page, map),
      'Keystroke in a new link': await typeLink(page, map),
      'Keystroke in a new road': await typeRoads(page, map),
      'Drag step': await dragWidth(page, map, 200),
    }
    return { counts, held, edits, nearing, deletions: await deleteRoad(page, map, 40) }
  })

export default async function run(): Promise<Row[]> {
  if (!chromiumPath || !onPath('netconvert'))
    return [{ measure: 'A city in the window', value: 'skipped: needs Chromium and SUMO', baseline: '' }]
  const [small, large] = [city(1_000), city(10_000)]
  const rounds = []
  for (let round = 0; round < OPENINGS; round++)
    rounds.push({
      peer: netconvert(large),
      tenth: (await opening(small)).settled,
      ...(await opening(large)),
      cold: (await inWindow(opened, large)).settled,
    })
  const [peer, tenth, firstRoads, settled, text, cold] = (
    ['peer', 'tenth', 'firstRoads', 'settled', 'text', 'cold'] as const
  ).map((name) =>
    percentile(
      rounds.map((round) => round[name]),
      0.5,
    ),
  )
  const [few, many] = [await editing(small), await editing(large)]

  const times = (ratio: number) => `${ratio.toFixed(2)}×`
  const againstPeer = (measure: string, time: number, most: number): Row => ({
    measure,
    value: `${ms(time)}, ${times(time / peer)}`,
    baseline: `netconvert ${ms(peer)}; at most ${most}×`,
  })
  return [
    againstPeer('10,000 roads: first roads shown', firstRoads, 0.4),
    againstPeer('10,000 roads: all meshed and checked', settled, 1.5),
    {
      measure: '10,000 roads, given at the start: from the request for the page to all meshed and checked',
      value: `${ms(cold)}, ${times(cold / peer)}`,
      baseline: `netconvert ${ms(peer)}`,
    },
    { measure: '10,000 roads: XML shown', value: ms(text), baseline: `netconvert ${ms(peer)}` },
    {
      measure: 'From all in view to a street in full',
      value: ms(many.nearing),
      baseline: `1,000 roads: ${ms(few.nearing)}`,
    },
    ...Object.entries(many.edits).flatMap(([name, edits]) => [
      {
        measure: `${name} to mesh and findings, 95th percentile`,
        value: `${spread(edits)}, ${times(p95(edits) / p95(few.edits[name]))}`,
        baseline: `1,000 roads: ${spread(few.edits[name])}; at most 16 ms and 1.5×`,
      },
      {
        measure: `${name}: longest main-thread task`,
        value: edits.longestTask,
        baseline: `1,000 roads: ${few.edits[name].longestTask}; at most 50 ms`,
      },
    ]),
    {
      measure: 'Deleting a road, or undoing that: 95th percentile',
      value: spread(many.deletions),
      baseline: `1,000 roads: ${spread(few.deletions)}`,
    },
    {
      measure: 'Deleting a road, or undoing that: longest main-thread task',
      value: many.deletions.longestTask,
      baseline: `1,000 roads: ${few.deletions.longestTask}; at most 50 ms`,
    },
    {
      measure: 'Whole city in view',
      value: `${many.counts.calls} draw calls, ${many.counts.triangles.toLocaleString('en')} triangles`,
      baseline: 'at most 300 and 1,000,000',
    },
    {
      measure: 'Ten times the roads: time to open',
      value: times(settled / tenth),
      baseline: `1,000 roads: ${ms(tenth)}; at most 12×`,
    },
    {
      measure: 'Ten times the roads: heap',
      value: `${megabytes(many.held.heap)}, ${times(many.held.heap / few.held.heap)}`,
      baseline: `1,000 roads: ${megabytes(few.held.heap)}; at most 12×`,
    },
  ]
}
