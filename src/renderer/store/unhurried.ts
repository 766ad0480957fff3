import { useCallback, useSyncExternalStore } from 'react'
import type { StoreApi } from 'zustand'

const GATHER_MS = 100

/**
 * Reads a store as its own hook does, but gathers changes for a moment before it renders again. It is for lists, whose
 * cost grows with the map, and which would otherwise come between each key or step of a drag and its mesh.
 */
export function useUnhurried<State, T>(store: StoreApi<State>, pick: (state: State) => T): T {
  const subscribe = useCallback(
    (changed: () => void) => {
      let timer: ReturnType<typeof setTimeout> | undefined
      const stop = store.subscribe(() => {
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
    [store],
  )
  return useSyncExternalStore(subscribe, () => pick(store.getState()))
}
