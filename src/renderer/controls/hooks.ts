// What follows an edit, other than its mesh and findings, waits until the frame that shows them has been drawn.
import { useCallback, useSyncExternalStore } from 'react'
import type { StoreApi } from 'zustand'

/** After the frame that shows an edit, and before the next key. */
const GATHER_MS = 35

const waiting = new Set<() => void>()

/** Runs `task` in a moment, once however often it is asked for, and with all others, so that they share a frame. */
export function unhurried(task: () => void): void {
  if (!waiting.size) setTimeout(runWaiting, GATHER_MS)
  waiting.add(task)
}

function runWaiting(): void {
  const tasks = [...waiting]
  waiting.clear()
  for (const task of tasks) task()
}

/** Reads a store as its own hook does, but renders again only in a moment, unless `hurry` says otherwise. */
export function useUnhurried<State, T>(
  store: StoreApi<State>,
  pick: (state: State) => T,
  hurry?: (state: State, before: State) => boolean,
): T {
  const subscribe = useCallback(
    (changed: () => void) =>
      store.subscribe((state, before) => (hurry?.(state, before) ? changed() : unhurried(changed))),
    [store, hurry],
  )
  return useSyncExternalStore(subscribe, () => pick(store.getState()))
}
