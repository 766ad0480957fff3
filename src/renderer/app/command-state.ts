import { create } from 'zustand'
import { onAnyStoreChange } from './changes'
import { isEnabled } from './keys'
import { COMMANDS } from './commands'

/** Changes whenever a command becomes enabled or checked, or stops being so. */
export const useCommandState = create<string>(() => '')

// Some commands read the selected road to answer, so they are asked after an edit and not during it.
onAnyStoreChange(() =>
  useCommandState.setState(
    COMMANDS.map((command) => Number(isEnabled(command)) + 2 * Number(command.checked?.() ?? false)).join(''),
  ),
)
