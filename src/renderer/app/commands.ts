import { isEnabled, runCommand, type Command, type MenuName } from '../controls/command'
import type { Workbench } from '../editor/workbench'
import { APPEARANCE_COMMANDS } from '../features/appearance/commands'
import { ACTIONS_FILE_COMMANDS } from '../features/changes/actions-file'
import { COMPARE_COMMANDS } from '../features/changes/compare'
import { ADD_MAP, EARTH_COMMANDS } from '../features/earth/commands'
import { CONVERT, MADE_FOR_COMMANDS } from '../features/convert/commands'
import { EDIT_COMMANDS } from '../features/editing/commands'
import { EXPLAIN } from '../features/explain/command'
import { EXPORT_COMMANDS } from '../features/export/commands'
import { FILE_COMMANDS } from '../features/files/commands'
import { DRAPE, IMAGERY_COMMANDS } from '../features/imagery/commands'
import { IMPORT } from '../features/import/commands'
import { LESSON_COMMANDS } from '../features/lessons/commands'
import { FOCUS_COMMANDS } from '../features/navigation/focus'
import { GO_TO } from '../features/navigation/go-to'
import { PROBLEM_COMMANDS } from '../features/problems/commands'
import { EXAMPLE, NEW_MAP } from '../features/start/commands'
import { viewCommands } from '../features/view/commands'
import { XML_COMMANDS } from '../features/xml-pane/language/commands'
import { keyLabel } from '../ui/format'
import { LAYERS } from './layers'
import { PANEL_COMMANDS } from './panel-commands'
import { TOOL_COMMANDS } from './tools'

export const MENUS: readonly MenuName[] = ['File', 'Edit', 'View', 'Go', 'Tools', 'Help']

/** What a group's commands have in common, where their labels do not say it. */
export const GROUP_TITLES: Record<string, string> = { colours: 'Colours', overlays: 'Overlays', layers: 'Layers' }

export const COMMANDS: readonly Command[] = [
  NEW_MAP,
  ...FILE_COMMANDS,
  IMPORT,
  ADD_MAP,
  ...IMAGERY_COMMANDS,
  CONVERT,
  ...EXPORT_COMMANDS,
  ...COMPARE_COMMANDS,
  ...ACTIONS_FILE_COMMANDS,
  ...EDIT_COMMANDS,
  ...EARTH_COMMANDS,
  DRAPE,
  ...viewCommands(LAYERS),
  ...PANEL_COMMANDS,
  ...APPEARANCE_COMMANDS,
  ...XML_COMMANDS,
  EXPLAIN,
  GO_TO,
  {
    id: 'palette',
    label: 'All Commands…',
    menu: 'Go',
    group: 'go',
    keys: ['Mod+Shift+P', 'F1'],
    runInWindow: showPalette,
  },
  ...FOCUS_COMMANDS,
  ...PROBLEM_COMMANDS,
  ...MADE_FOR_COMMANDS,
  ...TOOL_COMMANDS,
  EXAMPLE,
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

function showPalette(workbench: Workbench): void {
  const choices = COMMANDS.filter((command) => command.id !== 'palette' && isEnabled(command, workbench)).map(
    (command) => ({
      label: fullLabel(command),
      detail: command.menu,
      hint: command.keys?.[0] && keyLabel(command.keys[0]),
      choose: () => runCommand(command, workbench),
    }),
  )
  workbench.services.popups.quickPick({ placeholder: 'Run a command', choices })
}
