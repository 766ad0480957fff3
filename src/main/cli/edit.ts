import { buffer } from 'node:stream/consumers'
import { Option, type Command } from 'commander'
import { decode } from '../../shared/document/encoding'
import { readBytes } from '../files'
import { readWellFormedMap, writeMap } from './map-io'
import { print, UsageError } from './terminal'

const EXAMPLES = `
Examples:
  lanewright edit town.xodr --actions repairs.json -o repaired.xodr
  echo '[{"action": "set-lane-width", "road": "1", "section": 0, "lane": -1, "width": 3.75}]' |
    lanewright edit town.xodr --actions - --write
  echo '[{"action": "set-geometry", "road": "1", "index": 1, "curvature": 0.02}]' |
    lanewright edit town.xodr --actions - -o bent.xodr
  echo '[{"action": "link-roads", "from": {"road": "1", "end": "end"}, "to": {"road": "2", "end": "start"}}]' |
    lanewright edit town.xodr --actions - --write

"lanewright actions" lists every action.`

export function addEdit(program: Command): void {
  program
    .command('edit')
    .description('apply a JSON array of actions, all or none, changing only the bytes that they are about')
    .argument('<file>')
    .requiredOption('--actions <file>', 'the actions; - reads standard input')
    .option('-o, --output <file>', 'write the result here')
    .addOption(new Option('--write', 'write the result over the map').conflicts('output'))
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, options: { actions: string; output?: string; write?: boolean }) => {
      if (!options.output && !options.write) throw new UsageError('edit needs -o OUT or --write')
      const { ActionRefusal, applyActions } = await import('../../shared/actions/apply')
      const file = await readWellFormedMap(path)
      const calls = await readActions(options.actions)
      try {
        await writeMap(options.output ?? path, file, applyActions(file.doc, calls))
      } catch (error) {
        throw error instanceof ActionRefusal
          ? new UsageError(`${path}: action ${error.index + 1}: ${error.message}`)
          : error
      }
    })

  program
    .command('actions')
    .description('list the actions that edit takes')
    .action(async () => {
      const { ACTIONS } = await import('../../shared/actions/list')
      for (const { name, help, parameters } of ACTIONS)
        print(`${name} (${Object.keys(parameters).join(', ')})\n  ${help}`)
    })
}

async function readActions(source: string): Promise<unknown[]> {
  const name = source === '-' ? 'standard input' : source
  const { text } = decode(source === '-' ? await buffer(process.stdin) : await readBytes(source))
  let calls: unknown
  try {
    calls = JSON.parse(text)
  } catch (error) {
    throw new UsageError(`${name}: not JSON: ${(error as Error).message}`)
  }
  if (!Array.isArray(calls))
    throw new UsageError(`${name}: the actions must be a JSON array, even if there is only one`)
  return calls
}
