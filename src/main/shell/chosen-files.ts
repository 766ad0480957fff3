import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import type { FileKind, FileRef, NamedBytes, OpenedFile } from '../../shared/host'
import { kindOf, mapKindsFor, MAPS_TO_OPEN } from '../../shared/host/common'
import { FileError, readBytes, stampOf, writeAtomically } from '../files'
import type { Dialogs } from './dialogs'
import type { RecentFiles } from './recent-files'

export const refTo = (path: string): FileRef => ({ id: path, name: basename(path), path })

/** IPC would copy the whole of a pooled Buffer's memory, other files' bytes included. */
const readOwnBytes = async (path: string): Promise<Uint8Array> => new Uint8Array(await readBytes(path))

/** The renderer's only way to the disk. It reaches no path that the user did not choose. */
export class ChosenFiles {
  current?: string
  /** Maps that the renderer may make current. */
  private readonly offered = new Set<string>()
  private readonly writable = new Set<string>()

  constructor(
    private readonly dialogs: Dialogs,
    private readonly recent: RecentFiles,
  ) {}

  /** For paths that come from the user: a dialog, a drop, the command line or the system. */
  async open(path: string): Promise<OpenedFile> {
    if (this.recent.paths.includes(path) && !existsSync(path)) await this.recent.remove(path)
    const stamp = await stampOf(path)
    const bytes = await readOwnBytes(path)
    this.offered.add(path)
    return { ...refTo(path), stamp, bytes }
  }

  async pickMap(): Promise<OpenedFile> {
    return this.open(await this.dialogs.chooseToOpen(MAPS_TO_OPEN))
  }

  openRecent(path: string): Promise<OpenedFile> {
    if (!this.recent.paths.includes(path)) throw new FileError(path, 'is not among the recent files')
    return this.open(path)
  }

  async pickFile(kind: FileKind): Promise<NamedBytes> {
    const path = await this.dialogs.chooseToOpen(kind)
    return { name: basename(path), bytes: await readOwnBytes(path) }
  }

  async setCurrent(path: string | null): Promise<void> {
    this.current = path !== null && this.offered.has(path) ? path : undefined
    if (!this.current) return
    this.writable.add(this.current)
    this.dialogs.folder = dirname(this.current)
    await this.recent.add(this.current)
  }

  async currentStamp(): Promise<string | null> {
    return (this.current && (await stampOf(this.current))) ?? null
  }

  readCurrent(): Promise<OpenedFile> {
    if (!this.current) throw new Error('The map has no file.')
    return this.open(this.current)
  }

  async chooseMapTarget(suggestedName: string): Promise<FileRef> {
    const path = (await this.dialogs.chooseToSave(suggestedName, mapKindsFor(suggestedName)))[0]!
    this.offered.add(path)
    this.writable.add(path)
    return refTo(path)
  }

  async chooseExportTargets(suggestedName: string, companionExtensions: string[]): Promise<FileRef[]> {
    const paths = await this.dialogs.chooseToSave(suggestedName, [kindOf(suggestedName)], companionExtensions)
    for (const path of paths) this.writable.add(path)
    return paths.map(refTo)
  }

  write(path: string, bytes: Uint8Array, expectedStamp?: string): Promise<string | undefined> {
    if (!this.writable.has(path)) throw new FileError(path, 'was not chosen for saving')
    return writeAtomically(path, bytes, expectedStamp)
  }
}
