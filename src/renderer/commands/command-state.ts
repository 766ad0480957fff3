import { useSyncExternalStore } from 'react'
import { isEnabled } from './keys'
import { COMMANDS } from './list'
import { onAnyStoreChange } from '../store/changes'

function snapshot(): string {
  return COMMANDS.map((command) => Number(isEnabled(command)) + 2 * Number(command.checked?.() ?? false)).join('')
}

/** Changes, and renders the caller again, whenever a command becomes enabled or checked, or stops being so. */
export function useCommandState(): string {
  return useSyncExternalStore(onAnyStoreChange, snapshot)
}
