import type { JSX } from 'react'
import type { DiffLine, Hunk } from '../../shared/document/hunks'
import './diff.css'

export interface DiffRow {
  kind: DiffLine['kind'] | 'heading'
  text: string
  line: number
  /** The stretch that differs from the line's counterpart. */
  changed?: [number, number]
}

/** Characters kept on each side of a change. Exporters write very long lines, and some write only one. */
const CONTEXT = 48
const LONGEST = 400
const SIGNS = { same: '', added: '+', removed: '−', heading: '' }

export function diffRows(hunks: Hunk[]): DiffRow[] {
  return hunks.flatMap(({ heading, lines }, i) => {
    const rows: DiffRow[] = lines.map((line) => ({ ...line, text: line.text.trimStart() }))
    const [removed, added] = [
      rows.filter(({ kind }) => kind === 'removed'),
      rows.filter(({ kind }) => kind === 'added'),
    ]
    if (removed.length === added.length) removed.forEach((row, k) => markChange(row, added[k]!))
    return hunks[i - 1]?.heading === heading
      ? rows
      : [{ kind: 'heading', text: heading, line: lines[0]?.line ?? 1 }, ...rows]
  })
}

/** From the first value that differs to the last. */
function markChange(a: DiffRow, b: DiffRow): void {
  const most = Math.min(a.text.length, b.text.length)
  let [head, tail] = [0, 0]
  while (head < most && a.text[head] === b.text[head]) head++
  while (head + tail < most && a.text.at(-1 - tail) === b.text.at(-1 - tail)) tail++
  while (head > 0 && /[\w.+-]/.test(a.text[head - 1]!)) head--
  while (tail > 0 && /[\w.+-]/.test(a.text.at(-tail)!)) tail--
  for (const row of [a, b]) row.changed = [head, row.text.length - tail]
}

export function DiffText({ row: { kind, text, line, changed } }: { row: DiffRow }): JSX.Element {
  if (kind === 'heading') return <span className="clip">{text}</span>
  const [start, end] = changed ?? [0, 0]
  return (
    <>
      <span className="diff-line">{line}</span>
      <span className="diff-sign">{SIGNS[kind]}</span>
      <span className="clip">
        {start > CONTEXT ? `…${text.slice(start - CONTEXT, start)}` : text.slice(0, start)}
        {changed && <mark>{text.slice(start, Math.min(end, start + LONGEST))}</mark>}
        {text.slice(end, end + LONGEST)}
      </span>
    </>
  )
}
