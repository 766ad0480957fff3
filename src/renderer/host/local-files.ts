/** Files that the user picks or drops. Chromium gives handles to them; other browsers upload and download. */
import { fileOpen, fileSave, supported, type FileSystemHandle as Permissions } from 'browser-fs-access'
import type { Companion, Encode, FileKind, NamedBytes } from '../../shared/host'
import { attempt, bytesOf, cancel, CHANGED_MEANWHILE, kindOf, withExtension } from '../../shared/host/common'
import { newId, toBlob, type Place, type ReadablePlace } from './place'

const CAUSES: Record<string, string> = {
  NotFoundError: 'no such file',
  NotAllowedError: 'the browser was not given permission',
  NoModificationAllowedError: 'the file is read-only or in use',
  QuotaExceededError: 'the disk is full',
}

async function explained<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    throw error instanceof DOMException ? new Error(`${name}: ${CAUSES[error.name] ?? error.message}`) : error
  }
}

const pickerType = ({ description, extensions }: FileKind): { description: string; extensions: string[] } => ({
  description,
  extensions: extensions.map((extension) => `.${extension}`),
})

const stampOf = ({ size, lastModified }: File): string => `${size}-${lastModified}`

export function handlePlace(handle: FileSystemFileHandle, id = newId()): ReadablePlace & Required<Place> {
  const { name } = handle
  const stamp = (): Promise<string | null> =>
    handle.getFile().then(stampOf, (error: Error) => (error.name === 'NotFoundError' ? null : Promise.reject(error)))
  return {
    ref: { id, name },
    handle,
    stamp,
    read: () =>
      explained(name, async () => {
        // A handle from an earlier visit has lost its permission.
        await (handle as Partial<Permissions>).requestPermission?.({ mode: 'read' })
        const file = await handle.getFile()
        return { bytes: await bytesOf(file), stamp: stampOf(file) }
      }),
    // The browser writes to a copy, and swaps it in at the end.
    write: (bytes, expected) =>
      explained(name, async () => {
        const copy = await handle.createWritable()
        await toBlob(bytes).stream().pipeTo(copy, { preventClose: true })
        if (expected && expected !== ((await stamp()) ?? expected)) {
          await copy.abort()
          throw new Error(`${name}: ${CHANGED_MEANWHILE}`)
        }
        await copy.close()
        return (await stamp()) ?? undefined
      }),
  }
}

function filePlace(file: File, handle?: FileSystemFileHandle): ReadablePlace {
  return handle
    ? handlePlace(handle)
    : { ref: { id: newId(), name: file.name }, read: async () => ({ bytes: await bytesOf(file) }) }
}

export async function pickToOpen(kind: FileKind): Promise<ReadablePlace> {
  const file = await fileOpen(pickerType(kind))
  return filePlace(file, file.handle)
}

export async function droppedPlace(
  file: File,
  item?: DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> },
): Promise<ReadablePlace> {
  const handle = await item?.getAsFileSystemHandle?.().catch(() => null)
  return filePlace(file, handle?.kind === 'file' ? (handle as FileSystemFileHandle) : undefined)
}

async function pickHandle(fileName: string, kinds: FileKind[], startIn?: unknown): Promise<FileSystemFileHandle> {
  const [first, ...others] = kinds.map(pickerType)
  return (await fileSave(new Blob(), [{ ...first, fileName, startIn: startIn as Permissions }, ...others]))!
}

/** Picking a file to save makes an empty one, which a failure should not leave behind. */
async function removeIfEmpty(handle: FileSystemFileHandle & { remove?(): Promise<void> }): Promise<void> {
  if ((await handle.getFile()).size === 0) await handle.remove?.()
}

/** Asks for the click without which a browser shows no picker. */
export type MayPick = (name: string) => Promise<boolean>

/** Picking empties the file, so its content is ready beforehand and is written straight away. */
async function pickAndWrite(
  suggestedName: string,
  kinds: FileKind[],
  contentFor: Encode,
  mayPick: MayPick,
  startIn?: FileSystemFileHandle,
): Promise<Required<Place>> {
  if (!navigator.userActivation.isActive && !(await mayPick(suggestedName))) cancel()
  const place = handlePlace(await pickHandle(suggestedName, kinds, startIn))
  try {
    await place.write(await contentFor(place.ref.name))
    return place
  } catch (error) {
    await removeIfEmpty(place.handle).catch(() => {})
    throw error
  }
}

/** Makes the files, and only then asks where each goes, so that a failure or a cancel leaves older files whole. */
export async function pickToSave(
  suggestedName: string,
  kinds: FileKind[],
  encode: Encode,
  mayPick: MayPick,
  companions: Companion[] = [],
): Promise<Place> {
  const encodeAll = (name: string): Promise<NamedBytes[]> => {
    const files = companions.map((each) => ({ name: withExtension(name, each.extension), encode: each.encode }))
    return Promise.all(
      [{ name, encode }, ...files].map(async (file) => ({ name: file.name, bytes: await file.encode(file.name) })),
    )
  }
  let files = await encodeAll(suggestedName)
  if (!supported) {
    for (const { name, bytes } of files) await fileSave(toBlob(bytes), { fileName: name })
    return { ref: { id: newId(), name: suggestedName, unconfirmed: true } }
  }
  const contentFor = async (name: string): Promise<Uint8Array> => {
    if (name !== suggestedName) files = await encodeAll(name)
    return files[0]!.bytes
  }
  const main = await pickAndWrite(suggestedName, kinds, contentFor, mayPick)
  for (const { name, bytes } of files.slice(1)) {
    const written = await attempt(() => pickAndWrite(name, [kindOf(name)], () => bytes, mayPick, main.handle))
    if (written.ok) continue
    throw new Error(
      `${main.ref.name} was written, but not its ${name}.${written.cancelled ? '' : ` ${written.message}`}`,
    )
  }
  return main
}
