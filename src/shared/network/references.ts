// Which attributes give out an id, and which name one. The catalogue says so for all who ask: rules, actions, the XML
// pane and comparisons.
import { allElements, attributesOf, REVISIONS, type AttributeSpec, type IdKind } from '../catalogue'
import type { XmlNode } from '../xml/node'

/** Lanes are left out, since a lane's id means something only within its section. */
export type Kind = Exclude<IdKind, 'lane'>

export interface Reference {
  node: XmlNode
  parent: XmlNode
  attribute: string
  kind: Kind
  id: string
}

/** The elements inside a road whose id is unique in the map. At the top level every id is. */
export const OWNED = ['signal', 'sign', 'object', 'tunnel', 'bridge', 'switch']

/** What kind of id an element inside a road gives out, if any. A sign on a board counts among the signals. */
export function ownedKind(name: string): string | undefined {
  return name === 'sign' ? 'signal' : OWNED.includes(name) ? name : undefined
}

const ELEMENT_TYPES = new Set(['road', 'junction', 'signal', 'object'])

/** What kind of thing an attribute of this element names, if any. For some, a sibling such as `elementType` decides. */
export function kindNamedBy(
  { attrs }: Pick<XmlNode, 'attrs'>,
  { refersTo, refersBy }: Pick<AttributeSpec, 'refersTo' | 'refersBy'>,
): IdKind | undefined {
  const stated = refersBy && attrs[refersBy]
  return stated && ELEMENT_TYPES.has(stated) ? (stated as IdKind) : refersTo
}

interface Referring {
  /** By the attribute's name alone, so that a vendor's element which uses that name is kept up too. */
  byAttribute: Map<string, AttributeSpec>
  /** By the name of an element whose `id` is not its own. */
  byElement: Map<string, AttributeSpec>
}

let referring: Referring | undefined

/** The attributes of any revision that name something other than a lane. */
export function referringAttributes(): Referring {
  if (referring) return referring
  const { byAttribute, byElement } = (referring = { byAttribute: new Map(), byElement: new Map() })
  for (const spec of allElements()) {
    for (const attribute of REVISIONS.flatMap((revision) => attributesOf(spec, revision))) {
      if (!attribute.refersTo || attribute.refersTo === 'lane') continue
      if (attribute.name === 'id') byElement.set(spec.name, attribute)
      // Of the several called `elementId`, that of a road's link is met first, and `elementType` makes it fit all.
      else if (!byAttribute.has(attribute.name)) byAttribute.set(attribute.name, attribute)
    }
  }
  return referring
}

/** Every reference in a top-level element, apart from those in user data. */
export function referencesIn(root: XmlNode): Reference[] {
  const { byAttribute, byElement } = referringAttributes()
  const found: Reference[] = []
  const visit = (node: XmlNode, parent: XmlNode): void => {
    for (const attribute in node.attrs) {
      // A `<controller>` in a junction names one, but at the top level its id is its own.
      const spec = attribute === 'id' && node !== root ? byElement.get(node.name) : byAttribute.get(attribute)
      const id = node.attrs[attribute]
      if (spec && id !== undefined) found.push({ node, parent, attribute, kind: kindNamedBy(node, spec) as Kind, id })
    }
    for (const each of node.children) if (each.name !== 'userData') visit(each, node)
  }
  visit(root, root)
  return found
}
