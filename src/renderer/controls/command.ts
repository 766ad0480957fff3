import type { LucideIcon } from 'lucide-react'

export type MenuName = 'File' | 'Edit' | 'View' | 'Go' | 'Tools' | 'Help'

/** One table of these feeds the menus, the toolbar, the palette and the keys. */
export interface Command {
  id: string
  label: string
  menu: MenuName
  /** Commands of one group stand together in a menu. */
  group: string
  /** Such as "Mod+Shift+Z", "F8" or "V". Mod is Ctrl, or Cmd on a Mac. The first is the one shown. */
  keys?: string[]
  icon?: LucideIcon
  /** It works on the start page too. */
  withoutMap?: boolean
  enabled?(): boolean
  checked?(): boolean
  run(): unknown
}
