import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000
/** An Electron that dies sooner than this never showed a window. */
const START_UP_MS = 10_000

function packageFolder(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    throw new Error('the electron package is not installed')
  }
}

/** The binary, if it is here already. Importing the package would start a download. */
export function installedElectron(): string | undefined {
  const folder = packageFolder()
  const note = join(folder, 'path.txt')
  const name = existsSync(note) ? readFileSync(note, 'utf8') : 'electron'
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(folder, 'dist'), name)
  return existsSync(binary) ? binary : undefined
}

/** The line of a program's output that best says what went wrong. */
function gist(output: string): string | undefined {
  const lines = output.split('\n').filter((line) => line.trim())
  const line = lines.find((each) => /FATAL|^\w*Error\b/.test(each)) ?? lines.at(-1)
  return line?.replace(/^\[.*?\]|^\w*Error:/, '').trim()
}

/** The binary, downloaded if need be. Throws the reason why it cannot be had. */
export async function fetchElectron(): Promise<string> {
  if (!installedElectron()) {
    console.error('Downloading Electron, which is needed once. Use --browser to do without it.')
    const installer = join(packageFolder(), 'install.js')
    await promisify(execFile)(process.execPath, [installer], { timeout: DOWNLOAD_TIMEOUT_MS }).catch(
      ({ stderr }: { stderr: string }) => {
        throw new Error(`Electron could not be downloaded (${gist(stderr) ?? 'no answer'})`)
      },
    )
  }
  const binary = installedElectron()
  if (!binary) throw new Error("Electron's binary is missing")
  return binary
}

/** Runs the desktop app until it ends, and passes its exit status on. Throws the reason if it cannot start. */
export async function runElectron(binary: string, file: string | undefined): Promise<void> {
  // Terminals inside Electron apps may set this, which turns the binary into plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env
  const app = join(import.meta.dirname, '../..')
  const child = spawn(binary, file ? [app, file] : [app], { env, stdio: ['ignore', 'inherit', 'pipe'] })
  let output = ''
  let started = false
  child.stderr.on('data', (chunk: Buffer) => (started ? process.stderr.write(chunk) : (output += chunk)))
  setTimeout(() => {
    started = true
  }, START_UP_MS).unref()
  const stop = (): boolean => child.kill()
  process.on('SIGTERM', stop)
  const [code, signal] = (await once(child, 'close').finally(() => process.off('SIGTERM', stop))) as [number?, string?]
  if (code !== 0 && !started && signal !== 'SIGTERM' && signal !== 'SIGINT') {
    throw new Error(`Electron could not start (${gist(output) ?? signal ?? `exit status ${code}`})`)
  }
  process.exitCode = code ?? 1
}
