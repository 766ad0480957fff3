import { fragment } from 'xmlbuilder2'
import { escapeAttribute, escapeText, writable } from './escape'
import type { XmlNode } from './node'
import { withPrefix } from './prefix'

/** How a file lays out its elements. A file on one line has an empty `newline` and `indent`. */
export interface Style {
  newline: string
  indent: string
  spaceBeforeSlash: boolean
  /** Of the names of its elements, such as "ns0:". */
  prefix?: string
}

export const ONE_LINE: Style = { newline: '', indent: '', spaceBeforeSlash: false }

/** Stands in for markup, which xmlbuilder2 would parse. No text that XML allows has this character. */
const STAND_IN = '\uffff'

type Builder = ReturnType<typeof fragment>

/** The text of a new element whose first line is already indented by `margin`. */
export function writeElement(node: XmlNode, style: Style, margin: string): string {
  const parts: string[] = []
  return writePlain(node, style, style.newline && style.newline + margin, parts)
    ? parts.join('')
    : writeAnyElement(node, style, margin)
}

/** Neither a prefix, nor a namespace, nor anything that must be vetted. */
const PLAIN_NAME = /^(?!xml)[a-z]\w*$/i
const PLAIN_VALUE = /^[ !#-%(-;=?-~]*$/

/**
 * Nearly every new element is tags and nothing else. xmlbuilder2 builds a DOM for them, which took a third of the time of a
 * large import. Gives false for any other element.
 */
function writePlain(node: XmlNode, style: Style, lineStart: string, parts: string[]): boolean {
  if (node.text || node.comments || style.prefix || !PLAIN_NAME.test(node.name)) return false
  let tag = `<${node.name}`
  for (const name in node.attrs) {
    const value = node.attrs[name]
    if (value === undefined) continue
    if (!PLAIN_NAME.test(name)) return false
    tag += ` ${name}="${PLAIN_VALUE.test(value) ? value : escapeAttribute(writable(value), '"')}"`
  }
  parts.push(tag, node.children.length ? '>' : style.spaceBeforeSlash ? ' />' : '/>')
  if (!node.children.length) return true
  const inner = lineStart && lineStart + style.indent
  for (const each of node.children) {
    parts.push(inner)
    if (!writePlain(each, style, inner, parts)) return false
  }
  parts.push(lineStart, `</${node.name}>`)
  return true
}

/** As `writeElement`, always by the general writer. */
export function writeAnyElement(node: XmlNode, style: Style, margin: string): string {
  const builder = fragment()
  const verbatim: string[] = []
  build(builder, node, style.prefix ?? '', verbatim)
  const text = builder.end({
    prettyPrint: style.newline !== '',
    indent: style.indent,
    spaceBeforeSlash: style.spaceBeforeSlash,
  })
  const laidOut = text.replaceAll('\n', style.newline + margin)
  return verbatim.length ? laidOut.replaceAll(STAND_IN, () => verbatim.shift()!) : laidOut
}

// xmlbuilder2 lets anything that looks like a reference through, so "a&b;" must reach it escaped.
function build(parent: Builder, node: XmlNode, prefix: string, verbatim: string[]): void {
  for (const comment of node.comments?.before ?? []) parent.com(onOwnLines(comment))
  const builder = parent.ele(withPrefix(node.name, prefix))
  for (const [name, value] of Object.entries(node.attrs)) {
    if (value !== undefined) builder.att(name, escapeAttribute(writable(value), '"'))
  }
  if (node.text && node.isMarkup) verbatim.push(node.text)
  if (node.text) builder.txt(node.isMarkup ? STAND_IN : escapeText(writable(node.text)))
  for (const each of node.children) build(builder, each, prefix, verbatim)
  for (const comment of node.comments?.last ?? []) builder.com(onOwnLines(comment))
}

/** Each line of a new element gets the file's line end and the element's margin. */
const onOwnLines = (comment: string): string => comment.replace(/(\r\n?|\n)[ \t]*/g, '\n ')
