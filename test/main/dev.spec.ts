import { expect, test } from '../support/editor'
import { startServing } from '../support/serve'

test('npm run dev serves a window that starts', async ({ page, pageErrors: _watching }, info) => {
  const env = { ...process.env, LANEWRIGHT_RECOVERY_DIR: info.outputPath('copies') }
  const { url, stop } = await startServing(['--import', 'tsx', 'src/main/dev.ts', '--browser', '--no-open'], { env })
  try {
    await page.goto(url)
    await expect(page.getByRole('button', { name: 'Explore the example' })).toBeVisible({ timeout: 120_000 })
  } finally {
    await page.close()
    await stop()
  }
})
