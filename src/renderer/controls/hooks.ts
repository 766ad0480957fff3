// How components reach the window and its open map.
import { createContext, useCallback, useContext, useSyncExternalStore } from 'react'
import { useStore, type StoreApi } from 'zustand'
import type { Editor } from '../editor/editor'
import type { EditorState } from '../editor/state'
import type { Workbench } from '../editor/workbench'

export const WorkbenchContext = createContext<Workbench | undefined>(undefined)
export const EditorContext = createContext<Editor | undefined>(undefined)

export const useWorkbench = (): Workbench => useContext(WorkbenchContext)!

/** For components that are shown only while a map is open. */
export const useEditor = (): Editor => useContext(EditorContext)!

export function useEditorState<T>(pick: (state: EditorState) => T): T {
  return useStore(useEditor().state, pick)
}

/** As `useStore`, but it renders again only in the user's next pause, unless `hurry` says otherwise. */
export function useIdle<State, T>(
  store: StoreApi<State>,
  pick: (state: State) => T,
  hurry?: (state: State, before: State) => boolean,
): T {
  const { scheduler } = useEditor()
  const subscribe = useCallback(
    (changed: () => void) =>
      store.subscribe((state, before) => (hurry?.(state, before) ? changed() : scheduler.schedule('idle', changed))),
    [store, hurry, scheduler],
  )
  return useSyncExternalStore(subscribe, () => pick(store.getState()))
}

/** A `hurry` for the selection. One that comes with an edit, as in deleting, waits with the document. */
export const isNoEdit = ({ doc }: EditorState, before: EditorState): boolean => doc === before.doc

/** Gives a function for the props of a control that shows and sets one value of a store. */
export function useBound<State>(
  store: StoreApi<State>,
): <Key extends keyof State>(key: Key) => { value: State[Key]; onValue(value: State[Key]): void } {
  const state = useStore(store)
  return (key) => ({ value: state[key], onValue: (value) => store.setState((now) => ({ ...now, [key]: value })) })
}
