// The catalogue over all revisions at once, since the two maps may be of different ones.
import { attributesOf, childrenOf, elementAt, REVISIONS, type AttributeSpec, type ElementSpec } from '../catalogue'

export interface Schema {
  attributes: ReadonlyMap<string, AttributeSpec>
  children: ReadonlyMap<string, Schema>
}

/** Of an element that the standard does not have. */
export const UNKNOWN: Schema = { attributes: new Map(), children: new Map() }

const schemas = new Map<ElementSpec, Schema>()

function schemaOf(spec: ElementSpec): Schema {
  const known = schemas.get(spec)
  if (known) return known
  const schema = { attributes: new Map<string, AttributeSpec>(), children: new Map<string, Schema>() }
  schemas.set(spec, schema)
  for (const revision of REVISIONS) {
    for (const attribute of attributesOf(spec, revision)) schema.attributes.set(attribute.name, attribute)
    for (const { name, element } of childrenOf(spec, revision)) schema.children.set(name, schemaOf(element))
  }
  return schema
}

/** Of the element at a path of names below the root. */
export function schemaAt(...names: string[]): Schema {
  return names.reduce(childSchema, schemaOf(elementAt([])!))
}

export function childSchema(parent: Schema, name: string): Schema {
  return parent.children.get(name) ?? UNKNOWN
}
