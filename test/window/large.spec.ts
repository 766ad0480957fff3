import type { Page } from '@playwright/test'
import { expect, test } from '../support/editor'
import { cubic, lane, map, road } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { command, goAfter, save } from '../support/window'

const roads = (count: number) => Array.from({ length: count }, (_, i) => road(`${i}`, { at: [0, 20 * i, 0] }))

/** Keeps `count` of the messages to workers back, or all, from the one numbered `from` on. */
async function holdJobs(page: Page, which: { from?: number; count?: number } = {}) {
  await page.addInitScript(({ from = 0, count = Infinity }) => {
    const { postMessage } = Worker.prototype
    const held: (() => void)[] = []
    let sent = 0
    Worker.prototype.postMessage = function (...args) {
      const send = () => postMessage.apply(this, args)
      if (sent++ >= from && held.length < count) held.push(send)
      else send()
    }
    const letGo = () => {
      Worker.prototype.postMessage = postMessage
      for (const send of held) send()
    }
    Object.assign(window, { held, letGo })
  }, which)
  return {
    someHeld: () => expect.poll(() => page.evaluate('held.length')).toBeGreaterThan(0),
    letGo: () => page.evaluate('letGo()'),
  }
}

test('a map on one line is shown in pieces, and stays on one line', async ({ page, context, openEditor }) => {
  const text = map(...roads(100)).replace(/>\s+</g, '><')
  const file = await openEditor(text)
  const viewport = viewportOf(page)
  const typed = text.replace('id="90"', 'id="90" name="ninety"')

  await goAfter(page, text, 'id="90"')
  await page.keyboard.insertText(' name="ninety"')
  await expect.poll(viewport.selection).toEqual(['road 90'])
  expect(await save(page, file)).toBe(typed)
  await expect(page.locator('.line-numbers').filter({ hasText: /[3-9]|\d\d/ })).toHaveCount(0)

  await test.step('a copy has none of the breaks', async () => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.keyboard.press('Control+a')
    await page.keyboard.press('Control+c')
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(typed)
  })

  await test.step('undoing Format brings the pieces back', async () => {
    await command(page, 'Format XML')
    await page.getByRole('button', { name: 'Undo' }).click()
    await goAfter(page, typed, 'name="ninety')
    await page.keyboard.insertText('!')
    expect(await save(page, file)).toBe(typed.replace('ninety', 'ninety!'))
  })
})

test('reading starts in the middle of the view, shows its progress, and can be cancelled', async ({
  page,
  openEditor,
}) => {
  // The workers do the first batch, and sit on the rest.
  await holdJobs(page, { from: 1 })
  await openEditor(map(...roads(1001)))
  const progress = page.getByRole('progressbar', { name: 'Reading the map' })
  await expect(progress).not.toHaveAttribute('value', '0')
  const meshed = await viewportOf(page).element.evaluate((node: any) => node.probe.changedRoads().map(Number))
  expect(meshed).toContain(500)
  expect(Math.min(...meshed) + Math.max(...meshed)).toBeCloseTo(1000, -1)
  expect(meshed.length).toBeLessThan(500)

  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(progress).toBeHidden()
  await expect(page.getByRole('application', { name: 'Map' })).toBeHidden()
})

test("a large map's roads get their detail as the camera comes near, and its XML can be had at once", async ({
  page,
  openEditor,
}) => {
  // The workers get nothing until they are let go.
  const jobs = await holdJobs(page)
  await openEditor(map(...roads(3100)))
  await page.getByRole('button', { name: 'Show It Now' }).click()
  await expect(page.locator('.view-line').first()).toContainText('<')
  await expect(page.getByRole('progressbar', { name: 'Reading the map' })).toBeVisible()
  await jobs.letGo()

  const viewport = viewportOf(page)
  expect(await viewport.changedRoads()).toHaveLength(3100)
  await viewport.frame([{ road: '700', lane: -1, s: 50 }])
  const refined = await viewport.changedRoads()
  expect(refined).toContain('700')
  expect(refined.length).toBeLessThan(200)
})

test('quick keys in a long road are all followed, and the breadcrumbs keep up', async ({ page, openEditor }) => {
  const widths = Array.from({ length: 3000 }, (_, i) => cubic('width', { sOffset: i / 50 }, 3))
  const text = map(road('1', { lanes: [lane(-1, { width: false }, ...widths)] }))
  await openEditor(text)
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' })
  await goAfter(page, text, 'sOffset="30" a="')
  await page.keyboard.type('-1', { delay: 30 })
  await expect(page.getByRole('treeitem', { name: /is -13 m wide at s = 30/ })).toBeVisible()
  await expect(crumbs).toContainText('width')

  await page.keyboard.press('End')
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Home')
  await page.keyboard.type('<speed unit="')
  await expect(page.getByRole('treeitem', { name: /not finished/ })).toBeVisible()
  await expect(crumbs).toContainText('lane -1')
})

test('a map that is opened while another is being read shows nothing of that one', async ({ page, openEditor }) => {
  // The first map's first jobs are held back until the second is open.
  const jobs = await holdJobs(page, { count: 1 })
  await openEditor(map(...roads(300)))
  await jobs.someHeld()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('banner').getByRole('button', { name: 'Open…' }).click()
  await (await chooser).setFiles({ name: 'mine.xodr', mimeType: 'text/xml', buffer: Buffer.from(map(road('mine'))) })
  await expect(page).toHaveTitle('mine.xodr – Lanewright')
  await jobs.letGo()

  expect(await viewportOf(page).changedRoads()).toEqual(['mine'])
  await expect(page.getByText('No errors or warnings.')).toBeVisible()
})
