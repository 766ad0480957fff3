/** Limits, messages and helpers that the Electron host and the browser host share. */
import { MAX_FILE_BYTES, type Failure, type FileKind, type Result } from '../host'

export const MAX_RECENT_FILES = 10
/** A recovery copy this old has no running window. Even a background tab, whose timers run once a minute, writes sooner. */
export const COPY_ABANDONED_MS = 90_000
export const TOO_LARGE = `is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`
export const CHANGED_MEANWHILE = 'another program has changed it meanwhile'

export const MAPS_TO_OPEN: FileKind = { description: 'OpenDRIVE maps', extensions: ['xodr', 'xodrz', 'xml', 'gz'] }
const MAPS_TO_SAVE: FileKind[] = [
  { description: 'OpenDRIVE map', extensions: ['xodr'] },
  { description: 'Compressed OpenDRIVE map', extensions: ['xodrz'] },
]

const CANCELLED: Failure = { ok: false, cancelled: true, message: 'Cancelled.' }

/** Ends the work inside `attempt` as a browser's dialog does when it is dismissed. */
export function cancel(): never {
  throw Object.assign(new Error(CANCELLED.message), { name: 'AbortError' })
}

export async function attempt<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    const { name, message = String(error) } = Object(error) as Partial<Error>
    return name === 'AbortError' ? CANCELLED : { ok: false, cancelled: false, message }
  }
}

export const extensionOf = (name: string): string => /\.([^./\\]+)$/.exec(name)?.[1]?.toLowerCase() ?? ''

export const withExtension = (name: string, extension: string): string =>
  `${name.replace(/\.[^./\\]+$/, '')}.${extension}`

/** The kinds that a Save As dialog offers, the suggested name's first. */
export function mapKindsFor(name: string): FileKind[] {
  return extensionOf(name) === 'xodrz' ? MAPS_TO_SAVE.toReversed() : MAPS_TO_SAVE
}

export function kindOf(name: string): FileKind {
  const extension = extensionOf(name)
  return { description: `${extension.toUpperCase()} file`, extensions: [extension] }
}

export function windowTitle(name: string | null, unsaved: boolean): string {
  return `${unsaved ? '● ' : ''}${name === null ? '' : `${name} – `}Lanewright`
}

export async function bytesOf(file: {
  name: string
  size: number
  arrayBuffer(): Promise<ArrayBuffer>
}): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name}: ${TOO_LARGE}`)
  const content = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name}: cannot be read; it may be a folder, or have been moved`)
  })
  return new Uint8Array(content)
}
