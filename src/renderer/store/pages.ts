// A city has thousands of findings, and merely visiting each takes longer than checking an edit. So they are held in
// pages, of which an edit replaces few, and each view remembers what it has worked out for a page.
import type { Finding } from '../../shared/finding'
import { memoised } from '../../shared/memo'

export type Page = readonly Finding[]

const PAGE_SIZE = 128

/** Cuts findings into pages, and uses again each page of `before` that is still among them. */
export function paginate(findings: readonly Finding[], before: readonly Page[]): Page[] {
  const byFirst = new Map(before.map((page) => [page[0], page]))
  const pages: Page[] = []
  let fresh: Finding[] = []
  for (let at = 0; at < findings.length;) {
    const old = byFirst.get(findings[at])
    if (old?.every((finding, i) => finding === findings[at + i])) {
      pages.push(old)
      at += old.length
      fresh = []
    } else {
      if (fresh.length % PAGE_SIZE === 0) pages.push((fresh = []))
      fresh.push(findings[at++]!)
    }
  }
  return pages
}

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
