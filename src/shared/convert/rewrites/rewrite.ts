import type { MapDocument } from '../../document/document'
import type { ActionCall } from '../../finding'
import type { XmlNode } from '../../xml/node'
import type { Rewriting, Terms } from '../kept/rewriting'

/** Changes an element and what is in it. At the top level, `parent` is the element itself. */
export type Visitor = (node: XmlNode, rewriting: Rewriting, parent: XmlNode) => void

/** One thing that revisions say differently. Either part may throw a `Refusal`. */
export interface Rewrite {
  /**
   * For what takes more than one block to say. They run first, in the map's own revision. Scenarios name lanes by id, so
   * those change only with `mayRenumber`.
   */
  actions?(doc: MapDocument, revision: number, mayRenumber: boolean): ActionCall[]
  /** By the name of the element that they are given. Junctions are visited first, and then the rest in the file's order. */
  visitors?(terms: Terms): Record<string, Visitor> | undefined
}
