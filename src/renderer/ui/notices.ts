import { create } from 'zustand'
import { Refusal } from '../../shared/refusal'

export interface Notice {
  kind: 'error' | 'refusal' | 'info'
  message: string
  /** Takes back what it tells of. */
  undo?(): void
  /** A reply that it waits for. */
  reply?: { label: string; run(): void }
}

const SHOWN_MS = 7000
/** Long enough to look at what happened, and then reach the button. */
const SHOWN_WITH_UNDO_MS = 20_000
const MAX_NOTICES = 4

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }))

/** An error, or one that waits for a reply, stays until it is dismissed; anything else goes by itself. */
export function notify(message: string, kind: Notice['kind'] = 'info'): void {
  show({ kind, message })
}

export function show(notice: Notice): void {
  const { kind, message, undo, reply } = notice
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((each) => each.message !== message), notice].slice(-MAX_NOTICES),
  }))
  if (kind !== 'error' && !reply) setTimeout(() => dismiss(notice), undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS)
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }))
}

/** What was said of one map is not true of the next. An error still waits to be read. */
export function dismissPassing(): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter(({ kind }) => kind === 'error') }))
}

/** Undefined if the work is refused, and then the user is told why. */
export function sayingRefusal<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    notify(error.message, 'refusal')
    return undefined
  }
}
