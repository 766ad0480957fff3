// Whether editing and reopening leave anything behind, on the city of 1,000 roads.
import type { Page } from '@playwright/test'
import { chromiumPath } from '../test/support/chromium'
import { onPath } from '../test/support/needs'
import { city } from './support/city'
import type { Row } from './support/measure'
import { compiledCode, edit, goTo, inWindow, megabytes, memory, open, PLACES } from './support/window'

/** Each digit is undone, so that the history stays one step long. */
const edits = (page: Page, count: number) =>
  edit(page, count, (index) => page.keyboard.press(index % 2 ? 'Control+z' : `${1 + (index % 9)}`))

async function growth(page: Page, name: string, work: () => Promise<unknown>): Promise<Row[]> {
  const measure = async () => ({ ...(await memory(page)), code: await compiledCode(page) })
  const before = await measure()
  await work()
  const after = await measure()
  return [
    { measure: `Heap after ${name}`, value: megabytes(after.heap), baseline: `before: ${megabytes(before.heap)}` },
    { measure: 'Compiled code in it', value: megabytes(after.code), baseline: `before: ${megabytes(before.code)}` },
    {
      measure: `GPU buffers after ${name}`,
      value: megabytes(after.buffers),
      baseline: `before: ${megabytes(before.buffers)}`,
    },
  ]
}

export default async function run(): Promise<Row[]> {
  if (!chromiumPath || !onPath('netconvert'))
    return [{ measure: "The window's memory", value: 'skipped: needs Chromium and SUMO', baseline: '' }]
  const map = city(1_000)
  return inWindow(async (page) => {
    const reopen = async (count: number) => {
      for (let each = 0; each < count; each++) await open(page, map)
    }
    // Each kind of work is done a little before it is measured.
    await reopen(3)
    const reopened = [
      ...(await growth(page, '20 reopenings', () => reopen(20))),
      // A leak would go on, and compiling levels off.
      ...(await growth(page, '60 more', () => reopen(60))),
    ]
    await goTo(page, map, PLACES.width)
    await edits(page, 200)
    return [
      ...reopened,
      ...(await growth(page, '1,000 edits', () => edits(page, 1000))),
      ...(await growth(page, '1,000 more', () => edits(page, 1000))),
    ]
  })
}
