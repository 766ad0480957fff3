import { ACTIONS_FILE_COMMANDS } from '../features/changes/actions-file'
import { COMPARE_COMMANDS } from '../features/changes/compare'
import { EXPLAIN } from '../features/explain/command'
import { EXPORT_COMMANDS } from '../features/export/commands'
import { LESSON_COMMANDS } from '../features/lessons/commands'
import { PROBLEM_COMMANDS } from '../features/problems/commands'
import { TOOL_COMMANDS } from './tool-commands'
import { quickPick } from '../ui/quick-pick'
import { VIEW_COMMANDS } from '../features/view/commands'
import { XML_COMMANDS } from '../features/xml-pane/language/commands'
import type { Command, MenuName } from '../controls/command'
import { EDIT_COMMANDS } from '../features/editing/commands'
import { FILE_COMMANDS } from '../features/files/commands'
import { FOCUS_COMMANDS } from '../features/navigation/focus'
import { GO_TO } from '../features/navigation/go-to'
import { isEnabled, keyLabel } from './keys'
import { PANEL_COMMANDS } from './panel-commands'
import { THEME_COMMANDS } from '../features/appearance/theme-commands'
import { ZOOM_COMMANDS } from '../features/appearance/zoom-commands'

export const MENUS: readonly MenuName[] = ['File', 'Edit', 'View', 'Go', 'Tools', 'Help']

/** What a group's commands have in common, where their labels do not say it. */
export const GROUP_TITLES: Record<string, string> = { colours: 'Colours', overlays: 'Overlays', layers: 'Layers' }

export const COMMANDS: readonly Command[] = [
  ...FILE_COMMANDS,
  ...EXPORT_COMMANDS,
  ...COMPARE_COMMANDS,
  ...ACTIONS_FILE_COMMANDS,
  ...EDIT_COMMANDS,
  ...VIEW_COMMANDS,
  ...PANEL_COMMANDS,
  ...ZOOM_COMMANDS,
  ...THEME_COMMANDS,
  ...XML_COMMANDS,
  EXPLAIN,
  GO_TO,
  {
    id: 'palette',
    label: 'All Commands…',
    menu: 'Go',
    group: 'go',
    keys: ['Mod+Shift+P', 'F1'],
    withoutMap: true,
    run: showPalette,
  },
  ...FOCUS_COMMANDS,
  ...PROBLEM_COMMANDS,
  ...TOOL_COMMANDS,
  ...LESSON_COMMANDS,
]

export function commandById(id: string): Command {
  return COMMANDS.find((command) => command.id === id)!
}

export function commandsInGroup(group: string): Command[] {
  return COMMANDS.filter((command) => command.group === group)
}

export function fullLabel({ group, label }: Command): string {
  return GROUP_TITLES[group] ? `${GROUP_TITLES[group]}: ${label}` : label
}

function showPalette(): void {
  const choices = COMMANDS.filter((command) => command.id !== 'palette' && isEnabled(command)).map((command) => ({
    label: fullLabel(command),
    detail: command.menu,
    hint: command.keys?.[0] && keyLabel(command.keys[0]),
    choose: command.run,
  }))
  quickPick({ placeholder: 'Run a command', choices })
}
