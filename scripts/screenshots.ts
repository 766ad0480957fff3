// Retakes the manual's pictures: npm run screenshots
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { chromiumLaunch } from '../test/support/chromium'
import { serveEditor } from '../test/support/serve'
import { viewportOf } from '../test/support/viewport'

const EXAMPLE = readFileSync('resources/examples/hillside.xodr', 'utf8')
/** The XML pane colours its text when it is idle. */
const SETTLE_MS = 1500

interface Picture {
  map: string | undefined
  dark: boolean
  pose(page: Page, view: ReturnType<typeof viewportOf>): Promise<void>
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
  teaching: {
    map: undefined,
    dark: false,
    pose: (page) => page.getByRole('button', { name: /arcs and spirals/i }).click(),
  },
}

const folder = mkdtempSync(join(tmpdir(), 'lanewright-'))
const browser = await chromium.launch(chromiumLaunch)
for (const [name, { map, dark, pose }] of Object.entries(PICTURES)) {
  const file = map && join(folder, 'hillside.xodr')
  if (file) writeFileSync(file, map)
  const server = await serveEditor(file, join(folder, name))
  const page = await browser.newPage({ viewport: { width: 1440, height: 840 }, colorScheme: dark ? 'dark' : 'light' })
  await page.goto(server.url)
  const view = viewportOf(page)
  await pose(page, view)
  await view.drawn()
  await page.waitForTimeout(SETTLE_MS)
  await page.screenshot({ path: `docs/images/${name}.png` })
  await page.close()
  await server.stop()
}
await browser.close()
rmSync(folder, { recursive: true })
