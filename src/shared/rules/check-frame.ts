import type { MapDocument } from '../document/document'
import { frameOf } from '../document/frame'
import type { Finding } from '../finding'
import { syntaxFinding } from './frame/xml-syntax'
import type { CheckOptions } from './rule'

/** The findings about the root, the header's revision and what lies between the top-level elements. */
export function checkFrame(doc: MapDocument, _options: CheckOptions): Finding[] {
  const { fault } = frameOf(doc)
  return fault ? [syntaxFinding(fault.message, fault.place)] : []
}
