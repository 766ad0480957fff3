// The city of 50,000 roads in the window: opening, editing, saving, and a problem list of over 50,000 rows.
import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { chromiumPath } from '../test/support/chromium'
import { onPath } from '../test/support/needs'
import { viewportOf } from '../test/support/viewport'
import { city } from './support/city'
import { ms, type Row } from './support/measure'
import { dragWidth, inWindow, longestTask, megabytes, memory, opened, spread, typeDigits } from './support/window'

async function problemList(page: Page): Promise<Row[]> {
  await page.getByLabel('Group problems').selectOption('road')
  const list = page.getByRole('tree', { name: 'Problems' })
  const count = await list.evaluate((node) => node.scrollHeight / node.querySelector<HTMLElement>('.row')!.offsetHeight)
  const rows = Math.round(count).toLocaleString('en')
  const filter = page.getByLabel('Filter problems')
  const press = async (keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key, { delay: 150 })
  }
  const uses = {
    scrolling: async () => {
      await list.hover()
      for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, 20_000)
    },
    filtering: () => filter.focus().then(() => press([...'road 12', ...Array<string>(7).fill('Backspace')])),
    stepping: () => list.focus().then(() => press(['End', ...Array<string>(10).fill('ArrowUp')])),
  }
  const results: Row[] = []
  for (const [name, use] of Object.entries(uses)) {
    const value = await longestTask(page, use)
    results.push({ measure: `${rows} rows of problems: longest task while ${name}`, value, baseline: 'aim: 50 ms' })
  }
  return results
}

export default async function run(): Promise<Row[]> {
  if (!chromiumPath || !onPath('netconvert'))
    return [{ measure: '50,000 roads in the window', value: 'skipped: needs Chromium and SUMO', baseline: '' }]
  const map = city(50_000)
  return inWindow(async (page, copy) => {
    const { firstRoads, settled } = await opened(page)
    const [{ calls, triangles }, { heap }] = [await viewportOf(page).counts(), await memory(page)]
    const [keys, steps] = [await typeDigits(page, map, 40), await dragWidth(page, map, 60)]

    const start = performance.now()
    await page.keyboard.press('Control+s')
    await page.getByRole('img', { name: 'Unsaved changes' }).waitFor({ state: 'hidden' })
    const saving = performance.now() - start
    const [before, after] = [map, copy].map((path) => readFileSync(path, 'utf8').split('\n'))
    const changed = after.filter((line, index) => line !== before[index]).length

    return [
      {
        measure: '50,000 roads: all meshed and checked',
        value: ms(settled),
        baseline: `first roads: ${ms(firstRoads)}`,
      },
      {
        measure: 'Whole city in view',
        value: `${calls} draw calls, ${triangles.toLocaleString('en')} triangles`,
        baseline: `heap: ${megabytes(heap)}`,
      },
      {
        measure: 'Keystroke to mesh and findings, 95th percentile',
        value: spread(keys),
        baseline: `longest task: ${keys.longestTask}`,
      },
      {
        measure: 'Drag step to mesh and findings, 95th percentile',
        value: spread(steps),
        baseline: `longest task: ${steps.longestTask}`,
      },
      {
        measure: 'Saving',
        value: ms(saving),
        baseline: `lines changed: ${changed} of ${before.length.toLocaleString('en')}`,
      },
      ...(await problemList(page)),
    ]
  }, map)
}
