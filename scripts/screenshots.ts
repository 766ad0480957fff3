// Retakes the manual's pictures, or those that are named: npm run screenshots -- importing
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Locator, type Page } from '@playwright/test'
import { chromiumLaunch } from '../test/support/chromium'
import { serveEditor } from '../test/support/serve'
import { viewportOf } from '../test/support/viewport'
import { extract, VILLAGE } from '../test/support/village'
import { drop } from '../test/support/window'

const EXAMPLE = readFileSync('resources/examples/hillside.xodr', 'utf8')
/** The XML pane colours its text when it is idle. */
const SETTLE_MS = 1500

interface Picture {
  map: string | undefined
  dark: boolean
  pose(page: Page, view: ReturnType<typeof viewportOf>): Promise<void>
  /** What to show in place of the whole window. */
  only?(page: Page): Locator
}

const PICTURES: Record<string, Picture> = {
  editor: {
    map: EXAMPLE,
    dark: true,
    async pose(page, view) {
      await view.frame([
        [-25, -22, 0],
        [50, 62, 0],
      ])
      await view.click({ road: '5', lane: -1, s: 40 })
      await page.getByRole('tab', { name: 'Cross-section' }).click()
    },
  },
  authoring: {
    map: EXAMPLE,
    dark: false,
    async pose(page, view) {
      await view.frame([[0, 6, 0]], 58)
      await page.keyboard.press('j')
      await view.click({ road: '1', lane: -1, s: 93 })
      await view.hover({ road: '1', lane: 1, s: 92 })
    },
  },
  repairing: {
    map: EXAMPLE.replace('elementId="6" contactPoint="start"', 'elementId="6" contactPoint="end"').replace(
      '<laneLink from="-1"',
      '<laneLink from="1"',
    ),
    dark: true,
    async pose(page) {
      await page.locator('.finding').last().click()
      await page.keyboard.press('Control+.')
    },
  },
  healing: {
    map: EXAMPLE.replace('elementId="6" contactPoint="start"', 'elementId="60" contactPoint="start"').replace(
      /(<road [^>]*id="[125]"[^]*?<geometry [^>]*? x=")([^"]*)/g,
      (_, before: string, x: string) => `${before}${Number(x) + 0.4}`,
    ),
    dark: false,
    async pose(page) {
      await page.getByRole('button', { name: 'Heal…' }).click()
      await page.getByRole('treeitem').filter({ hasText: 'Refit connecting road' }).first().click()
    },
  },
  importing: {
    map: undefined,
    dark: false,
    async pose(page) {
      await drop(page, 'village.osm', extract(VILLAGE))
      const { x, y } = (await page.getByRole('img', { name: 'The data from above' }).boundingBox())!
      await page.mouse.move(x + 70, y + 70)
      await page.mouse.down()
      await page.mouse.move(x + 400, y + 290)
      await page.mouse.up()
    },
    only: (page) => page.getByRole('dialog'),
  },
  teaching: {
    map: undefined,
    dark: false,
    pose: (page) => page.getByRole('button', { name: /arcs and spirals/i }).click(),
  },
}

const folder = mkdtempSync(join(tmpdir(), 'lanewright-'))
const browser = await chromium.launch(chromiumLaunch)
for (const [name, { map, dark, pose, only }] of Object.entries(PICTURES)) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue
  const file = map && join(folder, 'hillside.xodr')
  if (file) writeFileSync(file, map)
  const server = await serveEditor(file, join(folder, name))
  const page = await browser.newPage({ viewport: { width: 1440, height: 840 }, colorScheme: dark ? 'dark' : 'light' })
  await page.goto(server.url)
  const view = viewportOf(page)
  await pose(page, view)
  if (!only) await view.drawn()
  await page.waitForTimeout(SETTLE_MS)
  await (only?.(page) ?? page).screenshot({ path: `docs/images/${name}.png` })
  await page.close()
  await server.stop()
}
await browser.close()
rmSync(folder, { recursive: true })
