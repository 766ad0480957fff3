// The built editor in Chromium, driven by real mouse and keys, with instruments.js in its page.
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { chromiumLaunch } from '../../test/support/chromium'
import { serveEditor } from '../../test/support/serve'
import { viewportOf } from '../../test/support/viewport'
import { goAfter } from '../../test/support/window'
import { ms, percentile } from './measure'

/** As instruments.js keeps it. */
declare const meter: {
  chosen?: number
  firstRoads?: number
  settled?: number
  bufferBytes: number
  edits: number[]
  reach(count: number): Promise<void>
}

export interface Edits {
  /** In milliseconds, from each key or step of the mouse to its mesh and findings. */
  times: number[]
  longestTask: string
}

const PATIENCE_MS = 180_000
/** Between keys, as a quick typist leaves it. The work that waits for a pause gets its turn at each tenth. */
const KEY_MS = { between: 70, pause: 600 }

/** A new browser on the start page, or on a copy of `map`, which Save then writes to. */
export async function inWindow<T>(work: (page: Page, copy: string) => Promise<T>, map?: string): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'lanewright-'))
  const copy = map && join(folder, basename(map))
  if (copy) copyFileSync(map, copy)
  const server = await serveEditor(copy, join(folder, 'copies'))
  const browser = await chromium.launch(chromiumLaunch)
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
    page.setDefaultTimeout(PATIENCE_MS)
    page.on('pageerror', (error) => console.error(error))
    await page.addInitScript('delete window.showOpenFilePicker')
    await page.addInitScript({ path: join(import.meta.dirname, 'instruments.js') })
    await page.goto(server.url)
    if (!map) await page.waitForTimeout(2000)
    return await work(page, copy ?? '')
  } finally {
    await browser.close()
    await server.stop()
    rmSync(folder, { recursive: true })
  }
}

/** Opens a map as the Open button does. The times count from the moment that the file is chosen. */
export async function open(page: Page, map: string) {
  await page.evaluate(() => Object.assign(meter, { chosen: undefined, firstRoads: undefined, settled: undefined }))
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('banner').getByRole('button', { name: 'Open…' }).click()
  await (await chooser).setFiles(map)
  return opened(page)
}

/** For a map that was given to `inWindow`, the times count from the request for the page. */
export async function opened(page: Page): Promise<{ firstRoads: number; settled: number; text: number }> {
  const ready = () => meter.settled && meter.firstRoads && !!document.querySelector('.view-line')
  await page.waitForFunction(ready, undefined, { polling: 100 })
  const times = await page.evaluate(() => {
    const { chosen = 0, firstRoads, settled } = meter
    return { firstRoads: firstRoads! - chosen, settled: settled! - chosen, text: performance.now() - chosen }
  })
  await viewportOf(page).drawn()
  return times
}

/** Does each step when the one before has its mesh and findings. */
export async function edit(page: Page, count: number, step: (index: number) => Promise<unknown>): Promise<number[]> {
  await page.evaluate(() => (meter.edits.length = 0))
  for (let index = 0; index < count; index++) {
    const caughtUp = await page.evaluate(() => meter.edits.length)
    await step(index)
    await page.evaluate((wanted) => meter.reach(wanted), caughtUp + 1)
  }
  return page.evaluate(() => meter.edits)
}

/** The longest task of the page's main thread while `work` runs, by the clock and by processor time, from Chromium's trace. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<string> {
  const browser = page.context().browser()!
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] })
  await page.evaluate(() => performance.mark('main thread'))
  await work()
  type TraceEvent = { name: string; pid: number; tid: number; ts: number; dur?: number; tdur?: number }
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents
  const mark = events.find(({ name }) => name === 'main thread')!
  const tasks = events.filter(({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts > mark.ts)
  const longest = (by: 'dur' | 'tdur') => ms(tasks.reduce((most, task) => Math.max(most, task[by] ?? 0), 0) / 1000)
  return `${longest('dur')} (processor ${longest('tdur')})`
}

async function timed(page: Page, work: () => Promise<number[]>): Promise<Edits> {
  let times: number[] = []
  const longest = await longestTask(page, async () => {
    times = await work()
    await page.waitForTimeout(KEY_MS.pause)
  })
  return { times, longestTask: longest }
}

/** What comes before the cursor. */
export const PLACES = {
  width: /<width [^>]*?a="[1-9]\.\d/g,
  lane: /\/>(?=\s*<\/lane>)/g,
  link: /<successor [^>]*?elementId="/g,
  links: /<link>/g,
  id: /<road [^>]*?\bid="/g,
  gap: /<\/road>/g,
}

/** Puts the cursor at the first such place past the middle of the map. Earlier edits are undone, since they move it. */
export async function goTo(page: Page, map: string, place: RegExp): Promise<void> {
  while (await page.getByRole('img', { name: 'Unsaved changes' }).isVisible()) {
    await page.keyboard.press('Control+z')
    await page.waitForTimeout(KEY_MS.pause)
  }
  const text = readFileSync(map, 'utf8')
  place.lastIndex = text.length / 2
  const found = place.exec(text)!
  await goAfter(page, text, found[0], found.index)
  await page.waitForTimeout(KEY_MS.pause)
}

