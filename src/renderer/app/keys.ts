import { isEnabled, runCommand, type Command } from '../controls/command'
import type { Workbench } from '../editor/workbench'
import { keyLabel } from '../ui/format'

const TEXT_FIELDS = 'input:not([type=checkbox], [type=range]), textarea'

/** Whether a dialog or a menu of ours lies over the map. The focus is not always in it: a button may have been disabled. */
function popupIsOpen(): boolean {
  return !!document.querySelector(':is([role=dialog], [role=menu])[data-state=open]')
}

/** Monaco's Find box is a dialog too, though it covers nothing. */
function inDialog(): boolean {
  return popupIsOpen() || !!document.activeElement?.closest('[role=dialog], [role=menu]')
}

const isHistory = ({ id }: Command): boolean => id === 'undo' || id === 'redo'

/** In a dialog, Undo and Redo belong to its text. On macOS a field has no keys of its own for them. */
function runInDialog(command: Command): void {
  if (isHistory(command) && document.activeElement?.matches(TEXT_FIELDS)) document.execCommand(command.id)
}

const isHeldBack = (command: Command): boolean => (isHistory(command) ? inDialog() : popupIsOpen())

/** A native menu stays within reach while a dialog is open, and must not act on the map behind it. */
export function runFromNativeMenu(command: Command, workbench: Workbench): void {
  if (isHeldBack(command)) runInDialog(command)
  else runCommand(command, workbench)
}

export function tooltip({ label, keys }: Command): string {
  return keys?.[0] ? `${label} (${keyLabel(keys[0])})` : label
}

/** These mean something to text, so they are commands only while no text has the focus. */
export function isTextKey(keys: string): boolean {
  return /^(Mod\+[ACVXD]|F2)$/.test(keys) || !/^(Mod|Alt)\+|^(Shift\+)?F\d/.test(keys)
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.split(/\+(?!$)/)
  const key = parts.pop()!.toLowerCase()
  // Alt and non-Latin layouts change the character, and some layouts need Shift for digits and signs.
  const sameKey =
    event.key.toLowerCase() === key || (!/^[ -~]+$/.test(event.key) && event.code.toLowerCase() === `key${key}`)
  const shiftCounts = /^[a-z]/.test(key)
  return (
    sameKey &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    parts.includes('Alt') === event.altKey &&
    (!shiftCounts || parts.includes('Shift') === event.shiftKey)
  )
}

/** Keys that text has no use for are taken before Monaco sees them; the others only if nothing else wanted them. */
export function listenForKeys(commands: readonly Command[], workbench: Workbench): void {
  const listener = (textKeys: boolean) => (event: KeyboardEvent) => {
    const target = event.target as Element
    if (event.defaultPrevented || event.isComposing || !event.key || inDialog()) return
    if (textKeys && target.closest?.(`${TEXT_FIELDS}, select, .monaco-editor`)) return
    const bound = commands.filter(({ keys }) =>
      keys?.some((each) => isTextKey(each) === textKeys && matches(each, event)),
    )
    const command = bound.find((each) => isEnabled(each, workbench))
    if (!command && (textKeys || !bound.length)) return
    event.preventDefault()
    event.stopPropagation()
    if (command) runCommand(command, workbench)
  }
  addEventListener('keydown', listener(false), true)
  addEventListener('keydown', listener(true))
  // A key that a dialog leaves unhandled would go on to the native menu, or to the browser's own Save and Print.
  addEventListener('keydown', (event) => {
    // With Alt, macOS types characters.
    if (event.defaultPrevented || event.isComposing || !event.key || event.altKey) return
    const command = commands.find(({ keys }) => keys?.some((each) => !isTextKey(each) && matches(each, event)))
    if (!command || !isHeldBack(command)) return
    event.preventDefault()
    runInDialog(command)
  })
}
