import type { monaco } from '../monaco'

export function disposing(...parts: monaco.IDisposable[]): () => void {
  return () => parts.forEach((part) => part.dispose())
}

/** Markdown that shows `text` as it stands, on one line. */
export function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&')
}
