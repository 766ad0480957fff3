/** Recovery copies in the browser's own storage, for a static site. */
import { createStore, delMany, get, keys, set, type UseStore } from 'idb-keyval'
import type { CopyStore } from '../../shared/host'

type Key = [id: string, part: string]

let opened: UseStore | undefined
const store = (): UseStore => (opened ??= createStore('lanewright-recovery', 'parts'))

export const storedCopies: CopyStore = {
  list: async () => [...new Set((await keys<Key>(store())).map(([id]) => id))],
  read: async (id, part) => (await get<string>([id, part], store())) ?? '',
  write: async (id, part, text) =>
    set([id, part], text, store()).catch((error: Error | null) => {
      throw error?.name === 'QuotaExceededError' ? new Error("The browser's storage is full.") : error
    }),
  async keep(id, parts) {
    const own = (await keys<Key>(store())).filter(([each]) => each === id)
    await delMany(
      own.filter(([, part]) => !parts.includes(part)),
      store(),
    )
    return own.map(([, part]) => part).filter((part) => parts.includes(part))
  },
}
