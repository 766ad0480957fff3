import { fragment } from 'xmlbuilder2'
import { escapeAttribute, escapeText, writable } from './escape'
import type { XmlNode } from './node'

/** How a file lays out its elements. A file on one line has an empty `newline` and `indent`. */
export interface Style {
  newline: string
  indent: string
  spaceBeforeSlash: boolean
}

type Builder = ReturnType<typeof fragment>

/** The text of a new element whose first line is already indented by `margin`. */
export function writeElement(node: XmlNode, style: Style, margin: string): string {
  const builder = fragment()
  build(builder, node)
  const text = builder.end({
    prettyPrint: style.newline !== '',
    indent: style.indent,
    spaceBeforeSlash: style.spaceBeforeSlash,
  })
  return text.replaceAll('\n', style.newline + margin)
}

// xmlbuilder2 lets anything that looks like a reference through, so "a&b;" must reach it escaped.
function build(parent: Builder, node: XmlNode): void {
  for (const comment of node.comments?.before ?? []) parent.com(onOwnLines(comment))
  const builder = parent.ele(node.name)
  for (const [name, value] of Object.entries(node.attrs)) {
    if (value !== undefined) builder.att(name, escapeAttribute(writable(value), '"'))
  }
  if (node.text) builder.txt(escapeText(writable(node.text)))
  for (const each of node.children) build(builder, each)
  for (const comment of node.comments?.last ?? []) builder.com(onOwnLines(comment))
}

/** Each line of a new element gets the file's line end and the element's margin. */
const onOwnLines = (comment: string): string => comment.replace(/(\r\n?|\n)[ \t]*/g, '\n ')
