import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { _electron, expect, test } from '@playwright/test'
import { installedElectron } from '../../src/main/electron-binary'

const MAP = `<?xml version="1.0" encoding="UTF-8"?>
<OpenDRIVE>
  <header revMajor="1" revMinor="7" name="shell"/>
</OpenDRIVE>
`

const executablePath = installedElectron()

// The binary comes from outside the npm registry, so even CI may be without it.
test.skip(!executablePath, "Electron's binary is not installed: run `npx install-electron`")

test('the desktop app opens a file from the command line, sandboxed, and saves it from the menu', async () => {
  const file = test.info().outputPath('map.xodr')
  const copy = test.info().outputPath('copy.xodr')
  writeFileSync(file, MAP)
  const args = [resolve(import.meta.dirname, '../..'), `--user-data-dir=${test.info().outputPath('profile')}`, file]
  const env = { ...process.env, LANEWRIGHT_RECOVERY_DIR: test.info().outputPath('copies') }
  const app = await _electron.launch({ executablePath, args, env })
  try {
    const page = await app.firstWindow()
    const title = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())
    await expect.poll(title).toBe('map.xodr – Lanewright')
    expect(page.url()).toBe('app://bundle/')
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined'])
    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, copy)
    const clickSaveAs = () =>
      app.evaluate(({ Menu }) => {
        const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items)
        const item = items.find(({ label, enabled }) => enabled && /^Save as/i.test(label))
        item?.click()
        return Boolean(item)
      })
    await expect.poll(clickSaveAs).toBe(true)
    await expect.poll(title).toBe('copy.xodr – Lanewright')
    expect(readFileSync(copy, 'utf8')).toBe(MAP)
  } finally {
    await app.close()
  }
})
