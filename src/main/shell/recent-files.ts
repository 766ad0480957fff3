import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app } from 'electron'
import { MAX_RECENT_FILES } from '../../shared/host/common'
import { writeAtomically } from '../files'

const VERSION = 1

const storePath = (): string => join(app.getPath('userData'), 'recent-files.json')

/** Paths, the newest first. The list is a convenience, so trouble with its store never stops an open or a save. */
export class RecentFiles {
  paths: string[] = []
  onChange?: () => void

  async load(): Promise<void> {
    try {
      const { version, paths } = JSON.parse(await readFile(storePath(), 'utf8')) as {
        version: number
        paths: unknown[]
      }
      if (version === VERSION) this.paths = paths.filter((path) => typeof path === 'string')
    } catch {
      this.paths = []
    }
  }

  add(path: string): Promise<void> {
    app.addRecentDocument(path)
    return this.replace([path, ...this.paths.filter((each) => each !== path)].slice(0, MAX_RECENT_FILES))
  }

  remove(path: string): Promise<void> {
    return this.replace(this.paths.filter((each) => each !== path))
  }

  clear(): Promise<void> {
    app.clearRecentDocuments()
    return this.replace([])
  }

  private async replace(paths: string[]): Promise<void> {
    this.paths = paths
    this.onChange?.()
    await writeAtomically(storePath(), JSON.stringify({ version: VERSION, paths })).catch((error: Error) =>
      console.error(error.message),
    )
  }
}
