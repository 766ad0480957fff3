import { onPath } from './needs'

export const chromiumPath =
  process.env.LANEWRIGHT_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')

/** WebGL in software, and no traffic of the browser's own. */
export const chromiumLaunch = {
  executablePath: chromiumPath,
  args: [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    // Putting the page together through a software GPU would double the time of every test.
    '--disable-gpu-compositing',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
}
