import { mkdir, rmdir, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** A lock is held from a last look at a file to its renaming, so one this old was left by a process that died. */
const STALE_MS = 5000
const RETRY_MS = 10

/** Waits until no other Lanewright is replacing the file at this real path. Resolves to the function that unlocks it. */
export async function lock(path: string): Promise<() => Promise<void>> {
  // Making a folder is atomic on every file system, those on a network too.
  const folder = join(dirname(path), `.${basename(path)}.lock`)
  const unlock = (): Promise<void> => rmdir(folder).catch(() => {})
  for (;;) {
    try {
      await mkdir(folder)
      return unlock
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
    const held = await stat(folder).catch(() => undefined)
    if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_MS)
      await rmdir(folder).catch((error: NodeJS.ErrnoException) => error.code === 'ENOENT' || Promise.reject(error))
    else await sleep(RETRY_MS)
  }
}
