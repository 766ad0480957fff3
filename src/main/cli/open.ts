import { existsSync } from 'node:fs'
import { InvalidArgumentError, type Command } from 'commander'
import { nearestWord } from '../../shared/rules/nearest'
import { UsageError } from './terminal'

export function addOpen(program: Command): void {
  program
    .argument('[file]', 'a map to open in the editor (.xodr or .xodrz)')
    .option('--browser', 'serve the editor on this machine, for a browser, and print its address')
    .option('--port <number>', 'the port for --browser; 0 picks a free one', parsePort, 0)
    .option('--no-open', 'do not start a browser')
    .allowExcessArguments()
    .action(async (file: string | undefined, options: { browser?: boolean; port: number; open: boolean }) => {
      if (file !== undefined) refuseUnknownCommand(program, file)
      const { launch } = await import('../launch')
      await launch({ file, ...options, browser: options.browser ?? false })
    })
}

/** A mistyped command arrives here as a file's name. */
function refuseUnknownCommand({ args, commands }: Command, file: string): void {
  const names = commands.map((command) => command.name())
  const meant = existsSync(file) ? undefined : nearestWord(file, names)?.word
  if (meant) throw new UsageError(`there is no command or file "${file}". Did you mean "${meant}"?`)
  if (args.length > 1) throw new UsageError(`the editor opens one file, and "${file}" is not a command. See --help.`)
}

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.')
  return Number(value)
}
