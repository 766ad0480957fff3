import type { Span } from '../xml/tag'
import type { Block } from './block'

const COMMENT_OR_DECLARATION = /<!--[^]*?(?:-->|$)|<\?xml\s[^<>]*\?>(?:\r\n?|\n)?/g

/** The declaration with its line break, where something stands before it in the file's first block. */
export function lateDeclarationIn({ name, text }: Block): Span | undefined {
  if (name) return undefined
  for (const { 0: found, index: start } of text.matchAll(COMMENT_OR_DECLARATION))
    if (found[1] === '?') return start ? { start, end: start + found.length } : undefined
  return undefined
}
