/** Downloads Electron into the user's cache. Its package's own folder may belong to root. */
import { existsSync, readFileSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'

const TRIES = 3
const STALL_MS = 30_000
const PARTIAL = 'partial-'
/** No download that is still under way is this old. */
const ABANDONED_MS = 24 * 3600_000
/** Lists what was unpacked, since programs that tidy caches remove single files. */
const CONTENTS = 'lanewright-contents.json'

export interface Release {
  version: string
  /** SHA-256 sums by the archives' names. */
  checksums: Record<string, string>
}

export function isWhole(folder: string): boolean {
  try {
    const names = JSON.parse(readFileSync(join(folder, CONTENTS), 'utf8')) as string[]
    return names.every((name) => existsSync(join(folder, name)))
  } catch {
    return false
  }
}

/** Leaves `folder` whole or not there. Throws the reason why it failed. */
export async function downloadElectron(release: Release, folder: string): Promise<void> {
  const cache = dirname(folder)
  await mkdir(cache, { recursive: true })
  await removeAbandoned(cache)
  const partial = await mkdtemp(join(cache, PARTIAL))
  try {
    const archive = await fetchArchive(release, partial)
    const dir = join(partial, basename(folder))
    const { extract } = await import('@electron-internal/extract-zip')
    await extract(archive, { dir })
    await writeFile(join(dir, CONTENTS), JSON.stringify(await readdir(dir, { recursive: true })))
    // Another start may have been quicker, and be running from there.
    if (isWhole(folder)) return
    await rm(folder, { recursive: true, force: true })
    await rename(dir, folder)
  } finally {
    await rm(partial, { recursive: true, force: true })
  }
}

async function removeAbandoned(cache: string): Promise<void> {
  const paths = (await readdir(cache)).filter((name) => name.startsWith(PARTIAL)).map((name) => join(cache, name))
  await Promise.allSettled(
    paths.map(async (path) => Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS && rm(path, { recursive: true })),
  )
}

async function fetchArchive({ version, checksums }: Release, tempDirectory: string): Promise<string> {
  const { downloadArtifact, ElectronDownloadCacheMode, initializeProxy } = await import('@electron/get')
  const { env } = process
  // npm passes its own proxy settings to the scripts that it runs.
  const npmProxy = env.npm_config_https_proxy || env.npm_config_proxy
  if (npmProxy && !env.https_proxy && !env.HTTPS_PROXY) env.https_proxy = npmProxy
  // Node's fetch ignores the proxy variables by itself.
  initializeProxy()
  for (let tried = 1; ; tried++) {
    const stall = new AbortController()
    const timer = setTimeout(() => stall.abort(), STALL_MS)
    const progress = new Progress()
    try {
      return await downloadArtifact({
        version,
        checksums,
        tempDirectory,
        artifactName: 'electron',
        // An archive in Electron's own cache is used, but none is added, since the unpacked files are kept.
        cacheMode: ElectronDownloadCacheMode.ReadOnly,
        cacheRoot: env.electron_config_cache,
        downloadOptions: {
          quiet: true,
          signal: stall.signal,
          async getProgressCallback({ transferred, total }: { transferred: number; total: number | null }) {
            timer.refresh()
            progress.show(transferred, total)
          },
        },
      }).finally(() => progress.end())
    } catch (error) {
      if (stall.signal.aborted) throw new Error(`nothing came for ${STALL_MS / 1000} seconds`)
      const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException }
      // Only a download that began is worth another try.
      if (!progress.begun || tried === TRIES) throw new Error(cause?.message || cause?.code || message)
      console.error('The download was cut off or damaged. Trying again.')
    } finally {
      clearTimeout(timer)
    }
  }
}

/** One line that is rewritten in a terminal, and a line for each ten megabytes in a log. */
class Progress {
  private step = -1

  get begun(): boolean {
    return this.step >= 0
  }

  show(bytes: number, total: number | null): void {
    const { isTTY } = process.stderr
    const step = bytes === total ? Infinity : Math.floor(bytes / (isTTY ? 1e6 : 1e7))
    if (step === this.step) return
    this.step = step
    const line = `${Math.round(bytes / 1e6)}${total ? ` of ${Math.round(total / 1e6)}` : ''} MB`
    process.stderr.write(isTTY ? `\r${line}` : `${line}\n`)
  }

  end(): void {
    if (this.begun && process.stderr.isTTY) process.stderr.write('\n')
  }
}
