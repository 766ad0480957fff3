// Findings for people: the place, the message, the line with the fault underlined, and what can be done.
import { styleText } from 'node:util'
import type { MapDocument } from '../../../shared/document/document'
import { caretOf, type TextRange } from '../../../shared/document/lines'
import type { Severity } from '../../../shared/finding'
import type { CheckedFile, Located } from '../../../shared/report/checked-file'
import { counted } from '../../../shared/rules/words'
import { printable } from '../terminal'

const COLOURS = { error: 'red', warning: 'yellow', info: 'blue' } as const
/** Characters shown on each side of where a mark starts. A whole map can be one line. */
const CONTEXT = 70
const MOST_STALE = 10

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
  { path, doc }: CheckedFile,
  { rule, severity, message, range, related, fixes, was }: Located,
): string {
  const where = ({ start }: TextRange): string => printable(doc ? `${path}:${start.line}:${start.column}` : path)
  return [
    `${paint('bold', where(range))}: ${paint(COLOURS[severity], severity)}: ${printable(message)} ${paint('dim', `[${rule}]`)}`,
    ...(doc ? codeFrame(doc, range, severity) : []),
    ...(related ? [`      see ${where(related)}`] : []),
    ...(was ? [`      has grown since it was accepted as ${was.severity}: ${printable(was.message)}`] : []),
    ...fixes.map(({ title, safe }) => `      ${safe ? 'safe fix' : 'fix'}: ${printable(title)}`),
    '',
  ].join('\n')
}

/** The baseline's entries for a file that are no longer found. */
export function staleText({ path, baseline }: CheckedFile): string {
  const stale = baseline?.stale ?? []
  const lines = stale.slice(0, MOST_STALE).map(({ message, rule }) => `${message} [${rule}]`)
  if (stale.length > MOST_STALE) lines.push(`and ${stale.length - MOST_STALE} more`)
  return [`${path}: accepted, but no longer found:`, ...lines.map((line) => `      ${line}`), '']
    .map(printable)
    .join('\n')
}

export function staleNote(count: number): string {
  return `The baseline has ${count} stale ${count === 1 ? 'entry, which is' : 'entries, which are'} no longer found.`
}

export type Tally = Record<Severity | 'safe' | 'accepted' | 'stale' | 'files', number>

export function summaryText(tally: Tally, showsInfo: boolean, hasBaseline: boolean): string {
  const { error, warning, info, safe, accepted, stale, files } = tally
  const found =
    error + warning ? `${counted(error, 'error')} and ${counted(warning, 'warning')}` : 'No errors or warnings'
  return [
    `${found} in ${counted(files, 'file')}${hasBaseline ? `, besides ${accepted} accepted` : ''}.`,
    ...(info ? [showsInfo ? `${info} as info.` : `--info shows ${counted(info, 'milder finding')}.`] : []),
    ...(safe ? [`"lanewright fix" repairs ${safe}.`] : []),
    ...(stale ? [staleNote(stale)] : []),
  ].join(' ')
}
