// Findings for people: the place, the message, the line with the fault underlined, and what can be done.
import { styleText } from 'node:util'
import type { MapDocument } from '../../../shared/document/document'
import { caretOf, type TextRange } from '../../../shared/document/lines'
import type { Severity } from '../../../shared/finding'
import { counted } from '../../../shared/rules/words'
import { printable } from '../terminal'
import type { FileReport, Located } from './report'

const COLOURS = { error: 'red', warning: 'yellow', info: 'blue' } as const
/** Characters shown on each side of where a mark starts. A whole map can be one line. */
const CONTEXT = 70

function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text
}

function codeFrame(doc: MapDocument, { start, end }: TextRange, severity: Severity): string[] {
  const { position, offset } = caretOf(doc, start)
  const { text } = doc.blocks[position]!
  const earlier =
    (doc.blocks[position - 1]?.text.slice(-CONTEXT) ?? '') + text.slice(Math.max(0, offset - CONTEXT), offset)
  const lead = earlier.slice(Math.max(0, earlier.length - Math.min(CONTEXT, start.column - 1)))
  const before = (start.column - 1 > lead.length ? '…' : '') + printable(lead.trimStart())
  const [rest = ''] = text.slice(offset, offset + CONTEXT + 1).split(/[\r\n]/)
  const after = rest.slice(0, CONTEXT)
  const marked = printable(end.line === start.line ? after.slice(0, end.column - start.column) : after)
  const gutter = String(start.line).padStart(5)
  return [
    `${paint('dim', `${gutter} |`)} ${before}${printable(after)}${rest.length > CONTEXT ? '…' : ''}`,
    `${paint('dim', `${' '.repeat(gutter.length)} |`)} ${' '.repeat(before.length)}${paint(COLOURS[severity], '^'.repeat(marked.length || 1))}`,
  ]
}

export function findingText(
  { path, doc }: FileReport,
  { rule, severity, message, range, related, fixes }: Located,
): string {
  const where = ({ start }: TextRange): string => printable(doc ? `${path}:${start.line}:${start.column}` : path)
  return [
    `${paint('bold', where(range))}: ${paint(COLOURS[severity], severity)}: ${printable(message)} ${paint('dim', `[${rule}]`)}`,
    ...(doc ? codeFrame(doc, range, severity) : []),
    ...(related ? [`      see ${where(related)}`] : []),
    ...fixes.map(({ title, safe }) => `      ${safe ? 'safe fix' : 'fix'}: ${printable(title)}`),
    '',
  ].join('\n')
}

export type Tally = Record<Severity | 'safe' | 'files', number>

export function summaryText({ error, warning, info, safe, files }: Tally, showsInfo: boolean): string {
  const found =
    error + warning ? `${counted(error, 'error')} and ${counted(warning, 'warning')}` : 'No errors or warnings'
  return [
    `${found} in ${counted(files, 'file')}.`,
    ...(info ? [showsInfo ? `${info} as info.` : `--info shows ${counted(info, 'milder finding')}.`] : []),
    ...(safe ? [`"lanewright fix" repairs ${safe}.`] : []),
  ].join(' ')
}
