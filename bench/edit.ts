// The core's share of one edit to a city, on one thread: from the action or the key to new meshes and findings.
import { readFileSync } from 'node:fs'
import { applyActions } from '../src/shared/actions/apply'
import { blocksNamed, positionOfKey, type MapDocument } from '../src/shared/document/document'
import { openMap } from '../src/shared/document/file'
import { lineColumnOf } from '../src/shared/document/lines'
import { applyTyping } from '../src/shared/document/typing'
import { Engine } from '../src/shared/engine/engine'
import { inlinePool } from '../src/shared/engine/pool'
import { DEFAULT_TOLERANCE } from '../src/shared/mesh/block-mesh'
import { city, type CitySize } from './support/city'
import { ms, percentile, type Row } from './support/measure'

const RUNS = 100
const OPTIONS = { check: {}, tolerance: DEFAULT_TOLERANCE }

type Step = (doc: MapDocument, run: number) => MapDocument

/** Types a character after `mark` in the road, and on the next run takes it back. */
function typing(start: MapDocument, key: number, mark: string, character: string): Step {
  const position = positionOfKey(start, key)
  const offset = start.blocks[position]!.text.indexOf(mark) + mark.length
  const at = lineColumnOf(start, { position, offset })
  const after = { ...at, column: at.column + 1 }
  return (doc, run) =>
    applyTyping(doc, [{ range: { start: at, end: run % 2 ? after : at }, text: run % 2 ? '' : character }])
}

function stepsIn(doc: MapDocument): Record<string, Step> {
  const streets = blocksNamed(doc, 'road').filter(({ text }) => text.includes('junction="-1"'))
  const { key, id } = streets[streets.length >> 1]!
  const width = { action: 'set-width-point', road: id, section: 0, lane: -1, s: 20 }
  return {
    'A key in a number': typing(doc, key, '<width sOffset="0" a="3.2', '5'),
    'A key that breaks or mends the XML': typing(doc, key, '<lanes>', '<'),
    'A key in a link': typing(doc, key, 'elementId="', '9'),
    "A key in a road's id": typing(doc, key, ' id="', '9'),
    'A drag step': (now, run) => applyActions(now, [{ ...width, width: 3 + run / 1000 }]),
  }
}

async function timesIn(roads: CitySize): Promise<Map<string, number[]>> {
  let { doc } = openMap(readFileSync(city(roads)))
  const engine = new Engine(inlinePool)
  await engine.update(doc, OPTIONS)
  const found = new Map<string, number[]>()
  for (const [name, step] of Object.entries(stepsIn(doc))) {
    const times: number[] = []
    for (let run = 0; run < 2 * RUNS; run++) {
      const start = performance.now()
      await engine.update((doc = step(doc, run)), OPTIONS)
      times.push(performance.now() - start)
    }
    found.set(name, times.slice(RUNS))
  }
  return found
}

export default async function run(): Promise<Row[]> {
  // The larger first, so that the smaller is not slowed by code that is still cold.
  const [large, small] = [await timesIn(10_000), await timesIn(1_000)]
  const spelt = (times: number[]): string => `${ms(percentile(times, 0.5))} and ${ms(percentile(times, 0.95))}`
  return Array.from(large, ([name, times]) => ({
    measure: `${name}, 10,000 roads: median and 95th percentile`,
    value: spelt(times),
    baseline: `${spelt(small.get(name)!)} at 1,000 roads`,
  }))
}
