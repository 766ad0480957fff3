import type { LucideIcon } from 'lucide-react'
import type { Editor } from '../editor/editor'
import type { Workbench } from '../editor/workbench'

export type MenuName = 'File' | 'Edit' | 'View' | 'Go' | 'Tools' | 'Help'

interface Entry {
  id: string
  label: string
  menu: MenuName
  /** Commands of one group stand together in a menu. */
  group: string
  /** Such as "Mod+Shift+Z", "F8" or "V". Mod is Ctrl, or Cmd on a Mac. The first is the one shown. */
  keys?: string[]
  icon?: LucideIcon
  checked?(editor: Editor | undefined): boolean
}

/** It is disabled on the start page. */
export interface MapCommand extends Entry {
  enabled?(editor: Editor): boolean
  run(editor: Editor, workbench: Workbench): unknown
}

interface WindowCommand extends Entry {
  runInWindow(workbench: Workbench): unknown
}

/** One table of these feeds the menus, the toolbar, the palette and the keys. */
export type Command = MapCommand | WindowCommand

export function isEnabled(command: Command, { editor }: Workbench): boolean {
  return 'runInWindow' in command || (!!editor && (command.enabled?.(editor) ?? true))
}

export function runCommand(command: Command, workbench: Workbench): void {
  if ('runInWindow' in command) void command.runInWindow(workbench)
  else if (isEnabled(command, workbench)) void command.run(workbench.editor!, workbench)
}
