// Automatic closing of tags and quotes, and removal of the second end tag when the user then types one too.
import { LINE_BREAK } from '../document/block'
import type { MapDocument } from '../document/document'
import { caretOf, type LineColumn, type TextRange } from '../document/lines'
import { contextAt } from './cursor-context'

/** The end tag to add after the ">" that was just typed, if its element lacks one. */
export function endTagAfter(doc: MapDocument, cursor: LineColumn): string | undefined {
  const context = contextAt(doc, cursor)
  if (context?.kind !== 'content') return undefined
  const { parent, name, openEnd, closeStart } = context.node
  return parent && name && openEnd === context.offset && closeStart === undefined
    ? `</${context.node.writtenName}>`
    : undefined
}

/** Whether a quote typed here would start an attribute's value. */
export function opensValue(doc: MapDocument, cursor: LineColumn): boolean {
  const context = contextAt(doc, cursor)
  return (
    context?.kind === 'attribute' && /=\s*$/.test(context.node.block.text.slice(context.node.start, context.offset))
  )
}

interface Doubled {
  remove: TextRange
  /** How far the cursor goes from there, to stand after the tag that stays. */
  skip: number
}

/** Where an end tag has just been finished in front of the same one, which is then left with nothing to end. */
export function doubledEndTag(doc: MapDocument, cursor: LineColumn): Doubled | undefined {
  const inTag = contextAt(doc, { ...cursor, column: cursor.column - 1 })
  if (inTag?.kind !== 'end-tag') return undefined
  const { name, writtenName, parent, closeStart, end, block } = inTag.node
  if (closeStart === undefined || end !== inTag.offset + 1 || parent?.name === name) return undefined
  // After a top-level element, the white space and the second tag are blocks of their own.
  const { position, offset } = caretOf(doc, cursor)
  const ahead = doc.blocks.slice(position, position + 2).map(({ text }) => text)
  const [next, space] = /^(\s*)<\/[^<>]*>/.exec(ahead.join('').slice(offset)) ?? []
  const tag = `</${writtenName}>`
  if (next !== space + tag) return undefined

  const lines = space!.split(LINE_BREAK)
  const lead = block.text.slice(block.text.lastIndexOf('>', closeStart) + 1, closeStart)
  const indent = lines.at(-1)!.length
  const line = cursor.line + lines.length - 1
  // Of two that each start a line, the second stays, since it is indented as its start tag is.
  if (lines.length > 1 && /[\r\n][ \t]*$/.test(lead))
    return { remove: { start: { ...cursor, column: 1 }, end: { line, column: 1 } }, skip: indent + tag.length }
  const column = (lines.length > 1 ? 1 : cursor.column) + indent + tag.length
  return { remove: { start: cursor, end: { line, column } }, skip: 0 }
}
