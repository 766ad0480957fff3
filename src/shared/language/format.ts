// One element to a line, in the file's own indentation and line ends. Only the white space between tags changes.
import { textOf, type MapDocument } from '../document/document'
import { fileLevelOf } from '../document/file-level'
import { caretOf, lineColumnOf, type LineColumn, type TextRange } from '../document/lines'
import { splice } from '../document/splice'
import { marginOf, newlineOf, styleOf } from '../document/style'
import { Refusal } from '../refusal'
import { syntaxFault } from '../xml/well-formed'

const MARKUP =
  /<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<\?[^]*?\?>|<!DOCTYPE[^<>[]*(?:\[[^]*?\]\s*)?>|<[^<>"']*(?:(?:"[^"]*"|'[^']*')[^<>"']*)*>/g

interface Gap {
  start: number
  end: number
  depth: number
}

/** Formats the whole map, or what lies in `range`. Refuses XML that is not well-formed. */
export function format(doc: MapDocument, range?: TextRange): MapDocument {
  refuseDamage(doc)
  const text = textOf(doc)
  const offsetOf = (point: LineColumn): number => {
    const { position, offset } = caretOf(doc, point)
    return doc.blocks.slice(0, position).reduce((sum, block) => sum + block.text.length, offset)
  }
  const [from, to] = range ? [offsetOf(range.start), offsetOf(range.end)] : [0, text.length]
  const first = Math.max(
    0,
    doc.blocks.findIndex(({ name }) => name),
  )
  const newline = newlineOf(doc) || /\r\n?|\n/.exec(text)?.[0] || '\n'
  const indent = marginOf(doc, first) || styleOf(doc, first).indent || '  '

  const parts: string[] = []
  let at = 0
  for (const { start, end, depth } of gapsIn(text)) {
    if (end < from || end >= to) continue
    const blankLine = /\n[^]*\n|\r[^]*\r/.test(text.slice(start, end))
    parts.push(text.slice(at, start), newline.repeat(blankLine ? 2 : 1), indent.repeat(depth))
    at = end
  }
  const formatted = parts.join('') + text.slice(at)
  const last = doc.blocks.length - 1
  if (formatted === text) return doc
  return splice(doc, { position: 0, offset: 0 }, { position: last, offset: doc.blocks[last]!.text.length }, formatted)
}

function refuseDamage(doc: MapDocument): void {
  doc.blocks.forEach((block, position) => {
    const fault = block.name && syntaxFault(block.text)
    if (!fault) return
    const { line } = lineColumnOf(doc, { position, offset: fault.offset })
    throw new Refusal(`Mend the XML in line ${line} first: ${fault.message}`)
  })
  const { fault } = fileLevelOf(doc)
  if (fault) throw new Refusal(`Mend the XML first: ${fault.message}`)
}

/** The places for a line break. An element that holds text, or user data, has none inside: there, space may matter. */
function gapsIn(text: string): Gap[] {
  const gaps: Gap[] = []
  const open: { firstGap: number; verbatim: boolean }[] = []
  let start = 0
  let justOpened = false
  for (const { 0: markup, index: end } of text.matchAll(MARKUP)) {
    const between = text.slice(start, end)
    const parent = open.at(-1)
    const closing = markup[1] === '/'
    if (parent && (/[^ \t\r\n]/.test(between) || markup.startsWith('<!['))) parent.verbatim = true
    const staysOnLine = !/[\r\n]/.test(between) && (markup.startsWith('<!--') || (closing && justOpened))
    if (start && !staysOnLine) gaps.push({ start, end, depth: open.length - Number(closing) })
    if (closing && open.pop()!.verbatim) gaps.length = parent!.firstGap
    justOpened = /^<[^/!?]/.test(markup) && !markup.endsWith('/>')
    if (justOpened) open.push({ firstGap: gaps.length, verbatim: /^<userData[\s>]/.test(markup) })
    start = end + markup.length
  }
  return gaps
}
