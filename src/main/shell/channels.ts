/** The messages between the preload and the main process. A file's id is its path. */
import type { FileKind, FileRef, MenuCommand, NamedBytes, OpenedFile, Result, SaveAnswer } from '../../shared/host'

/** What the preload may ask. Each answer arrives inside a `Result`. */
export interface Requests {
  takeArrivals(): Result<OpenedFile>[]
  pickMap(): OpenedFile
  openDropped(path: string): OpenedFile
  recentFiles(): FileRef[]
  openRecent(id: string): OpenedFile
  pickFile(kind: FileKind): NamedBytes
  setCurrentFile(id: string | null): void
  currentFile(): FileRef | undefined
  chooseMapTarget(suggestedName: string): FileRef
  /** The export itself, then one file for each extension. */
  chooseExportTargets(suggestedName: string, companionExtensions: string[]): FileRef[]
  write(id: string, bytes: Uint8Array): void
  setTitle(name: string | null, unsaved: boolean): void
  askToSave(name: string): SaveAnswer
  close(): void
  setMenus(commands: MenuCommand[]): void
}

/** What the main process tells the preload. */
export interface Notices {
  filesArrived: []
  closeRequested: []
  runCommand: [id: string]
}

export type Answer<K extends keyof Requests> = ReturnType<Requests[K]>

export type Handlers = { [K in keyof Requests]: (...args: Parameters<Requests[K]>) => Answer<K> | Promise<Answer<K>> }
