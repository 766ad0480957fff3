import { convert } from '../../src/shared/convert/convert'
import { parseBlock } from '../../src/shared/document/block'
import { parseDocument, revisionOf, textOf } from '../../src/shared/document/document'
import { inlinePool } from '../../src/shared/engine/pool'
import { validate } from '../../src/shared/rules/schema/validate'

/** A map's text in a revision. `live` is that text on one line, without what is kept in user data. */
export async function converted(text: string, revision: number) {
  const conversion = await convert(parseDocument(text), inlinePool, { revision })
  const result = textOf(conversion.doc)
  const live = result.replace(/<userData code="lanewright:kept"[^]*?<\/userData>/g, '').replace(/>\s+</g, '><')
  return { ...conversion, text: result, live }
}

/** What the catalogue objects to in the map's own revision. */
export function violationsIn(text: string) {
  const doc = parseDocument(text)
  return doc.blocks
    .flatMap((block) => (block.name ? validate(parseBlock(block).root!, revisionOf(doc)) : []))
    .map((each) => `${each.kind} ${each.path.join('/')} ${'name' in each ? each.name : ''}`)
}
