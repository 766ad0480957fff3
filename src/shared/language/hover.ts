import { attributesOf, REVISIONS, type AttributeSpec } from '../catalogue'
import { revisionOf, type MapDocument } from '../document/document'
import type { LineColumn, TextRange } from '../document/lines'
import { readElement, readValue } from './read-aloud'
import { attributeSpec, lookUp, rangeOf, spotAt } from './spot'

/** All of it is plain text. */
export interface Hover {
  range: TextRange
  title: string
  /** Unit, default, revisions and so on. */
  facts: string[]
  help: string
  /** This very value, in words. */
  reading: string | undefined
}

const MOST_VALUES = 8

export function hoverAt(doc: MapDocument, cursor: LineColumn): Hover | undefined {
  const spot = spotAt(doc, cursor)
  const revision = revisionOf(doc)
  const known = spot && spot.kind !== 'content' ? lookUp(spot.node, revision) : undefined
  if (!spot || !known) return undefined
  const { node, attribute } = spot
  const range = rangeOf(doc, node.block, spot.span)
  const only = (revisions: readonly number[]): string[] =>
    revisions.includes(revision)
      ? []
      : [`only in OpenDRIVE ${[...new Set([revisions[0], revisions.at(-1)])].map((each) => `1.${each}`).join(' to ')}`]

  if (spot.kind === 'name' || spot.kind === 'end-tag') {
    const { name, help, revisions, deprecatedSince = Infinity } = known.spec
    const facts = [
      ...only(revisions),
      ...(deprecatedSince <= revision ? [`deprecated since 1.${deprecatedSince}`] : []),
    ]
    return { range, title: `<${name}>`, facts, help, reading: readElement(node) }
  }
  const inRevision = (each: number): AttributeSpec | undefined =>
    attributesOf(known.spec, each).find(({ name }) => name === attribute)
  const revisions = REVISIONS.filter(inRevision)
  if (!attribute || !revisions.length) return undefined
  const spec = attributeSpec(node, attribute, revision) ?? inRevision(revisions.at(-1)!)!
  const facts = [...factsOf(spec), ...only(revisions)]
  return { range, title: attribute, facts, help: spec.help, reading: readValue(doc, node, attribute) }
}

export function factsOf({ unit, values, required, default: otherwise, deprecated }: AttributeSpec): string[] {
  return [
    unit && `in ${unit}`,
    values && values.length <= MOST_VALUES && values.join(' | '),
    required && 'required',
    otherwise !== undefined && `default ${otherwise}`,
    deprecated && 'deprecated',
  ].filter((fact): fact is string => !!fact)
}
