import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { CACHE_FOLDER } from './data-folders'
import { downloadElectron, isWhole } from './electron-download'

const BINARIES: Record<string, string> = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
const BINARY = BINARIES[process.platform] ?? 'electron'
/** An Electron that dies sooner than this never showed a window. */
const START_UP_MS = 10_000

function packageFolder(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    throw new Error('the electron package is not installed')
  }
}

const readJson = <T>(name: string): T => JSON.parse(readFileSync(join(packageFolder(), name), 'utf8')) as T

const version = (): string => readJson<{ version: string }>('package.json').version

const cachedFolder = (): string => join(CACHE_FOLDER, `electron-${version()}-${process.platform}-${process.arch}`)

/** The binary, if it is here already. Importing the package would start a download. */
export function installedElectron(): string | undefined {
  const folder = packageFolder()
  const places = [
    process.env.ELECTRON_OVERRIDE_DIST_PATH,
    // `npx install-electron` writes this note last, so without it the unpacking was cut off.
    existsSync(join(folder, 'path.txt')) && join(folder, 'dist'),
    isWhole(cachedFolder()) && cachedFolder(),
  ]
  return places.flatMap((place) => (place ? join(place, BINARY) : [])).find(existsSync)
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
    await downloadElectron({ version: version(), checksums: readJson('checksums.json') }, cachedFolder()).catch(
      ({ message }: Error) => {
        throw new Error(`Electron could not be downloaded (${gist(message)})`)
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
  const flags = env.LANEWRIGHT_ELECTRON_FLAGS?.match(/\S+/g) ?? []
  const child = spawn(binary, [app, ...flags, ...(file ? [file] : [])], { env, stdio: ['ignore', 'inherit', 'pipe'] })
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
