import { textOf, type MapDocument } from '../../shared/document/document'
import type { Lesson } from '../../shared/lessons/lesson'
import { settings } from '../store/settings'

/** Storage has room for a few million characters in all. */
const LONGEST_KEPT = 100_000

/** The names of the lessons whose tasks have all held at once. */
export const useProgress = settings('lessons', { finished: [] as string[] })

export function markFinished(name: string): void {
  if (!useProgress.getState().finished.includes(name))
    useProgress.setState(({ finished }) => ({ finished: [...finished, name] }))
}

/** The learner's map of one lesson, between runs. */
export interface KeptWork {
  text: string | undefined
  /** Returns whether it is kept. */
  keep(doc: MapDocument): boolean
}

export function keptWork(name: string, { map }: Lesson): KeptWork {
  const start = textOf(map)
  const store = settings(`lesson.${name}`, { start: '', text: '' })
  const stored = store.getState()
  return {
    // Work on an earlier edition of the lesson may not fit its tasks.
    text: stored.start === start && stored.text !== start ? stored.text : undefined,
    keep(doc) {
      if (doc.blocks.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_KEPT) return false
      try {
        store.setState({ start, text: textOf(doc) })
        return true
      } catch {
        // The storage is full.
        return false
      }
    },
  }
}
