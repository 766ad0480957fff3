// The window on grids of 1,000 and 10,000 roads, and on a map that is one road of 1.8 MB. Every time is a median.
import type { Page } from '@playwright/test'
import { chromiumPath } from '../test/support/chromium'
import { hasShared, onPath, shared } from '../test/support/needs'
import { city } from './support/city'
import { median, ms, type Row } from './support/measure'
import { netconvert } from './support/netconvert'
import { digits, dragWidth, expectWellFormed, goTo, heap, inWindow, nudgeWidth, PLACES, press } from './support/window'

const STARTS = 3
const HISTORY_STEPS = 100

/** One sitting, which begins as soon as the map is shown and works its way up the file. */
async function sitting(page: Page, map: string) {
  await goTo(page, map, PLACES.width, 0.8)
  const number = await press(page, digits(100))

  await goTo(page, map, PLACES.lane, 0.7)
  const element = await press(page, ['Enter', ...'<userData code="surveyed" value="today"/>'])
  await expectWellFormed(page)

  await goTo(page, map, PLACES.id, 0.6)
  const id = await press(page, digits(40))

  // Until its end is typed, the comment runs to the end of the file.
  await goTo(page, map, PLACES.gap, 0.5)
  const comment = await press(page, ['Enter', ...'<!-- the roads below were surveyed again in May -->'])
  await expectWellFormed(page)

  const drag = await dragWidth(page, map, 60)
  return {
    'Keystroke in a number': number,
    'Keystroke in a new element': element,
    "Keystroke in a road's id": id,
    'Keystroke in an open comment': comment,
    'Drag step, with neighbours following': drag,
  }
}

async function longHistory(page: Page, map: string) {
  const before = await heap(page)
  await nudgeWidth(page, map, HISTORY_STEPS)
  const growth = (await heap(page)) - before
  await goTo(page, map, PLACES.width, 0.2)
  return { growth, keys: await press(page, digits(40)) }
}

const editing = (map: string) =>
  inWindow(map, async (page) => ({ edits: await sitting(page, map), history: await longHistory(page, map) }))

async function longRoad(): Promise<Row> {
  const measure = 'Keystroke in one road of 1.8 MB'
  if (!hasShared()) return { measure, value: 'skipped: needs ../shared', baseline: '' }
  const map = shared('maps/maliput_malidrive/LongRoad.xodr')
  const keys = await inWindow(map, (page) => goTo(page, map, PLACES.width, 0.5).then(() => press(page, digits(40))))
  return { measure, value: ms(median(keys)), baseline: '' }
}

export default async function run(): Promise<Row[]> {
  if (!chromiumPath || !onPath('netconvert'))
    return [{ measure: 'The window', value: 'skipped: needs Chromium and SUMO', baseline: '' }]
  const [small, large] = [city(1_000), city(10_000)]
  const starts = []
  for (let round = 0; round < STARTS; round++)
    starts.push({ peer: netconvert(large), ...(await inWindow(large, async (_, start) => start)) })
  const peer = median(starts.map((start) => start.peer))
  const started = (measure: string, times: number[]): Row => ({
    measure: `Cold start: ${measure}`,
    value: ms(median(times)),
    baseline: `${(median(times) / peer).toFixed(2)}× netconvert's ${ms(peer)}`,
  })
  const edited = (measure: string, times: number[], tenth: number[]): Row => ({
    measure,
    value: ms(median(times)),
    baseline: `1,000 roads: ${ms(median(tenth))}`,
  })
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`

  const [few, many] = [await editing(small), await editing(large)]
  return [
    started(
      'first roads',
      starts.map((start) => start.firstRoads),
    ),
    started(
      'all meshed and checked',
      starts.map((start) => start.settled),
    ),
    started(
      'XML shown',
      starts.map((start) => start.text),
    ),
    ...Object.entries(many.edits).map(([name, times]) => edited(name, times, few.edits[name])),
    edited(`Keystroke after ${HISTORY_STEPS} more undo steps`, many.history.keys, few.history.keys),
    {
      measure: 'Heap that those steps add',
      value: megabytes(many.history.growth),
      baseline: `1,000 roads: ${megabytes(few.history.growth)}`,
    },
    await longRoad(),
  ]
}
