import type { Finding } from '../finding'
import { pushTo } from '../lists'
import { memoised } from '../memo'

const byKey = memoised((findings: readonly Finding[]) => {
  const index = new Map<number, Finding[]>()
  for (const finding of findings) {
    const { place, related = place } = finding
    pushTo(index, place.key, finding)
    if (related.key !== place.key) pushTo(index, related.key, finding)
  }
  return index
})

/** The findings that lie in a block or point to it, in their order. The first look-up in a list indexes that list. */
export function findingsAbout(findings: readonly Finding[], key: number): readonly Finding[] {
  return byKey(findings).get(key) ?? []
}
