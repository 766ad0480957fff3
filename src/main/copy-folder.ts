/** Recovery copies on disk, a folder for each. The desktop app and the loopback server share them. */
import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { CopyStore } from '../shared/host'
import { COPY_ABANDONED_MS } from '../shared/host/common'
import { ifMissing, recoveryFolder } from './data-folders'
import { writeAtomically } from './files'

/** Holds the id of the process that wrote last. The dot keeps it apart from the parts. */
const OWNER = 'owner.pid'
const NAME = /^[\w-]{1,64}$/

/** The copies of this process's live pages, once for each connection. */
const held: string[] = []

function pathOf(...names: string[]): string {
  if (!names.every((name) => NAME.test(name))) throw new Error('That is not the name of a recovery copy.')
  return join(recoveryFolder(), ...names)
}

/** Keeps a copy from being listed. Returns the function that lets it go, for other processes too. */
export function holdCopy(id: string): () => void {
  held.push(id)
  return () => {
    held.splice(held.indexOf(id), 1)
    // A window that has saved has no copy, and so no note.
    if (!held.includes(id)) utimes(join(pathOf(id), OWNER), 0, 0).catch(() => {})
  }
}

/** Process ids are used again, so the owner must also have written lately. */
async function isInUseElsewhere(id: string): Promise<boolean> {
  try {
    const note = join(pathOf(id), OWNER)
    const pid = Number(await readFile(note, 'utf8'))
    const fresh = Date.now() - (await stat(note)).mtimeMs < COPY_ABANDONED_MS
    // Signal 0 only asks whether the process exists. An empty note is being written.
    return fresh && (!pid || (pid !== process.pid && process.kill(pid, 0)))
  } catch {
    return false
  }
}

export const copyFolder: CopyStore = {
  async list() {
    const ids = (await readdir(recoveryFolder()).catch(ifMissing([]))).filter((id) => NAME.test(id))
    const inUse = await Promise.all(ids.map(isInUseElsewhere))
    return ids.filter((id, index) => !inUse[index] && !held.includes(id))
  },
  read: async (id, part) => readFile(pathOf(id, part), 'utf8').catch(ifMissing('')),
  async write(id, part, text) {
    const path = pathOf(id, part)
    await mkdir(pathOf(id), { recursive: true, mode: 0o700 })
    await writeFile(join(pathOf(id), OWNER), String(process.pid))
    await writeAtomically(path, text)
  },
  async keep(id, parts) {
    const folder = pathOf(id)
    const names = await readdir(folder).catch(ifMissing<string[]>([]))
    // The folder may be one that the user named, in which only ours are to go.
    if (!names.includes(OWNER)) return []
    const wanted = new Set(parts)
    const unwanted = parts.length ? names.filter((name) => name !== OWNER && !wanted.has(name)) : ['']
    await Promise.all(unwanted.map((name) => rm(join(folder, name), { recursive: true, force: true })))
    return names.filter((name) => wanted.has(name))
  },
}
