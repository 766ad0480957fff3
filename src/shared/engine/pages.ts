// A city has thousands of findings, and merely visiting each takes longer than checking an edit. So they are held in
// pages, of which an edit replaces few, and each view remembers what it has worked out for a page.
import type { Finding } from '../finding'
import { Chapters } from './chapters'

export type Page = readonly Finding[]

/** The findings of each block, in the file's order. */
export class Pages extends Chapters<Page, Page> {
  private of(key: number): Page {
    return this.values.get(key) ?? []
  }

  set(key: number, findings: Page): void {
    if (findings.length) this.values.set(key, findings)
    else if (!this.values.delete(key)) return
    this.outdate(key)
  }

  /** A page with the same findings as last time is the same object. */
  all(): Page[] {
    for (const chapter of this.list) {
      if (!chapter.stale) continue
      const { digest: before } = chapter
      const page: Finding[] = []
      for (const key of chapter.keys) for (const finding of this.of(key)) page.push(finding)
      if (page.length !== before?.length || page.some((finding, i) => finding !== before[i])) chapter.digest = page
      chapter.stale = false
    }
    return this.list.map(({ digest }) => digest!)
  }
}
