import type { Command } from '../../controls/command'
import type { Workbench } from '../../editor/workbench'
import { COURSE } from './course'
import { openBuiltIn, pickLessonFile } from './open'
import { progressSettings } from './progress'

export function chooseLesson(workbench: Workbench): void {
  const { finished } = progressSettings.getState()
  const choices = COURSE.map((entry, i) => ({
    label: `${i + 1}. ${entry.title}`,
    exact: String(i + 1),
    hint: finished.includes(entry.name) ? 'finished' : undefined,
    choose: () => openBuiltIn(workbench, entry),
  }))
  workbench.services.popups.quickPick({ placeholder: 'Take a lesson', choices })
}

const shared = { menu: 'Help', group: 'learn' } as const

export const LESSON_COMMANDS: Command[] = [
  { ...shared, id: 'lessons', label: 'Lessons…', runInWindow: chooseLesson },
  { ...shared, id: 'open-lesson', label: 'Open Lesson…', runInWindow: pickLessonFile },
]
