import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { _electron, chromium, expect, test } from '@playwright/test'
import { installedElectron } from '../../src/main/electron-binary'
import { expectEditorCameUp } from '../support/came-up'
import { CLI } from '../support/lanewright'
import { map, road } from '../support/tiny-map'

const MAP = map(road('1'))

/** The binary comes from outside the npm registry, so LANEWRIGHT_REQUIRE_ALL does not cover it. */
const REQUIRED = Boolean(process.env.LANEWRIGHT_REQUIRE_DESKTOP)

const PACKED = [
  'linux-unpacked/lanewright-desktop',
  'win-unpacked/Lanewright.exe',
  'mac-arm64/Lanewright.app/Contents/MacOS/Lanewright',
  'mac/Lanewright.app/Contents/MacOS/Lanewright',
]
  .map((path) => resolve('dist/desktop', path))
  .find(existsSync)

function prepare() {
  const file = test.info().outputPath('map.xodr')
  writeFileSync(file, MAP)
  const env = { ...process.env, LANEWRIGHT_RECOVERY_DIR: test.info().outputPath('copies') }
  return { file, env, profile: `--user-data-dir=${test.info().outputPath('profile')}` }
}

/** Joins by Chromium's debugging port, since a packed build's fuses shut out the inspector that Playwright would use. */
async function expectToComeUp(start) {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  const child = start(`--remote-debugging-port=${port}`)
  try {
    let page
    await expect(async () => {
      page = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts()[0].pages()[0]
      expect(page.url()).toBe('app://bundle/')
    }).toPass({ timeout: 150_000 })
    await expectEditorCameUp(page)
    await page.close()
    await expect.poll(() => child.exitCode).toBe(0)
  } finally {
    child.kill()
  }
}

// It comes first, so that on a new machine it is the launcher that downloads Electron.
test('the lanewright command starts the desktop app', async () => {
  test.skip(!REQUIRED && !installedElectron(), "Electron's binary is not installed: run `npm start` once")
  const { file, env, profile } = prepare()
  await expectToComeUp((debugging) =>
    spawn(process.execPath, [CLI, file, '--no-open'], {
      env: { ...env, LANEWRIGHT_ELECTRON_FLAGS: `${debugging} ${profile}` },
      stdio: 'inherit',
    }),
  )
})

test('a packed build starts', async () => {
  test.skip(!REQUIRED && !PACKED, 'There is no packed build: run `npm run dist -- --dir`')
  const { file, env, profile } = prepare()
  await expectToComeUp((debugging) => spawn(PACKED, [debugging, profile, file], { env, stdio: 'inherit' }))
})

test('the desktop app opens a file from the command line, sandboxed, and saves it from the menu', async () => {
  const executablePath = installedElectron()
  test.skip(!REQUIRED && !executablePath, "Electron's binary is not installed: run `npm start` once")
  const { file, env, profile } = prepare()
  const copy = test.info().outputPath('copy.xodr')
  const args = [resolve(import.meta.dirname, '../..'), profile, file]
  // Playwright would turn the sandbox off on Linux.
  const app = await _electron.launch({ executablePath, args, env, chromiumSandbox: true })
  try {
    const page = await app.firstWindow()
    const title = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())
    await expect.poll(title).toBe('map.xodr – Lanewright')
    expect(page.url()).toBe('app://bundle/')
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined'])
    expect(await app.evaluate((electron) => electron.app.commandLine.hasSwitch('no-sandbox'))).toBe(false)
    await expectEditorCameUp(page)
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
