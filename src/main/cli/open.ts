import { InvalidArgumentError, type Command } from 'commander'

export function addOpen(program: Command): void {
  program
    .argument('[file]', 'a map to open in the editor (.xodr or .xodrz)')
    .option('--browser', 'serve the editor on this machine, for a browser, and print its address')
    .option('--port <number>', 'the port for --browser; 0 picks a free one', parsePort, 0)
    .option('--no-open', 'do not start a browser')
    .action(async (file: string | undefined, options: { browser?: boolean; port: number; open: boolean }) => {
      const { launch } = await import('../launch')
      await launch({ file, ...options, browser: options.browser ?? false })
    })
}

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.')
  return Number(value)
}
