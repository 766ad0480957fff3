import { structuredPatch } from 'diff'
import { changesBetween, endOf, type BlockRun } from './change-set'
import type { MapDocument } from './document'
import { MAX_EDIT_LENGTH } from './hunks'

const CONTEXT = 2

/** The hunks of a diff that `patch` applies. Only the lines around changed blocks are compared. */
export function unifiedDiff(before: MapDocument, after: MapDocument): string[] {
  const [old, now] = [new Lines(before), new Lines(after)]
  const stretches: { old: [number, number]; now: [number, number] }[] = []
  for (const run of changesBetween(before, after).replacements) {
    const next = { old: old.around(run.before), now: now.around(run.after) }
    const last = stretches.at(-1)
    if (last && next.old[0] < last.old[1]) [last.old[1], last.now[1]] = [next.old[1], next.now[1]]
    else stretches.push(next)
  }
  return stretches.flatMap((stretch) => {
    const [a, b] = [old.lines.slice(...stretch.old), now.lines.slice(...stretch.now)]
    const patch = structuredPatch('', '', a.join(''), b.join(''), '', '', {
      context: CONTEXT,
      maxEditLength: MAX_EDIT_LENGTH,
    })
    const lines = patch ? [] : [...marked('-', a), ...marked('+', b)]
    const hunks = patch?.hunks ?? [{ oldStart: 1, oldLines: a.length, newStart: 1, newLines: b.length, lines }]
    return hunks.flatMap((hunk) => [
      `@@ -${stretch.old[0] + hunk.oldStart},${hunk.oldLines} +${stretch.now[0] + hunk.newStart},${hunk.newLines} @@`,
      ...hunk.lines,
    ])
  })
}

function marked(sign: string, lines: string[]): string[] {
  return lines.flatMap((line) =>
    line.endsWith('\n') ? [sign + line.slice(0, -1)] : [sign + line, '\\ No newline at end of file'],
  )
}

class Lines {
  readonly lines: string[]
  /** The line, from 0, on which each block starts, and that on which the last ends. */
  private readonly starts = [0]

  constructor({ blocks }: MapDocument) {
    this.lines = blocks
      .map(({ text }) => text)
      .join('')
      .split(/(?<=\n)/)
    for (const { text } of blocks) this.starts.push(this.starts.at(-1)! + text.split('\n').length - 1)
  }

  around(run: BlockRun): [number, number] {
    return [Math.max(0, this.starts[run.start]! - CONTEXT), this.starts[endOf(run)]! + CONTEXT + 1]
  }
}
