// What the page's address can ask for, such as `?map=examples/hillside.xodr`.
import { attempt } from '../../shared/host/common'
import type { Workbench } from '../editor/workbench'
import { followLessonLink, reopenLesson } from '../features/lessons/open'
import { lessonBeforeReload } from '../features/lessons/reload'
import { siteFile } from '../host/site-file'

/** By parameter. A new kind of link is one more line. */
const LINKS: Record<string, (workbench: Workbench, value: string) => Promise<void>> = {
  map: async (workbench, path) => workbench.open(await attempt(() => siteFile(path))),
  lesson: followLessonLink,
}

export async function followLinks(workbench: Workbench): Promise<void> {
  // The learner may have gone on from where the address led.
  const lesson = lessonBeforeReload()
  if (lesson) return reopenLesson(workbench, lesson)
  const parameters = new URLSearchParams(location.search)
  for (const [name, follow] of Object.entries(LINKS)) {
    const value = parameters.get(name)
    if (value) await follow(workbench, value)
  }
}
