import { parseDocument, type MapDocument } from '../../src/shared/document/document'
import { parseBlock } from '../../src/shared/document/block'
import { summarise } from '../../src/shared/network/summary'

/** A document, and the place of the "¦" in its text. */
export function marked(text: string) {
  if (!text.includes('¦')) throw new Error('The text has no ¦')
  const lines = text.slice(0, text.indexOf('¦')).split('\n')
  return [parseDocument(text.replace('¦', '')), { line: lines.length, column: lines.at(-1)!.length + 1 }] as const
}

export function summariesOf(doc: MapDocument) {
  const summaries = doc.blocks.flatMap((block) => {
    const root = block.name && parseBlock(block).root
    return (root && summarise(block.key, root)) || []
  })
  return new Map(summaries.map((summary) => [summary.key, summary]))
}
