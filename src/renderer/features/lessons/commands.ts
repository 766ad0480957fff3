import type { Command } from '../../controls/command'
import { quickPick } from '../../ui/quick-pick'
import { COURSE } from './course'
import { openBuiltIn, pickLessonFile } from './open'
import { useProgress } from './progress'

export function chooseLesson(): void {
  const { finished } = useProgress.getState()
  const choices = COURSE.map((entry, i) => ({
    label: `${i + 1}. ${entry.title}`,
    exact: String(i + 1),
    hint: finished.includes(entry.name) ? 'finished' : undefined,
    choose: () => openBuiltIn(entry),
  }))
  quickPick({ placeholder: 'Take a lesson', choices })
}

const shared = { menu: 'Help', group: 'learn', withoutMap: true } as const

export const LESSON_COMMANDS: Command[] = [
  { ...shared, id: 'lessons', label: 'Lessons…', run: chooseLesson },
  { ...shared, id: 'open-lesson', label: 'Open Lesson…', run: pickLessonFile },
]
