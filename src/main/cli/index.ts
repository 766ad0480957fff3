import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { TYPED_IN } from '../typed-in'
import { addCheck } from './check'
import { addConvert } from './convert'
import { addDiff } from './diff'
import { addEdit } from './edit'
import { addExport } from './export'
import { addFix } from './fix'
import { addHeal } from './heal'
import { addImport } from './import'
import { addInfo } from './info'
import { addLocate } from './locate'
import { addNew } from './new'
import { addOpen } from './open'
import { addRoute } from './route'
import { say } from './terminal'

// Each command imports what is slow to load only when it runs.
const COMMANDS = [
  addInfo,
  addCheck,
  addFix,
  addHeal,
  addLocate,
  addEdit,
  addDiff,
  addConvert,
  addNew,
  addRoute,
  addExport,
  addImport,
]

const EXAMPLES = `
Examples:
  lanewright town.xodr            open the editor
  lanewright check town.xodr      list what is wrong
  lanewright edit --help          each command has examples of its own`

const program = new Command('lanewright')
  .description('Edit, check and convert OpenDRIVE road networks.')
  .version(version)
  .addHelpText('after', EXAMPLES)
  .enablePositionalOptions()
  .exitOverride()
for (const add of COMMANDS) add(program)
// Last, since a command inherits the settings that the program has when it is added.
addOpen(program.helpCommand(true))

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure. The command goes on to its own exit status.
  if (error.code === 'EPIPE') return void process.stdin.destroy()
  say(`the output cannot be written: ${error.code === 'ENOSPC' ? 'the disk is full' : error.message}`)
  process.exit(2)
})

if (TYPED_IN) process.chdir(TYPED_IN)

program.parseAsync().catch((error: Error) => {
  if (!(error instanceof CommanderError)) say(error.message)
  process.exitCode = error instanceof CommanderError && !error.exitCode ? 0 : 2
})
