// Looking findings up in their pages, without visiting each.
import type { Page } from '../../shared/engine/pages'
import type { Finding } from '../../shared/finding'
import { memoised } from '../../shared/memo'

const keysIn = memoised((page: Page) => new Set(page.flatMap(({ place, related = place }) => [place.key, related.key])))

/** The findings that lie in a block or point to it, in their order. */
export function findingsAbout(pages: readonly Page[], key: number): Finding[] {
  return pages
    .filter((page) => keysIn(page).has(key))
    .flatMap((page) => page.filter(({ place, related }) => place.key === key || related?.key === key))
}

export function findingsIn(pages: readonly Page[], key: number): Finding[] {
  return findingsAbout(pages, key).filter(({ place }) => place.key === key)
}
