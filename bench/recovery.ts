// What keeping a recovery copy of a 100 MB map costs the window's thread. The store only encodes, as sending does.
import { parseDocument, textOf } from '../src/shared/document/document'
import { UTF_8 } from '../src/shared/document/encoding'
import { CopyWriter } from '../src/shared/document/recovery'
import { replaceBlockText } from '../src/shared/document/splice'
import type { CopyStore } from '../src/shared/host'
import { ms, percentile, timings, type Row } from './support/measure'

export default async function recovery(): Promise<Row[]> {
  const roads = Array.from({ length: 50_000 }, (_, id) => `<road id="${id}">${'<a b="0.5"/>\n'.repeat(152)}</road>\n`)
  let doc = parseDocument(`<OpenDRIVE>${roads.join('')}</OpenDRIVE>`)
  const steps: number[] = []
  let [since, bytes] = [performance.now(), 0]
  const store: CopyStore = {
    list: async () => [],
    read: async () => '',
    keep: async (_id, parts) => parts,
    async write(...args) {
      bytes += new TextEncoder().encode(JSON.stringify(args)).length
      steps.push(-since + (since = performance.now()))
    },
  }
  const writer = new CopyWriter(store, 'bench')
  const write = async (): Promise<number> => {
    const start = performance.now()
    await writer.write({ name: 'city.xodr', time: 0, encoding: UTF_8, doc })
    return performance.now() - start
  }
  await write()
  const firstStep = percentile(steps, 0.95)

  const updates: number[] = []
  for (let edit = 0; edit < 20; edit++) {
    const position = 1 + 4000 * edit
    doc = replaceBlockText(doc, position, doc.blocks[position]!.text.replace('0.5', '0.6'))
    bytes = 0
    updates.push(await write())
  }
  const whole = `${ms(
    percentile(
      timings(2, () => new TextEncoder().encode(textOf(doc))),
      0,
    ),
  )} to join and encode the map`
  return [
    { measure: 'One step of the first copy, 95th percentile', value: ms(firstStep), baseline: whole },
    { measure: 'Update after an edit, median', value: ms(percentile(updates, 0.5)), baseline: whole },
    { measure: 'Written for an edit', value: `${(bytes / 1e6).toFixed(1)} MB`, baseline: '100 MB' },
  ]
}
