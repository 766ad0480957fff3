/** Recent files, the newest first, where the browser gives handles. Storage may be blocked, which only empties the list. */
import { createStore, get, set, type UseStore } from 'idb-keyval'
import { MAX_RECENT_FILES } from '../../shared/host/common'

interface Entry {
  id: string
  handle: FileSystemFileHandle
}

const KEY = 'version-1'
let store: UseStore | undefined

export async function recentHandles(): Promise<Entry[]> {
  try {
    store ??= createStore('lanewright-recent-files', 'lists')
    return (await get<Entry[]>(KEY, store)) ?? []
  } catch {
    return []
  }
}

export async function rememberHandle(entry: Entry): Promise<void> {
  try {
    const entries = await recentHandles()
    const same = await Promise.all(entries.map(({ handle }) => handle.isSameEntry(entry.handle)))
    await set(KEY, [entry, ...entries.filter((_, index) => !same[index])].slice(0, MAX_RECENT_FILES), store)
  } catch (error) {
    console.warn('The recent files could not be stored.', error)
  }
}
