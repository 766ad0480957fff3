import { useCallback, useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { isEnabled } from '../controls/command'
import { useWorkbench } from '../controls/hooks'
import { listen } from '../editor/state'
import { COMMANDS } from './commands'

/** Besides the editor and its analysis, what a command's state depends on changes only after one of these. */
const INPUT_EVENTS = ['pointerup', 'click', 'keydown', 'change']

/** Changes whenever a command becomes enabled or checked, or stops being so. */
export function useCommandState(): string {
  const workbench = useWorkbench()
  const { editor } = useStore(workbench.state)
  const subscribe = useCallback(
    (changed: () => void) => {
      const listening = new AbortController()
      const { signal } = listening
      // Some commands read the selected road to answer, so they are asked after an edit and not during it.
      const soon = workbench.services.scheduler.deferred('idle', changed, signal)
      for (const type of INPUT_EVENTS) addEventListener(type, soon, { capture: true, signal })
      for (const store of editor ? [editor.state, editor.analysis.state] : []) listen<unknown>(store, soon, signal)
      return () => listening.abort()
    },
    [workbench, editor],
  )
  return useSyncExternalStore(subscribe, () =>
    COMMANDS.map((command) => Number(isEnabled(command, workbench)) + 2 * Number(!!command.checked?.(editor))).join(''),
  )
}
