/** Files that the user picks or drops. Chromium gives handles to them; other browsers upload and download. */
import { fileOpen, fileSave, supported, type FileSystemHandle as Permissions } from 'browser-fs-access'
import type { Companion, Encode, FileKind } from '../../shared/host'
import { bytesOf, CHANGED_MEANWHILE, withExtension } from '../../shared/host/common'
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

async function download(name: string, encode: Encode, companions: Companion[]): Promise<Place> {
  const files = [
    { name, encode },
    ...companions.map((each) => ({ ...each, name: withExtension(name, each.extension) })),
  ]
  const contents = await Promise.all(files.map((file) => file.encode(file.name)))
  for (const [index, file] of files.entries()) await fileSave(toBlob(contents[index]!), { fileName: file.name })
  return { ref: { id: newId(), name } }
}

/** Asks where each file goes, and then writes them. */
export async function pickToSave(
  suggestedName: string,
  kinds: FileKind[],
  encode: Encode,
  companions: Companion[] = [],
): Promise<Place> {
  if (!supported) return download(suggestedName, encode, companions)
  const main = handlePlace(await pickHandle(suggestedName, kinds))
  const files = [{ place: main, encode }]
  try {
    for (const companion of companions) {
      const name = withExtension(main.ref.name, companion.extension)
      const kind = { description: name, extensions: [companion.extension] }
      files.push({ place: handlePlace(await pickHandle(name, [kind], main.handle)), encode: companion.encode })
    }
    const contents = await Promise.all(files.map((file) => file.encode(file.place.ref.name)))
    for (const [index, { place }] of files.entries()) await place.write(contents[index]!)
    return main
  } catch (error) {
    await Promise.allSettled(files.map(({ place }) => removeIfEmpty(place.handle)))
    throw error
  }
}
