import { textOf, type MapDocument } from '../../../shared/document/document'
import type { Lesson } from '../../../shared/lessons/lesson'
import { settings, settingsAreKept } from '../../host/settings'

/** A browser's storage has room for a few million characters in all. */
const LONGEST_KEPT = 100_000

/** The names of the lessons whose tasks have all held at once. */
export const progressSettings = settings('lessons', { finished: [] as string[] }, { shared: true })

export function markFinished(name: string): void {
  if (!progressSettings.getState().finished.includes(name))
    progressSettings.setState(({ finished }) => ({ finished: [...finished, name] }))
}

/** The learner's map of one lesson, between runs. */
export interface KeptWork {
  text: string | undefined
  /** Returns whether it is kept. */
  keep(doc: MapDocument): boolean
}

export function keptWork(name: string, { map }: Lesson): KeptWork {
  const start = textOf(map)
  const store = settings(`lesson.${name}`, { start: '', text: '' }, { shared: true })
  const stored = store.getState()
  // Work on an earlier edition of the lesson may not fit its tasks.
  let ours = stored.start === start ? stored.text : start
  return {
    text: ours === start ? undefined : ours,
    keep(doc) {
      if (doc.blocks.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_KEPT) return false
      const text = textOf(doc)
      // Only an edit is stored, so that a window that was left open does not undo later work in another.
      if (text !== ours) store.setState({ start, text: (ours = text) })
      return text === start || (store.getState().text === text && settingsAreKept())
    },
  }
}
