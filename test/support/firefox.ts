/** Set to a stock Firefox, the window tests run in that instead of Chromium. */
export const firefoxPath = process.env.LANEWRIGHT_FIREFOX

/** Through WebDriver BiDi, which needs no patched build. */
export const firefoxUse = {
  browserName: 'firefox',
  channel: 'moz-firefox',
  // Without a display it has no WebGL.
  headless: false,
  launchOptions: { executablePath: firefoxPath },
} as const
