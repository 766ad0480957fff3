/** What the renderer asks of the place that it runs in. Hosts move bytes; they never look inside them. */

export const MAX_FILE_BYTES = 256 * 2 ** 20

/** `message` is one line for the user. It is not shown if the user cancelled. */
export interface Failure {
  ok: false
  cancelled: boolean
  message: string
}

export type Result<T> = { ok: true; value: T } | Failure

export interface FileRef {
  /** Means something only to the host that gave it. */
  id: string
  name: string
  /** The full path, where the host knows it. */
  path?: string
  /** Changes whenever the file does. Absent where the host cannot examine the file again. */
  stamp?: string
  /** It went out as a download, which the user may yet cancel. It is not the current file until it is made so. */
  unconfirmed?: true
}

export interface NamedBytes {
  name: string
  bytes: Uint8Array
}

export type OpenedFile = FileRef & NamedBytes

export interface FileKind {
  description: string
  /** Without the dot. */
  extensions: string[]
}

/**
 * Makes a file's content for a name. If it throws, nothing is written and the result has its message. A browser calls
 * it for the suggested name before its picker, which empties the picked file, and again if the user chose another.
 */
export type Encode = (name: string) => Uint8Array | Promise<Uint8Array>

/** A file that lies beside an export, under its name but with another extension: an OBJ's `mtl`. */
export interface Companion {
  extension: string
  encode: Encode
}

export type SaveAnswer = 'save' | 'discard' | 'cancel'

export interface MenuCommand {
  /** The label of the top-level menu. Menus appear in the order of their first commands. */
  menu: string
  id: string
  label: string
  /** In Electron's spelling: `CmdOrCtrl+Shift+S`. A key that text needs, such as a bare letter, is left out. */
  accelerator?: string
  enabled?: boolean
  /** Present on commands that toggle. */
  checked?: boolean
  separatorBefore?: boolean
}

/** Holds recovery copies. A copy is a set of named texts, and one window writes it. Failures throw. */
export interface CopyStore {
  /** The ids of the copies, except those that a running window is writing. */
  list(): Promise<string[]>
  /** The empty text if there is no such part. */
  read(id: string, part: string): Promise<string>
  /** Leaves the part wholly old or wholly new. */
  write(id: string, part: string, text: string): Promise<void>
  /** Removes all other parts, and resolves to the names of those that are left. With none, the copy goes. */
  keep(id: string, parts: string[]): Promise<string[]>
}

/** Settings that belong together, as JSON. */
export type SettingsGroup = Record<string, unknown>

/** Holds settings, presets and lesson progress, in named groups that all windows share. Failures throw. */
export interface SettingsStore {
  readAll(): Promise<Record<string, SettingsGroup>>
  /** Stores the difference between the two, and keeps whatever else other windows have changed. */
  change(name: string, before: SettingsGroup, after: SettingsGroup): Promise<void>
}

export interface Host {
  kind: 'electron' | 'browser'

  /**
   * Maps from the command line, the system, a second instance or the native recent menu. They wait for the listener,
   * of which there is one. Resolves when those that waited have been delivered, so a start page need not flash.
   */
  onFile(listener: (file: Result<OpenedFile>) => void): Promise<void>
  pickMap(): Promise<Result<OpenedFile>>
  /** Call it during the drop event. With the file's `item`, a browser may be able to save in place. */
  openDropped(file: File, item?: DataTransferItem): Promise<Result<OpenedFile>>
  /** The newest first. */
  recentFiles(): Promise<FileRef[]>
  openRecent(id: string): Promise<Result<OpenedFile>>
  /** Accepts an opened file: `save` now writes to it, and it becomes recent. `null` is a map that has no file yet. */
  setCurrentFile(id: string | null): Promise<void>

  /** The current file's stamp as it is now, or `null` if the file has gone. Cheap enough to poll. */
  currentStamp(): Promise<Result<string | null>>
  readCurrent(): Promise<Result<OpenedFile>>

  /**
   * Writes to the current file, and fails if that has another stamp than the given one. With no current file, or one
   * that the host cannot write in place, it is `saveAs`.
   */
  save(suggestedName: string, encode: Encode, stamp?: string): Promise<Result<FileRef>>
  /** Asks for a name ending in .xodr or .xodrz. Once written, that file is the current one. */
  saveAs(suggestedName: string, encode: Encode): Promise<Result<FileRef>>
  /** Asks for a name with the suggested extension. The current file stays. */
  exportFile(suggestedName: string, encode: Encode, companions?: Companion[]): Promise<Result<FileRef>>
  /** Reads a file that is no map, such as an image. */
  pickFile(kind: FileKind): Promise<Result<NamedBytes>>

  copies: CopyStore
  settings: SettingsStore

  /** `name` is the document's, or `null` with none; the host adds the product's name and the unsaved mark. */
  setTitle(name: string | null, unsaved: boolean): void
  /** The native question. A browser has none, so the renderer shows its own: `host.askToSave ?? ownDialog`. */
  askToSave?: (name: string) => Promise<SaveAnswer>
  /**
   * Called on close and quit while there are unsaved edits: ask, save, and answer whether the window may go.
   * A browser never calls it, and asks its own question.
   */
  onCloseRequest(mayClose: () => Promise<boolean>): void

  /** A browser shows its picker only just after a click or a key. When that is too long ago, it calls this to ask for a click. */
  onClickNeeded?: (mayPick: (name: string) => Promise<boolean>) => void

  /**
   * Replaces the native menus; cheap when nothing changed. The host adds Open Recent (after the id `open`), Quit, Cut,
   * Copy, Paste, macOS's Select All and the window's own items. An accelerator fires only if the page did not prevent the key's default.
   * A browser has no native menus.
   */
  setMenus?: (commands: MenuCommand[], run: (id: string) => void) => void
}
