// What the page's address can ask for, such as `?map=examples/hillside.xodr`.
import { attempt } from '../../shared/host/common'
import { siteFile } from '../host/site-file'
import { followLessonLink } from '../lessons/open'
import { open } from './files'

/** By parameter. A new kind of link is one more line. */
const LINKS: Record<string, (value: string) => Promise<void>> = {
  map: async (path) => open(await attempt(() => siteFile(path))),
  lesson: followLessonLink,
}

export async function followLinks(): Promise<void> {
  const parameters = new URLSearchParams(location.search)
  for (const [name, follow] of Object.entries(LINKS)) {
    const value = parameters.get(name)
    if (value) await follow(value)
  }
}
