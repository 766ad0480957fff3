// Which lesson this tab is in. It stands in the tab's history entry, which a reload keeps and a new address does not.

export interface LessonSource {
  /** What the learner's progress is stored under. */
  name: string
  fileName: string
  /** Markdown, since a file that was picked or dropped cannot be read again. */
  source: string
}

export function noteLesson(lesson: LessonSource | undefined): void {
  history.replaceState({ lesson }, '')
}

export function lessonBeforeReload(): LessonSource | undefined {
  return (history.state as { lesson?: LessonSource } | null)?.lesson
}
