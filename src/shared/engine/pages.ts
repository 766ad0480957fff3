// A city has thousands of findings, and merely visiting each takes longer than checking an edit. So they are held in
// pages, of which an edit replaces few, and each view remembers what it has worked out for a page.
import type { Finding } from '../finding'

export type Page = readonly Finding[]

/** About one block in so many starts a page. That goes by its key, so other pages stay as blocks come and go. */
const BLOCKS_PER_PAGE = 127

interface Chapter {
  keys: number[]
  page: Page
  stale: boolean
}

/** The findings of each block, in the file's order. */
export class Pages {
  private readonly byKey = new Map<number, Page>()
  private chapters: Chapter[] = []
  private chapterOf = new Map<number, Chapter>()

  /** Those that are left out are forgotten. */
  order(keys: readonly number[]): void {
    const before = this.chapterOf
    this.chapters = []
    this.chapterOf = new Map()
    let chapter: Chapter | undefined
    for (const key of keys) {
      if (!chapter || key % BLOCKS_PER_PAGE === 0 || chapter.keys.length > 4 * BLOCKS_PER_PAGE)
        this.chapters.push((chapter = { keys: [], page: before.get(key)?.page ?? [], stale: true }))
      chapter.keys.push(key)
      this.chapterOf.set(key, chapter)
    }
    for (const key of this.byKey.keys()) if (!this.chapterOf.has(key)) this.byKey.delete(key)
  }

  of(key: number): Page {
    return this.byKey.get(key) ?? []
  }

  set(key: number, findings: Page): void {
    if (findings.length) this.byKey.set(key, findings)
    else if (!this.byKey.delete(key)) return
    this.chapterOf.get(key)!.stale = true
  }

  /** A page with the same findings as last time is the same object. */
  all(): Page[] {
    for (const chapter of this.chapters) {
      if (!chapter.stale) continue
      const page: Finding[] = []
      for (const key of chapter.keys) for (const finding of this.of(key)) page.push(finding)
      if (page.length !== chapter.page.length || page.some((finding, i) => finding !== chapter.page[i]))
        chapter.page = page
      chapter.stale = false
    }
    return this.chapters.map(({ page }) => page)
  }
}
