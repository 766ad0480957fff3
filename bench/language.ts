// What the XML pane works out after one key, beside parsing the whole map once.
import { parseDocument } from '../src/shared/document/document'
import { lineColumnOf } from '../src/shared/document/lines'
import { applyTyping } from '../src/shared/document/typing'
import { completionsAt } from '../src/shared/language/complete'
import { foldsOf } from '../src/shared/language/folds'
import { hintsIn } from '../src/shared/language/hints'
import { hoverAt } from '../src/shared/language/hover'
import { parseElement } from '../src/shared/xml/parse'
import { lane, map, road, section } from '../test/support/tiny-map'
import { ms, percentile, timings, type Row } from './support/measure'

const roadOfSections = (id: number, count: number): string =>
  road(String(id), {
    at: [0, 30 * id],
    segments: [[count * 10, 0.0001]],
    sections: Array.from({ length: count }, (_, i) => section(10 * i, ...[2, 1, -1, -2].map((each) => lane(each)))),
  })

export default function run(): Row[] {
  const many = map(...Array.from({ length: 3000 }, (_, id) => roadOfSections(id, 9)))
  const maps = {
    'many roads': many,
    'one line': many.replace(/>\s+</g, '><'),
    'one road': map(roadOfSections(0, 2500)),
  }
  return Object.entries(maps).map(([name, text]) => {
    let doc = parseDocument(text)
    const position = doc.blocks.findLastIndex((block) => block.name === 'road')
    const { key, text: last } = doc.blocks[position]!
    const at = lineColumnOf(doc, { position, offset: last.lastIndexOf('driving') })
    const around = { start: lineColumnOf(doc, { position, offset: last.length - 4000 }), end: at }
    const docs = Array.from(
      { length: 20 },
      () => (doc = applyTyping(doc, [{ range: { start: at, end: at }, text: 'x' }])),
    )
    const seen = new Map([[key, undefined]])
    const times = timings(10, (i) => [
      completionsAt(docs[i]!, at, new Map()),
      hoverAt(docs[i]!, at),
      hintsIn(docs[i]!, around),
      foldsOf(docs[i]!, seen),
    ])
    const start = performance.now()
    parseElement(text)
    return {
      measure: `Completion, hover, hints and folds after a key: ${name}, ${(text.length / 1e6).toFixed(1)} MB`,
      value: ms(percentile(times, 0.5)),
      baseline: `${ms(performance.now() - start)} to parse the map`,
    }
  })
}
