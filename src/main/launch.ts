import { resolve } from 'node:path'
import { checkReadable } from './files'

export interface LaunchOptions {
  file?: string
  /** Go straight to the browser host. */
  browser?: boolean
  /** For the browser host. 0, the default, picks a free one. */
  port?: number
  /** Whether to open the browser host's URL. It is printed either way. */
  open?: boolean
}

/**
 * Opens the editor: in Electron, resolving when it ends, or else in a browser, resolving once the server listens.
 * Throws a one-line error for a file that cannot be read or a port that cannot be had.
 */
export async function launch({ file, browser = false, port = 0, open = true }: LaunchOptions): Promise<void> {
  if (file) await checkReadable(file)
  const path = file && resolve(file)
  // These load late, so that the other commands start without them.
  if (!browser) {
    try {
      const { fetchElectron, runElectron } = await import('./electron-binary')
      return await runElectron(await fetchElectron(), path)
    } catch (error) {
      console.error(`The desktop app is not available: ${(error as Error).message}. Using the browser instead.`)
    }
  }
  const { serve } = await import('./server')
  const url = await serve(path, port)
  console.log(url)
  console.error('Lanewright runs at this address until you press Ctrl+C.')
  if (open) {
    const { default: openUrl } = await import('open')
    await openUrl(url).catch(() => console.error('No browser could be started. Open the address yourself.'))
  }
}
