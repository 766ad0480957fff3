import { structuredPatch } from 'diff'
import { changedRuns } from './difference'
import type { MapDocument } from './document'
import { lineColumnOf } from './lines'

export interface DiffLine {
  kind: 'same' | 'removed' | 'added'
  text: string
  /** Its line in the later text; for a removed one, the line that took its place. */
  line: number
}

export interface Hunk {
  /** The top-level element that it is in or starts with, such as "road 12". */
  heading: string
  lines: DiffLine[]
}

/** Past this many changed lines in one stretch, it is shown as wholly replaced, which bounds the time. */
export const MAX_EDIT_LENGTH = 2000
const KINDS = { ' ': 'same', '-': 'removed', '+': 'added' } as const

/** The changed lines between two documents. Blocks that both share are not read. */
export function hunksBetween(before: MapDocument, after: MapDocument, context: number = 1): Hunk[] {
  return changedRuns(before, after).flatMap((run) => {
    const [old, now] = [linesOf(before, run.before), linesOf(after, run.after)]
    const block = [...after.blocks.slice(...run.after), ...before.blocks.slice(...run.before)].find(({ name }) => name)
    const heading = block ? `${block.name} ${block.id ?? ''}`.trim() : 'between elements'
    const first = lineColumnOf(after, { position: Math.min(run.after[0], after.blocks.length - 1), offset: 0 }).line
    const patch = structuredPatch('', '', old, now, '', '', { context, maxEditLength: MAX_EDIT_LENGTH })
    const whole = { newStart: 1, lines: [...marked('-', old), ...marked('+', now)] }
    return (patch?.hunks ?? [whole]).map(({ newStart, lines }) => {
      let line = first + newStart - 1
      const numbered = lines.flatMap((text): DiffLine[] => {
        const kind = KINDS[text[0] as keyof typeof KINDS]
        return kind ? [{ kind, text: text.slice(1), line: kind === 'removed' ? line : line++ }] : []
      })
      return { heading, lines: numbered }
    })
  })
}

function marked(sign: string, text: string): string[] {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => sign + line)
}

/** A run's text, with the indentation of its first line. */
function linesOf({ blocks }: MapDocument, [start, end]: [number, number]): string {
  const gap = blocks[start - 1]
  const margin = gap?.breaks ? /^[ \t]*$/.exec(gap.text.slice(gap.text.length - gap.tail))?.[0] : ''
  const text = blocks.slice(start, end).map((block) => block.text)
  return `${margin ?? ''}${text.join('')}\n`.replace(/\r\n?/g, '\n')
}
