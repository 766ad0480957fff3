import type { Block } from '../../document/block'
import { replaceBlockText } from '../../document/splice'
import { Refusal } from '../../refusal'
import type { Span } from '../../xml/tag'
import { defineAction } from '../action'

const COMMENT_OR_DECLARATION = /<!--[^]*?(?:-->|$)|<\?xml\s[^<>]*\?>(?:\r\n?|\n)?/g

/** The declaration with its line break, where something stands before it in the file's first block. */
export function lateDeclarationIn({ name, text }: Block): Span | undefined {
  if (name) return undefined
  for (const { 0: found, index: start } of text.matchAll(COMMENT_OR_DECLARATION))
    if (found[1] === '?') return start ? { start, end: start + found.length } : undefined
  return undefined
}

export const moveDeclaration = defineAction({
  name: 'move-declaration',
  help: 'Moves the XML declaration to the very start of the file.',
  parameters: {},
  run(edit) {
    const [first] = edit.doc.blocks
    const span = lateDeclarationIn(first!)
    if (!span) throw new Refusal('Nothing stands before an XML declaration.')
    const { text } = first!
    edit.doc = replaceBlockText(
      edit.doc,
      0,
      text.slice(span.start, span.end) + text.slice(0, span.start).trimStart() + text.slice(span.end),
    )
  },
})
