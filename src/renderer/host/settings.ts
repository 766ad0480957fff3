// Stores that are remembered between runs. A window sends its host only what it has changed, so that windows do not
// erase each other's settings.
import type { StoreApi } from 'zustand/vanilla'
import { createStore } from 'zustand/vanilla'
import type { SettingsGroup, SettingsStore } from '../../shared/host'
import { mergeChange, sameSettings } from '../../shared/host/settings'

export type Settings<T> = StoreApi<T> & {
  /** Changes some settings without remembering them. Returns the function that puts the user's own back. */
  borrow(values: Partial<T>): () => void
}

/** Undefined until the host's settings have been read. */
let storage: SettingsStore | undefined
let sayFault: (message: string) => void
/** Each group as this window last read or changed it. */
const known = new Map<string, SettingsGroup>()
const unsent = new Map<string, { before: SettingsGroup; after: SettingsGroup }>()
const stores = new Map<string, { shared: boolean; takeKnown(): void }>()
let queue = Promise.resolve()
let failing = false

/**
 * A setting added later takes its default, so that needs no new version. A `shared` store also follows other windows,
 * which suits what the user collects, but not how a window looks.
 */
export function settings<T extends object>(name: string, defaults: T, { shared = false } = {}): Settings<T> {
  const store = createStore<T>(() => defaults)
  const set = store.setState
  let own: Partial<T> = {}
  let remembered = defaults as SettingsGroup
  function takeKnown(): void {
    const group = { ...defaults, ...known.get(name) } as SettingsGroup
    if (sameSettings(group, remembered)) return
    remembered = group
    set(group as T, true)
  }
  takeKnown()
  stores.set(name, { shared, takeKnown })
  function setState(...change: Parameters<typeof set>): void {
    set(...change)
    const after = { ...store.getState(), ...own } as SettingsGroup
    if (sameSettings(after, remembered)) return
    unsent.set(name, { before: unsent.get(name)?.before ?? remembered, after })
    known.set(name, (remembered = after))
    queue = queue.then(send)
  }
  function borrow(values: Partial<T>): () => void {
    own = Object.fromEntries(Object.entries(store.getState()).filter(([key]) => key in values)) as Partial<T>
    set(values)
    return () => {
      set(own)
      own = {}
    }
  }
  return Object.assign(store, { setState, borrow })
}

/** Resolves when every store holds what was remembered. */
export async function connectSettings(store: SettingsStore, onFault: typeof sayFault): Promise<void> {
  storage = store
  sayFault = onFault
  await refreshSettings()
  for (const { takeKnown } of stores.values()) takeKnown()
  addEventListener('focus', () => void refreshSettings())
  // What waits for its turn would never get it.
  addEventListener('pagehide', () => void send())
}

/** Takes in what other windows have stored, for the shared stores and for those that are made from now on. */
export function refreshSettings(): Promise<void> {
  return (queue = queue.then(async () => {
    // A store that cannot be read cannot be written either, which is said at the first change.
    const groups = await storage?.readAll().catch(() => undefined)
    for (const [name, group] of Object.entries(groups ?? {})) {
      const change = unsent.get(name)
      known.set(name, change ? mergeChange(group, change.before, change.after) : group)
    }
    for (const { shared, takeKnown } of stores.values()) if (shared) takeKnown()
  }))
}

/** Whether the last changes reached the host's storage. */
export const settingsAreKept = (): boolean => !failing

async function send(): Promise<void> {
  const changes = storage ? [...unsent] : []
  if (!changes.length) return
  unsent.clear()
  const faults = await Promise.all(
    changes.map(([name, { before, after }]) =>
      storage!.change(name, before, after).catch((error: Error) => {
        // It goes again with the next change.
        unsent.set(name, { before, after: unsent.get(name)?.after ?? after })
        return error
      }),
    ),
  )
  const fault = faults.find(Boolean)
  if (fault && !failing) sayFault(`Settings and lesson progress cannot be kept. ${fault.message}`)
  failing = !!fault
}
