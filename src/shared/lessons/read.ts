import { z } from 'zod'
import { ActionRefusal, applyActions } from '../actions/apply'
import { blocksNamed, parseDocument, type MapDocument } from '../document/document'
import { decode } from '../document/encoding'
import { Refusal } from '../refusal'
import { TARGET_NAMES } from '../rules/targets/list'
import { syntaxFault } from '../xml/well-formed'
import type { Condition } from './conditions/condition'
import { CONDITIONS } from './conditions/list'
import { Data } from './data'
import { LessonFault } from './fault'
import type { Lesson, Task } from './lesson'
import { outlineOf, type DataBlock, type Part } from './outline'

const LESSON_VERSION = 1
const MAX_BYTES = 2 ** 20
const MAX_TASKS = 20
/** Of one task's conditions, and of its solution's actions. */
const MAX_ITEMS = 50
const MAX_YAML_CHARACTERS = 50_000
const ROLES = ['map', 'check', 'solution']

/** The ids of what the window can show. */
export interface ViewChoices {
  overlays: string[]
  colours: string[]
  tabs: string[]
}

export function lessonText(bytes: Uint8Array): string {
  if (bytes.length > MAX_BYTES) throw new Refusal(`It is larger than the limit of ${MAX_BYTES / 2 ** 20} MB.`)
  return decode(bytes).text
}

/** Throws a `LessonFault`. The solutions are applied here, so one that cannot be is a fault too. */
export function readLesson(source: string, choices: ViewChoices): Lesson {
  const { front, parts, blocks } = outlineOf(source)
  const { view, targets } = readFront(dataOf(front), choices)
  const [first, ...rest] = parts
  if (first?.level !== 1) throw new LessonFault(first?.line ?? 1, 'The first heading is the title, as in "# Title".')
  const stray = rest.find(({ level }, i) => level === 1 || (!i && level > 2))
  if (stray) throw new LessonFault(stray.line, 'After the title, each task starts with a heading such as "## Task".')
  const headings = rest.filter(({ level }) => level === 2)
  if (!headings.length) throw new LessonFault(first.line, 'The lesson has no task. Start one with "## Task".')
  if (headings[MAX_TASKS]) throw new LessonFault(headings[MAX_TASKS].line, `The limit is ${MAX_TASKS} tasks.`)
  for (const { role, line } of blocks) {
    if (!ROLES.includes(role)) throw new LessonFault(line - 1, `"${role}" is none of ${ROLES.join(', ')}.`)
    if (role !== 'map' && line < headings[0]!.line) throw new LessonFault(line - 1, `A ${role} belongs in a task.`)
  }

  const map = readMap(only(blocks, 'xml map', first))
  const tasks: Task[] = []
  headings.forEach((heading, i) => {
    const inTask = ({ line }: { line: number }): boolean =>
      line > heading.line && line < (headings[i + 1]?.line ?? Infinity)
    tasks.push(readTask(heading, rest.filter(inTask), blocks.filter(inTask), tasks.at(-1)?.solution.after ?? map))
  })
  return { title: first.title, text: first.text, view, targets, map, tasks }
}

function dataOf(block: Omit<DataBlock, 'role'>): Data {
  if (block.text.length > MAX_YAML_CHARACTERS)
    throw new LessonFault(block.line, `The limit for a block of YAML is ${MAX_YAML_CHARACTERS} characters.`)
  return new Data(block)
}

function readFront(data: Data, choices: ViewChoices): Pick<Lesson, 'view' | 'targets'> {
  const known = z.literal(LESSON_VERSION, `this Lanewright reads lessons of version ${LESSON_VERSION}`)
  data.read(z.object({ version: known }, 'Write "version: 1" here'))
  const {
    version: _,
    targets,
    ...view
  } = data.read(
    z.strictObject({
      version: known,
      top: z.boolean().default(false),
      overlays: z.array(z.enum(choices.overlays)).default([]),
      colours: z.enum(choices.colours).default('realistic'),
      tab: z.enum(choices.tabs).default('problems'),
      targets: z.array(z.enum(TARGET_NAMES)).default([]),
    }),
  )
  return { view, targets }
}

function only(blocks: DataBlock[], info: string, owner: Part): DataBlock {
  const [block, second] = blocks.filter(({ role }) => info.endsWith(` ${role}`))
  if (!block) throw new LessonFault(owner.line, `"${owner.title}" needs a block that starts with \`\`\`${info}.`)
  if (second) throw new LessonFault(second.line - 1, `"${owner.title}" has a ${second.role} already.`)
  return block
}

function readMap({ text, line }: DataBlock): MapDocument {
  const fault = syntaxFault(text)
  if (fault) {
    const breaks = text.slice(0, fault.offset).split('\n').length - 1
    throw new LessonFault(line + breaks, `The map is not well-formed. ${fault.message}`)
  }
  const map = parseDocument(text)
  if (!blocksNamed(map, 'header').length) throw new LessonFault(line, 'The map needs <OpenDRIVE> with a <header>.')
  return map
}

function readTask(heading: Part, subsections: Part[], blocks: DataBlock[], before: MapDocument): Task {
  const subsection = (name: string): string =>
    subsections.flatMap(({ title, text }) => (title.toLowerCase() === name ? [text] : [])).join('\n\n')
  const conditions = readConditions(dataOf(only(blocks, 'yaml check', heading)))
  if (!subsection('hint')) throw new LessonFault(heading.line, `"${heading.title}" needs some words under "### Hint".`)
  const data = dataOf(only(blocks, 'yaml solution', heading))
  const actions = data.read(listOf(z.looseObject({ action: z.string() }), '- action: set-attributes'))
  try {
    const solution = { text: subsection('solution'), actions, before, after: applyActions(before, actions) }
    return { title: heading.title, text: heading.text, hint: subsection('hint'), conditions, solution }
  } catch (error) {
    throw error instanceof ActionRefusal ? data.fault([error.index], error.message) : error
  }
}

function readConditions(data: Data): Condition[] {
  const kinds = Object.keys(CONDITIONS)
  const item = z.looseObject({}, 'Write a condition such as "has: <road/>"')
  return data.read(listOf(item, '- has: <road/>')).map((each, i) => {
    const kind = kinds.find((name) => name in each)
    if (!kind) throw data.fault([i], `A condition is one of ${kinds.join(', ')}.`)
    return data.read(CONDITIONS[kind]!, [i])
  })
}

function listOf<T>(item: z.ZodType<T>, example: string): z.ZodType<T[]> {
  const wanted = `Write a list here, with items such as "${example}"`
  return z.array(item, wanted).min(1, wanted).max(MAX_ITEMS, `The limit is ${MAX_ITEMS} items`)
}
