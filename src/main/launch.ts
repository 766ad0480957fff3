import { constants } from 'node:os'
import { resolve } from 'node:path'
import { checkReadable } from './files'
import { TYPED_IN } from './typed-in'

// The imports inside the functions load late, so that the other commands start without them.

export interface LaunchOptions {
  file?: string
  /** Go straight to the browser host. */
  browser?: boolean
  /** For the browser host. 0, the default, picks a free one. */
  port?: number
  /** Whether to open the browser host's URL. It is printed either way. */
  open?: boolean
}

/** The absolute path of a readable file. */
export async function locateFile(file: string): Promise<string> {
  const path = resolve(TYPED_IN ?? '', file)
  await checkReadable(path)
  return path
}

/** Runs the desktop app to its end. Where it cannot be had, says why and resolves to false. */
export async function tryElectron(path: string | undefined): Promise<boolean> {
  try {
    const { fetchElectron, runElectron } = await import('./electron-binary')
    await runElectron(await fetchElectron(), path)
    return true
  } catch (error) {
    console.error(`The desktop app is not available: ${(error as Error).message}. Using the browser instead.`)
    return false
  }
}

export async function announceUrl(url: string, open: boolean): Promise<void> {
  console.log(url)
  console.error('Lanewright runs at this address until you press Ctrl+C.')
  if (!open) return
  const { default: openUrl } = await import('open')
  await openUrl(url).catch(() => console.error('No browser could be started. Open the address yourself.'))
}

/**
 * Opens the editor: in Electron, resolving when it ends, or else in a browser, resolving once the server listens.
 * Throws a one-line error for a file that cannot be read or a port that cannot be had.
 */
export async function launch({ file, browser = false, port = 0, open = true }: LaunchOptions): Promise<void> {
  const path = file && (await locateFile(file))
  if (!browser && (await tryElectron(path))) return
  const { serve } = await import('./server')
  // An atomic write listens for these while it lasts, and one that came as it ended would be lost.
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]))
  await announceUrl(await serve(path, port), open)
}
