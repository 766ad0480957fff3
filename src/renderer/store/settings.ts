import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { persist } from 'zustand/middleware'

const SETTINGS_VERSION = 1

export type Settings<T> = UseBoundStore<StoreApi<T>> & {
  /** Changes some settings without remembering them. Returns the function that puts the user's own back. */
  borrow(values: Partial<T>): () => void
}

/** A store that is remembered between runs. A setting added later takes its default, so that needs no new version. */
export function settings<T extends object>(name: string, defaults: T): Settings<T> {
  let own: Partial<T> = {}
  const store: UseBoundStore<StoreApi<T>> = create<T>()(
    persist(() => defaults, {
      name: `lanewright.${name}`,
      version: SETTINGS_VERSION,
      partialize: (state) => ({ ...state, ...own }),
    }),
  )
  function borrow(values: Partial<T>): () => void {
    own = Object.fromEntries(Object.entries(store.getState()).filter(([key]) => key in values)) as Partial<T>
    store.setState(values)
    return () => {
      store.setState(own)
      own = {}
    }
  }
  return Object.assign(store, { borrow })
}
