import { InvalidArgumentError, Option, type Command } from 'commander'
import { TARGET_NAMES } from '../../shared/rules/targets/list'
import type { CheckFlags } from './run-check'
import { addTolerances } from './tolerances'

const HELP = `
Exit status: 0 with no error, 1 with errors, 2 if a file cannot be read or is not well-formed.

Examples:
  lanewright check town.xodr
  lanewright check maps/*.xodr --fail-on warning --ignore segment-kink,island
  lanewright check town.xodr --revision 1.4       as an older simulator would read it
  lanewright check town.xodr --target carla       what will go wrong in that simulator
  lanewright check maps/*.xodr --format sarif > findings.sarif
  lanewright check town.xodr --gap 0.05 --kink 2deg
  lanewright check town.xodr --report town.html   a page with pictures, to send on
  lanewright check maps/*.xodr --report accepted.json      accept what is wrong today,
  lanewright check maps/*.xodr --baseline accepted.json    and fail only on what is new or has grown`

function revision(text: string): number {
  if (!/^1\.[1-9]$/.test(text)) throw new InvalidArgumentError('It must be 1.1 to 1.9.')
  return Number(text[2])
}

function names(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)]
}

function targets(text: string, earlier?: string[]): string[] {
  const given = names(text.toLowerCase())
  if (!given.length || !given.every((name) => TARGET_NAMES.some((known) => known === name)))
    throw new InvalidArgumentError(`It must be one of ${TARGET_NAMES.join(', ')}.`)
  return [...new Set([...(earlier ?? []), ...given])]
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('list what is wrong with maps')
    .argument('<file...>')
    .addOption(
      new Option('--format <format>', 'how to print the findings').choices(['text', 'json', 'sarif']).default('text'),
    )
    .option('--ignore <rules>', 'switch these rules off; separate them with commas', names)
    .addOption(
      new Option('--fail-on <severity>', 'the mildest finding that gives exit status 1')
        .choices(['error', 'warning', 'info', 'never'])
        .default('error'),
    )
    .option('--revision <1.N>', 'judge the maps as this revision instead of their own', revision)
    .option('--target <reader>', `say what will happen in ${TARGET_NAMES.join(', ')}; repeat it for more`, targets)
    .option('--info', 'list the mildest findings too; JSON always holds them')
    .option('--baseline <file>', 'accept the findings in this earlier JSON output or report')
    .option('--report <file>', 'also write a page with pictures (.html), or the same as data (.json)')
  addTolerances(command)
    .addHelpText('after', HELP)
    .action(async (paths: string[], flags: CheckFlags) => {
      const { runCheck } = await import('./run-check')
      process.exitCode = await runCheck(paths, flags)
    })
}
