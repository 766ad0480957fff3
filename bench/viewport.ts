// What it takes to draw a town, counted in Chromium. Frame rate is left out: it means nothing where WebGL is software.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { chromiumLaunch, chromiumPath } from '../test/support/chromium'
import { hasShared, shared } from '../test/support/needs'
import { serveEditor } from '../test/support/serve'
import { viewportOf } from '../test/support/viewport'
import type { Row } from './support/measure'

export default async function run(): Promise<Row[]> {
  const measure = 'Town10HD, all in view'
  const baseline = 'at most 100 calls'
  if (!chromiumPath || !hasShared()) return [{ measure, value: 'skipped: needs Chromium and ../shared', baseline }]
  const copies = mkdtempSync(join(tmpdir(), 'lanewright-'))
  const server = await serveEditor(shared('maps/scenic/Town10HD.xodr'), copies)
  const browser = await chromium.launch(chromiumLaunch)
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
    await page.goto(server.url)
    const { calls, triangles } = await viewportOf(page).counts()
    return [{ measure, value: `${calls} draw calls, ${triangles.toLocaleString('en')} triangles`, baseline }]
  } finally {
    await browser.close()
    await server.stop()
    rmSync(copies, { recursive: true })
  }
}
