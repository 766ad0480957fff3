// Recording the safe fixes of a city in which every third road has a wrong length, and replaying them.
import { readFileSync } from 'node:fs'
import { applyActions, replayActions } from '../src/shared/actions/apply'
import { recordedCalls } from '../src/shared/actions/record'
import { parseDocument } from '../src/shared/document/document'
import { fixAll } from '../src/shared/engine/fix-all'
import { inlinePool } from '../src/shared/engine/pool'
import { city } from './support/city'
import { ms, type Row } from './support/measure'

function timed<T>(work: () => T): [T, string] {
  const start = performance.now()
  return [work(), ms(performance.now() - start)]
}

export default async function (): Promise<Row[]> {
  const rows: Row[] = []
  for (const size of [1_000, 10_000] as const) {
    let count = 0
    const text = readFileSync(city(size), 'utf8').replace(/(?<=<road [^>]*length=")/g, () => (count++ % 3 ? '' : '1'))
    const doc = parseDocument(text)
    const { actions, doc: fixed } = await fixAll(doc, inlinePool)
    const [, plain] = timed(() => applyActions(doc, actions))
    const [calls, recording] = timed(() => recordedCalls(doc, actions, fixed))
    const times = {
      Record: recording,
      Replay: timed(() => replayActions(doc, calls))[1],
      Skip: timed(() => replayActions(fixed, calls))[1],
    }
    for (const [verb, value] of Object.entries(times))
      rows.push({ measure: `${verb} ${calls.length} fixes, ${size} roads`, value, baseline: `${plain} to apply them` })
  }
  return rows
}
