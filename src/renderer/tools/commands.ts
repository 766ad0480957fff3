import type { Command } from '../commands/command'

export const TOOL_COMMANDS: Command[] = []
