import type { NamedBytes, Result } from '../../../shared/host'
import { attempt, withExtension } from '../../../shared/host/common'
import type { Lesson } from '../../../shared/lessons/lesson'
import { Refusal } from '../../../shared/refusal'
import { TABS } from '../../controls/layout'
import type { Workbench } from '../../editor/workbench'
import { siteFile } from '../../host/site-file'
import { COLOUR_MODES } from '../../viewport/colours/list'
import { OVERLAYS } from '../../viewport/overlays/list'
import { COURSE, type CourseEntry } from './course'
import type { LessonSource } from './reload'
import { startLesson } from './taking'

// Markdown and YAML are loaded only for those who take a lesson.
const reader = (): Promise<typeof import('../../../shared/lessons/read')> => import('../../../shared/lessons/read')
const ids = (list: { id: string }[]): string[] => list.map(({ id }) => id)

async function read(source: string): Promise<Lesson> {
  const choices = { overlays: ids(OVERLAYS), colours: ids(COLOUR_MODES), tabs: [...TABS] }
  return (await reader()).readLesson(source, choices)
}

export async function openBuiltIn(workbench: Workbench, { name, source }: CourseEntry): Promise<void> {
  await startLesson(workbench, { name, fileName: `${name}.xodr`, source }, await read(source))
}

export async function openLessonFile(workbench: Workbench, result: Result<NamedBytes>): Promise<void> {
  const file = workbench.services.notices.valueOrSay(result)
  if (!file) return
  try {
    const source = (await reader()).lessonText(file.bytes)
    const lesson = await read(source)
    const [name, fileName] = [`${file.name}: ${lesson.title}`, withExtension(file.name, 'xodr')]
    await startLesson(workbench, { name, fileName, source }, lesson)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    workbench.services.notices.say(`${file.name} cannot be opened as a lesson. ${error.message}`, 'error')
  }
}

export async function reopenLesson(workbench: Workbench, origin: LessonSource): Promise<void> {
  const entry = COURSE.find(({ name }) => name === origin.name)
  await (entry ? openBuiltIn(workbench, entry) : startLesson(workbench, origin, await read(origin.source)))
}

export async function pickLessonFile(workbench: Workbench): Promise<void> {
  await openLessonFile(
    workbench,
    await workbench.services.host.pickFile({ description: 'Lessons', extensions: ['md'] }),
  )
}

/** A built-in lesson's name, or a file of this site. */
export async function followLessonLink(workbench: Workbench, link: string): Promise<void> {
  const entry = COURSE.find(({ name }) => name === link)
  if (entry) await openBuiltIn(workbench, entry)
  else if (link.includes('.')) await openLessonFile(workbench, await attempt(() => siteFile(link)))
  else
    workbench.services.notices.say(
      `There is no lesson "${link}". Try ${COURSE.map(({ name }) => name).join(', ')}.`,
      'error',
    )
}
