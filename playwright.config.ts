import { defineConfig } from '@playwright/test'
import { chromiumLaunch } from './test/support/chromium'
import { firefoxPath, firefoxUse } from './test/support/firefox'

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.ts',
  // WebGL in software takes every core, and is slow even so.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.LANEWRIGHT_REQUIRE_ALL),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    ...(firefoxPath ? firefoxUse : { launchOptions: chromiumLaunch }),
  },
})
