import type { Command } from '../controls/command'
import { chooseTool, useTool } from '../viewport/active'
import { TOOLS } from './tools'

export const TOOL_COMMANDS: Command[] = TOOLS.map(({ id, label, key, icon }) => ({
  id: `tool-${id}`,
  label,
  menu: 'Tools',
  group: 'tool',
  keys: [key],
  icon,
  checked: () => useTool.getState().id === id,
  run: () => chooseTool(id),
}))
