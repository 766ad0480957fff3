// What the rest of the map says, for those who rewrite one block of it.
import type { Edit } from '../../actions/edit'
import { walk } from '../../actions/tree'
import { parseBlock } from '../../document/block'
import { blocksById, blocksNamed, type MapDocument } from '../../document/document'
import { ENDS } from '../../model/end'
import { roadById, roadOf } from '../../model/lookup'
import { meetsJunction } from '../../model/road'
import { mentioning } from '../../network/mentions'
import { OWNED, referencesIn } from '../../network/references'
import { element, type XmlNode } from '../../xml/node'
import { digestOf } from './format'

/** Spares reading the roads on which nothing stands. */
const HAS_OWNED = new RegExp(String.raw`[<:](${OWNED.join('|')})\s`)

export class Surroundings {
  private owned?: Set<string>
  private readonly frames = new Map<string, string>()

  constructor(private readonly edit: Edit) {}

  /** Before any block was rewritten. */
  get doc(): MapDocument {
    return this.edit.doc
  }

  /** Whether an element of this name has the id. */
  has(name: string, id: string): boolean {
    if (!OWNED.includes(name)) return blocksById(this.edit.doc, name, id).length > 0
    if (!this.owned) {
      const owned = (this.owned = new Set<string>())
      for (const block of blocksNamed(this.edit.doc, 'road')) {
        const root = HAS_OWNED.test(block.text) && parseBlock(block).root
        if (root) walk(root, (node) => OWNED.includes(node.name) && owned.add(`${node.name} ${node.attrs.id}`))
      }
    }
    return this.owned.has(`${name} ${id}`)
  }

  /** Whether any road leads into the junction. */
  isEntered(junction: string): boolean {
    const roads = mentioning(this.edit.doc, [junction]).flatMap((block) => roadOf(block) ?? [])
    return roads.some((road) => ENDS.some((end) => meetsJunction(road, end, junction)))
  }

  /**
   * A digest of what kept elements depend on: the road on which they are placed, if any, and the roads, signals and
   * objects that they name. Edits do not reach into user data, so once a road is cut, turned round or given other
   * lanes, they would land wrongly.
   */
  contextOf(road: string | undefined, nodes: XmlNode[]): string | undefined {
    const named = referencesIn(element('', {}, nodes)).flatMap(({ kind, id }) =>
      kind === 'road' ? this.frameOf(id) : OWNED.includes(kind) ? String(this.has(kind, id)) : [],
    )
    const parts = road === undefined ? named : [this.frameOf(road), ...named]
    return parts.length ? digestOf(parts.join('|')) : undefined
  }

  private frameOf(id: string): string {
    if (!this.frames.has(id)) {
      const road = roadById(this.edit.doc, id)
      // Converting must leave it the same, and takes out empty segments and rounds stations up to 0.
      const sections = road?.sections.map(({ s, left, right }) => [
        Math.max(0, s).toFixed(3),
        left.length,
        right.length,
      ])
      const heading = road?.geometries.find(({ length }) => length > 0)?.hdg
      this.frames.set(id, [road?.length.toFixed(3), heading?.toFixed(3), sections].join())
    }
    return this.frames.get(id)!
  }
}
