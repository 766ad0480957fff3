import { constants, createReadStream, type Stats } from 'node:fs'
import { access, readFile, readlink, realpath, stat, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { getSystemErrorMap } from 'node:util'
import writeFileAtomic from 'write-file-atomic'
import { MAX_FILE_BYTES } from '../shared/host'
import { CHANGED_MEANWHILE, TOO_LARGE } from '../shared/host/common'
import { lock } from './lock'

/** Its message is one plain line: the file, then the reason. */
export class FileError extends Error {
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`${path}: ${reason}`.replace(/\p{Cc}/gu, '?'))
  }
}

const IS_FOLDER = 'is a folder, not a file'

const READ_CAUSES: Record<string, string> = { ENOENT: 'no such file', ENOTDIR: 'no such file' }
const WRITE_CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'permission denied: the file or its folder is read-only',
  EPERM: 'permission denied: the file is read-only or in use',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EBUSY: 'another program is using it',
}

async function explained<T>(path: string, causes: Record<string, string>, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof FileError) throw error
    const { code = '', errno = 0, message } = error as NodeJS.ErrnoException
    throw new FileError(path, causes[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message)
  }
}

/** Throws what `readBytes` would, without reading. */
export function checkReadable(path: string): Promise<Stats> {
  return explained(path, READ_CAUSES, async () => {
    const stats = await stat(path)
    if (stats.isDirectory()) throw new FileError(path, IS_FOLDER)
    if (stats.size > MAX_FILE_BYTES) throw new FileError(path, TOO_LARGE)
    await access(path, constants.R_OK)
    return stats
  })
}

export function readBytes(path: string): Promise<Uint8Array> {
  return explained(path, READ_CAUSES, async () => {
    if ((await checkReadable(path)).isFile()) return readFile(path)
    // A pipe has no size to check beforehand.
    const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES }))
    if (bytes.length > MAX_FILE_BYTES) throw new FileError(path, TOO_LARGE)
    return bytes
  })
}

/** Changes whenever the file is written or replaced. A file that is missing has none, and nor has a pipe. */
export function stampOf(path: string): Promise<string | undefined> {
  return explained(path, READ_CAUSES, async () => {
    const stats = await statIfThere(path)
    return stats?.isFile() ? `${stats.ino}-${stats.size}-${stats.mtimeMs}` : undefined
  })
}

/** The stamp is taken first, so that a change during the read shows at the next look. */
export async function readStamped(path: string): Promise<{ stamp: string | undefined; bytes: Uint8Array }> {
  return { stamp: await stampOf(path), bytes: await readBytes(path) }
}

function statIfThere(path: string): Promise<Stats | void> {
  return stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error
  })
}

/** Whether two paths lead to one file, through links or not. */
export async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all([first, second].map((path) => stat(path, { bigint: true }).catch(() => undefined)))
  return !!a && !!b && a.isFile() && a.dev === b.dev && a.ino === b.ino
}

/** Where a file that does not exist yet belongs: a link to nothing names that place. */
async function placeOfNewFile(path: string): Promise<string> {
  const target = await readlink(path).catch(() => undefined)
  return target ? placeOfNewFile(resolve(await realpath(dirname(path)), target)) : path
}

/**
 * Leaves the file wholly old or wholly new, keeping its permissions and following symbolic links. Refuses to replace a
 * file that no longer has the `expected` stamp. Resolves to the new stamp.
 */
export function writeAtomically(
  path: string,
  data: Uint8Array | string | AsyncIterable<Uint8Array>,
  expected?: string,
): Promise<string | undefined> {
  return explained(path, WRITE_CAUSES, async () => {
    const stats = await statIfThere(path)
    if (stats) {
      if (stats.isDirectory()) throw new FileError(path, IS_FOLDER)
      // A rename would replace a pipe or a device with a plain file.
      if (!stats.isFile()) return writeFile(path, data).then(() => undefined)
      // A rename needs no permission on the file itself, and root passes `access`.
      if (!(stats.mode & 0o222)) throw new FileError(path, 'the file is read-only')
      await access(path, constants.W_OK)
    }
    let stamp: string | undefined
    let unlock: (() => Promise<void>) | undefined
    const target = stats ? await realpath(path) : await placeOfNewFile(path)
    // The library takes one short write for success, which on a filling disk truncates the file. `writeFile` does not.
    await writeFileAtomic(target, '', {
      async tmpfileCreated(temporary) {
        await writeFile(temporary, data, { flush: true })
        stamp = await stampOf(temporary)
        if (!expected) return
        // The slow part is over, which leaves other programs the least time for a change before the rename.
        unlock = await lock(target)
        if (expected !== ((await stampOf(path)) ?? expected)) throw new FileError(path, CHANGED_MEANWHILE)
      },
    }).finally(() => unlock?.())
    return stamp
  })
}
