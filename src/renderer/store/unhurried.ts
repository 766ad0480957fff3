import { useCallback, useSyncExternalStore } from 'react'
import type { StoreApi } from 'zustand'

/** After the frame that shows an edit, and before the next key. */
const GATHER_MS = 35

/**
 * Reads a store as its own hook does, but gathers changes for a moment before it renders again, unless `hurry` says
 * otherwise. It is for panels, which would come between each key or step of a drag and its mesh.
 */
export function useUnhurried<State, T>(store: StoreApi<State>, pick: (state: State) => T, hurry?: () => boolean): T {
  const subscribe = useCallback(
    (changed: () => void) => {
      let timer: ReturnType<typeof setTimeout> | undefined
      const stop = store.subscribe(() => {
        if (hurry?.()) return changed()
        timer ??= setTimeout(() => {
          timer = undefined
          changed()
        }, GATHER_MS)
      })
      return () => {
        clearTimeout(timer)
        stop()
      }
    },
    [store, hurry],
  )
  return useSyncExternalStore(subscribe, () => pick(store.getState()))
}
