import { revisionOf, type MapDocument } from '../document/document'
import type { Finding } from '../finding'
import { fileFinding } from './frame/finding'
import { FRAME_RULES } from './frame/list'
import type { CheckOptions } from './rule'

/** The findings about the root and what lies between the top-level elements. */
export function checkFrame(doc: MapDocument, { ignore, revision = revisionOf(doc) }: CheckOptions): Finding[] {
  return FRAME_RULES.filter(({ name }) => !ignore?.includes(name)).flatMap((rule) =>
    rule.check(doc, revision).map((problem) => fileFinding(rule, problem.message, problem.place, problem)),
  )
}
