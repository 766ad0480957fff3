import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { parseDocument } from '../../src/shared/document/document'
import { endPose, segmentPose } from '../../src/shared/geometry/reference-line'
import { roadOf } from '../../src/shared/model/lookup'
import { audit } from '../support/audit'
import { expect, test } from '../support/editor'
import { checked } from '../support/findings'
import { map, road } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { CROSSROADS, extract } from '../support/village'
import { command, drop } from '../support/window'

test.use({ viewport: { width: 1280, height: 720 } })

const button = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true })
const roadsIn = (text: string) =>
  parseDocument(text)
    .blocks.flatMap((block) => roadOf(block) ?? [])
    .filter(({ junction }) => junction === undefined)

async function saved(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')])
  return readFileSync(await download.path(), 'utf8')
}

test('an extract is cropped and imported, an arm is dragged, and the saved map has no error', async ({
  page,
  openEditor,
}) => {
  await openEditor()
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Import a place' }).click(),
  ])
  await chooser.setFiles({ name: 'village.osm', mimeType: 'text/xml', buffer: Buffer.from(extract(CROSSROADS)) })
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^4\d\d × 230 m$/)
  await page.getByRole('checkbox', { name: /service/i }).check()
  // The western half, which leaves out Church Road.
  const { x, y, width, height } = await page.getByRole('img', { name: 'The data from above' }).boundingBox()
  await page.mouse.move(x + 2, y + 2)
  await page.mouse.down()
  await page.mouse.move(x + width / 2, y + height + 10, { steps: 2 })
  await page.mouse.up()
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^22\d × 230 m$/)
  const faults = new Set<string>()
  await audit(page, faults)
  expect([...faults]).toEqual([])
  await button(page, 'Import').click()
  await expect(page).toHaveTitle(/^. village\.xodr/)

  const before = roadsIn(await saved(page))
  expect([...new Set(before.map(({ node }) => node.attrs.name))].sort()).toEqual(['High Street', 'Mill Lane', 'Yard'])
  const arm = before.findLast(({ node }) => node.attrs.name === 'Mill Lane')
  const tipOf = ({ links, geometries }) => (links.end ? segmentPose(geometries[0], 0) : endPose(geometries.at(-1)))
  const tip = tipOf(arm)
  const view = viewportOf(page)
  await view.drawn()
  await page.getByRole('button', { name: 'Road', exact: true }).click()
  await view.hover({ road: arm.id, lane: -1, s: arm.length / 2 })
  await view.drag([tip.x, tip.y, 0], [tip.x + 25, tip.y, 0])
  const text = await saved(page)
  expect(tipOf(roadsIn(text).find(({ id }) => id === arm.id)).x - tip.x).toBeGreaterThan(15)
  expect((await checked(text)).findings.filter(({ severity }) => severity === 'error')).toEqual([])
})

test('a dropped track spares unsaved work, and its notes lead to their places', async ({ page, openEditor }) => {
  // A polyline: its second leg turns off at an angle.
  const polyline = map(road('1', { segments: [100, 100] })).replace(/(x="100" y="0" hdg=)"0"/, '$1"0.1"')
  const file = await openEditor(polyline)
  await viewportOf(page).drawn()
  await command(page, 'Simplify Roads')
  await page.getByRole('option', { name: 'Within 0.25 m' }).click()
  await expect(page.getByText(/^2 segments became \d\.$/)).toBeVisible()

  await drop(page, 'broken.csv', 'x,y\n0,0\n5o,0\n9,9')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Line 3')
  await drop(page, 'track.csv', 'x,y\n0,0\n900,0\n800,70')
  await button(page, 'Import').click()
  await page.getByRole('dialog').filter({ hasText: 'map.xodr' }).getByRole('button', { name: 'Cancel' }).click()
  await expect(page).toHaveTitle(/^. map\.xodr/)
  await button(page, 'Import').click()
  await button(page, 'Save').click()
  await expect(page).toHaveTitle(/^. track\.xodr/)
  expect(readFileSync(file, 'utf8')).toContain('<arc')

  await page.getByRole('option', { name: /more tightly/ }).click()
  const { x, y, width, height } = await viewportOf(page).element.boundingBox()
  const [across, down] = await viewportOf(page).pixel([900, 0, 0])
  expect(Math.hypot(across - x - width / 2, down - y - height / 2)).toBeLessThan(40)
})
