import { readFileSync } from 'node:fs'
import { expect } from '../support/editor'
import { test } from '../support/servers'
import { command } from '../support/window'

test.use({ viewport: { width: 1100, height: 650 }, colorScheme: 'light' })

const status = (page) => page.getByRole('region', { name: 'Lesson' }).getByRole('status')
const finished = (page) => page.getByRole('button').filter({ has: page.getByRole('img', { name: 'Finished' }) })
const begin = (page, title) => page.getByRole('button', { name: title }).click()

async function solve(page, tasks = Infinity) {
  const panel = page.getByRole('region', { name: 'Lesson' })
  await expect(status(page)).toContainText('tasks done')
  for (let before; tasks-- > 0 && (before = await status(page).innerText()) !== 'All tasks done';) {
    await panel.getByRole('button', { name: 'Solution' }).click()
    await panel.getByRole('button', { name: 'Apply it' }).click()
    await expect(status(page)).not.toHaveText(before)
  }
}

test('settings and the progress of two tabs outlive a restart on another port', async ({ context, page, serve }) => {
  const first = await serve()
  const other = await context.newPage()
  await Promise.all([page.goto(first.url), other.goto(first.url)])
  await begin(page, 'A straight road')
  await solve(page)
  await begin(other, 's, t and heading')
  await solve(other)
  await command(other, 'Dark')
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark')

  const second = await serve()
  await Promise.all([page.close(), other.close()])
  const next = await context.newPage()
  await next.goto(second.url)
  await expect(finished(next)).toHaveText(['A straight road', 's, t and heading'])
  await expect(next.locator('html')).toHaveAttribute('data-theme', 'dark')
  await begin(next, 'A straight road')
  await expect(status(next)).toHaveText('All tasks done')
})

test('a tab takes up a lesson where another left it, and does not put older work back', async ({
  context,
  page,
  serve,
}) => {
  const { url } = await serve()
  const other = await context.newPage()
  await Promise.all([page.goto(url), other.goto(url)])
  await begin(page, 'A straight road')
  await solve(page, 1)
  await begin(other, 'A straight road')
  await expect(status(other)).toHaveText('1 of 3 tasks done')
  await solve(other, 1)

  await command(page, 'Lessons…')
  await page.getByRole('option', { name: 'A straight road' }).click()
  await page.getByRole('button', { name: "Don't save" }).click()
  await expect(status(page)).toHaveText('2 of 3 tasks done')
})

test('what 0.1.0 stored in the browser is read, and moves to the disk once', async ({ page, serve }) => {
  const start = /```xml map\n(.*?)```/s.exec(readFileSync('resources/lessons/01-straight-road.md', 'utf8'))![1]
  const released = {
    'lanewright.theme': '{"state":{"theme":"dark"},"version":1}',
    'lanewright.lessons': '{"state":{"finished":["ramp"]},"version":1}',
    'lanewright.presets': '{"state":{"own":[{"name":"Avenue","crossSection":{"left":[],"right":[]}}]},"version":1}',
    'lanewright.lesson.straight-road': `{"state":${JSON.stringify({ start, text: start.replace('Unnamed', 'Mine') })},"version":1}`,
  }
  const first = await serve()
  await page.goto(`${first.url}none`)
  await page.evaluate((entries) => void Object.assign(localStorage, entries), released)
  await page.goto(first.url)
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect(finished(page)).toHaveCount(1)
  await command(page, 'Light')
  await page.reload()
  await expect(finished(page)).toHaveCount(1)
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')

  await page.goto((await serve()).url)
  await expect(finished(page)).toHaveCount(1)
  await begin(page, 'A straight road')
  await expect(page.locator('.xml-pane .view-lines')).toContainText('Mine')
  await page.getByRole('button', { name: 'Road', exact: true }).click()
  await expect(page.getByRole('option', { name: 'Avenue' })).toBeAttached()
})
