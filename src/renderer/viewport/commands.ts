import type { Command } from '../commands/command'

export const VIEW_COMMANDS: Command[] = []
