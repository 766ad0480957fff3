// Comparing a city by meaning: after one edit, as the window does, and as whole commands.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { applyActions } from '../src/shared/actions/apply'
import { diff } from '../src/shared/diff/diff'
import { blocksNamed } from '../src/shared/document/document'
import { openMap } from '../src/shared/document/file'
import { city } from './support/city'
import { ms, percentile, timings, type Row } from './support/measure'

const CLI = resolve(import.meta.dirname, '../out/main/cli.js')

/** The quickest of three runs. */
function command(args: string[], input: string = ''): string {
  const times = [1, 2, 3].map(() => {
    const start = performance.now()
    const { status } = spawnSync(process.execPath, [CLI, ...args], { input, stdio: ['pipe', 'ignore', 'ignore'] })
    if (status !== 0 && status !== 1) throw new Error(`${args[0]} failed`)
    return performance.now() - start
  })
  return ms(Math.min(...times))
}

export default function run(): Row[] {
  const path = city(10_000)
  const { doc } = openMap(readFileSync(path))
  const streets = blocksNamed(doc, 'road').filter(({ text }) => text.includes('junction="-1"'))
  const widen = { action: 'widen-lane', road: streets[streets.length >> 1]!.id, section: 0, lane: -1, by: 0.25 }
  const edited = applyActions(doc, [widen])

  const folder = mkdtempSync(join(tmpdir(), 'lanewright-diff-'))
  const [broken, out] = [join(folder, 'broken.xodr'), join(folder, 'out.xodr')]
  let count = 0
  writeFileSync(
    broken,
    readFileSync(path, 'utf8').replace(/<successor id="[^>]*>/g, (link) => (count++ % 3 ? link : '')),
  )
  const edit = (calls: object[]): string => command(['edit', path, '--actions', '-', '-o', out], JSON.stringify(calls))
  const rows = [
    {
      measure: 'After one edit, median',
      value: ms(
        percentile(
          timings(50, () => diff(doc, edited)),
          0.5,
        ),
      ),
      baseline: '',
    },
    {
      measure: '`diff`, with every third lane link gone',
      value: command(['diff', path, broken]),
      baseline: `${command(['diff', path, path])} for equal files`,
    },
    { measure: '`edit` of one width, with its summary', value: edit([widen]), baseline: `${edit([])} for no action` },
  ]
  rmSync(folder, { recursive: true })
  return rows
}
