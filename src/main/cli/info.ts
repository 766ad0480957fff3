import type { Command } from 'commander'
import { overviewOf } from '../../shared/model/overview'
import { readWellFormedMap } from './map-io'
import { json, print, printable } from './terminal'

export function addInfo(program: Command): void {
  program
    .command('info')
    .description('summarise a map')
    .argument('<file>')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  lanewright info town.xodr --json')
    .action(async (path: string, options: { json?: boolean }) => {
      const { doc, encoding } = await readWellFormedMap(path)
      const info = { ...overviewOf(doc), encoding: encoding.name }
      if (options.json) return print(json(info, 2))
      const { unread, ...facts } = info
      const shown = { ...facts, revision: info.revision ?? 'not stated', length: `${info.length.toFixed(1)} m` }
      for (const [label, value] of Object.entries(shown)) print(`${label.padEnd(10)} ${printable(String(value))}`)
      for (const clause of unread) print(`not read   ${printable(clause)}`)
    })
}
