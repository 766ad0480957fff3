/** The messages between the preload and the main process. A file's id is its path. */
import type {
  CopyStore,
  FileKind,
  FileRef,
  MenuCommand,
  NamedBytes,
  OpenedFile,
  Result,
  SaveAnswer,
  SettingsGroup,
  SettingsStore,
} from '../../shared/host'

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
  currentStamp(): string | null
  readCurrent(): OpenedFile
  chooseMapTarget(suggestedName: string): FileRef
  /** The export itself, then one file for each extension. */
  chooseExportTargets(suggestedName: string, companionExtensions: string[]): FileRef[]
  /** Answers with the file's new stamp. */
  write(id: string, bytes: Uint8Array, expectedStamp?: string): string | undefined
  listCopies(): string[]
  readCopy(...args: Parameters<CopyStore['read']>): string
  writeCopy(...args: Parameters<CopyStore['write']>): void
  keepCopy(...args: Parameters<CopyStore['keep']>): string[]
  readSettings(): Record<string, SettingsGroup>
  changeSettings(...args: Parameters<SettingsStore['change']>): void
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
