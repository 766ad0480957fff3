import type { Command } from '../commands/command'
import { chooseTool, useTool } from './active'
import { TOOLS } from './list'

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
