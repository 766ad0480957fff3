// What the page's address can ask for, such as `?map=examples/hillside.xodr`.
import { attempt } from '../../shared/host/common'
import { siteFile } from '../host/site-file'
import { followLessonLink, reopenLesson } from '../features/lessons/open'
import { lessonBeforeReload } from '../features/lessons/reload'
import { open } from '../editor/workbench'

/** By parameter. A new kind of link is one more line. */
const LINKS: Record<string, (value: string) => Promise<void>> = {
  map: async (path) => open(await attempt(() => siteFile(path))),
  lesson: followLessonLink,
}

export async function followLinks(): Promise<void> {
  // The learner may have gone on from where the address led.
  const lesson = lessonBeforeReload()
  if (lesson) return reopenLesson(lesson)
  const parameters = new URLSearchParams(location.search)
  for (const [name, follow] of Object.entries(LINKS)) {
    const value = parameters.get(name)
    if (value) await follow(value)
  }
}