/** Brings the camera down to what is selected. Returns the time until all in view is meshed in full and drawn. */
export async function goNear(page: Page): Promise<number> {
  const viewport = viewportOf(page)
  const [figure] = (await viewport.figures()).selection
  const start = performance.now()
  await viewport.frame('points' in figure! ? figure.points : [figure!.point], 100)
  return performance.now() - start
}

/** A digit and Backspace, by turns. */
const digitKeys = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => (index % 2 ? 'Backspace' : `${1 + (index % 9)}`))

export async function typeDigits(page: Page, map: string, count: number, place = PLACES.width): Promise<Edits> {
  await goTo(page, map, place)
  return typeKeys(page, digitKeys(count))
}

/** As `typeDigits`, but a key does not wait for the mesh of the one before. Returns the longest task. */
export async function typeSteadily(page: Page, map: string, count: number, everyMs: number): Promise<string> {
  await goTo(page, map, PLACES.width)
  return longestTask(page, async () => {
    for (const key of digitKeys(count)) await Promise.all([page.keyboard.press(key), setTimeout(everyMs)])
    await setTimeout(KEY_MS.pause)
  })
}

/** Types three elements, each on a new line, with completion open and the road half-typed for most of the way. */
export async function typeElement(page: Page, map: string): Promise<Edits> {
  await goTo(page, map, PLACES.lane)
  const keys = ['Enter', ...'<userData code="surveyed" value="today"/>']
  return typeKeys(page, [...keys, ...keys, ...keys])
}

/** Types three roads that have nothing in them yet. Several of the keys change which top-level elements there are. */
export async function typeRoads(page: Page, map: string): Promise<Edits> {
  await goTo(page, map, PLACES.gap)
  const keys = ['a', 'b', 'c'].flatMap((id) => ['Enter', ...`<road id="${id}" length="1" junction="-1"/>`])
  return typeKeys(page, keys)
}

/** Types a link, for which completion lists the roads by their distance, and takes it back. */
export async function typeLink(page: Page, map: string): Promise<Edits> {
  await goTo(page, map, PLACES.links)
  const text = '<successor elementType="road" elementId="1234"/>'
  return typeKeys(page, [...text, ...Array<string>(text.length).fill('Backspace')])
}

/** Deletes the selected road and undoes that, by turns. */
export async function deleteRoad(page: Page, map: string, count: number): Promise<Edits> {
  await goTo(page, map, PLACES.id)
  await page.getByRole('application', { name: 'Map' }).focus()
  return typeKeys(
    page,
    Array.from({ length: count }, (_, index) => (index % 2 ? 'Control+z' : 'Delete')),
  )
}

async function typeKeys(page: Page, keys: string[]): Promise<Edits> {
  const edits = await timed(page, () =>
    edit(page, keys.length, async (index) => {
      await page.waitForTimeout(index % 10 ? KEY_MS.between : KEY_MS.pause)
      await page.keyboard.press(keys[index]!)
    }),
  )
  // Text that stays broken is never meshed, and would flatter the figures.
  if (await page.getByText('This XML is not well-formed yet').isVisible()) throw new Error('The keys broke the XML.')
  return edits
}

/** Selects a lane of the first road outside a junction, and drags its edge out and back. */
export async function dragWidth(page: Page, map: string, count: number): Promise<Edits> {
  const viewport = viewportOf(page)
  const [, road] = /<road (?=[^>]*junction="-1")[^>]*id="(.*?)"/.exec(readFileSync(map, 'utf8'))!
  const lane = { road: road!, lane: -1, s: 10 }
  await viewport.frame([lane], 30)
  await viewport.click(lane)
  const [from, to] = [await viewport.pixel({ ...lane, across: 1 }), await viewport.pixel({ ...lane, across: 2 })]
  const move = (share: number) =>
    page.mouse.move(from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]))
  await move(0)
  await page.mouse.down()
  return timed(page, async () => {
    const times = await edit(page, count, (index) => move(0.3 + Math.abs((index % 20) - 10) / 10))
    await page.mouse.up()
    return times
  })
}

/** In bytes, after collecting garbage. The heap is the main thread's, with its typed arrays and long strings. */
export async function memory(page: Page): Promise<{ heap: number; buffers: number }> {
  await viewportOf(page).drawn()
  const session = await page.context().newCDPSession(page)
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  return { heap: usedSize + backingStorageSize, buffers: await page.evaluate(() => meter.bufferBytes) }
}

/** In bytes, from a snapshot. V8 keeps compiled code on the heap, and goes on compiling for a long time. */
export async function compiledCode(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page)
  const chunks: string[] = []
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk))
  await session.send('HeapProfiler.takeHeapSnapshot')
  await session.detach()
  const { snapshot, nodes } = JSON.parse(chunks.join(''))
  const { node_fields: fields, node_types: types } = snapshot.meta
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')]
  let bytes = 0
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size]
  return bytes
}

export const p95 = ({ times }: Edits): number => percentile(times, 0.95)
export const spread = (edits: Edits): string => `${ms(p95(edits))} (median ${ms(percentile(edits.times, 0.5))})`
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`
