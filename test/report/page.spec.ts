import { writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from '@playwright/test'
import { chromiumPath } from '../support/chromium'
import { lanewright } from '../support/lanewright'
import { has } from '../support/needs'
import { map } from '../support/tiny-map'
import { gapped } from './maps'

test.skip(!has('Chromium', chromiumPath), 'needs Chromium')

/** The address of the report of healing twelve gaps, of which the last four are too wide. */
function report() {
  const [input, output] = ['town.xodr', 'town.html'].map((name) => test.info().outputPath(name))
  const name = (i: number) => `${'long_'.repeat(20)}${i}_`
  const roads = Array.from({ length: 12 }, (_, i) =>
    gapped(i < 8 ? 0.3 : 4, { name: name(i), x: 7e5, y: 5e6 + 30 * i }),
  )
  writeFileSync(input!, map(...roads.flat()))
  expect(lanewright(['heal', input!, '--report', output!]).status).toBe(1)
  return pathToFileURL(output!).href
}

test.describe('on a phone, with no scripts', () => {
  test.use({ viewport: { width: 360, height: 700 }, javaScriptEnabled: false })

  test('a report fits, asks for nothing, and leads from the plan to a place and back', async ({ page }) => {
    const url = report()
    const requests: string[] = []
    page.on('request', (request) => requests.push(request.url()))
    await page.goto(url)
    await page.locator('.plan a[href="#map-place-9"]').click()
    const place = page.locator('#map-place-9')
    await expect(place.getByRole('heading', { level: 3 })).toBeInViewport()
    await expect(place.getByRole('img')).toHaveCount(2)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
    await place.getByRole('link', { name: 'Plan' }).click()
    await expect(page.locator('.plan')).toBeInViewport()
    expect(requests).toEqual([url])
  })
})

test('a report can be read in both colour schemes, and prints on white', async ({ page }) => {
  await page.goto(report())
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme })
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0]!.html}`)).toEqual([])
  }
  await expect(page.locator('body')).not.toHaveCSS('background-color', 'rgb(255, 255, 255)')
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)')
})
