import { attributesOf, REVISIONS, type AttributeSpec } from '../catalogue'
import { revisionOf, type MapDocument } from '../document/document'
import type { LineColumn, TextRange } from '../document/lines'
import { describeElement, describeValue } from './describe'
import { attributeSpec, lookUp, rangeOf, contextAt } from './cursor-context'

/** All of it is plain text. */
export interface Hover {
  range: TextRange
  title: string
  /** Unit, default, revisions and so on. */
  facts: string[]
  help: string
  /** The element or value under the cursor, in words. */
  reading: string | undefined
}

const MOST_VALUES = 8

export function hoverAt(doc: MapDocument, cursor: LineColumn): Hover | undefined {
  const context = contextAt(doc, cursor)
  const revision = revisionOf(doc)
  const entry = context && context.kind !== 'content' ? lookUp(context.node, revision) : undefined
  if (!context || !entry) return undefined
  const { node, attribute } = context
  const range = rangeOf(doc, node.block, context.span)
  const only = (revisions: readonly number[]): string[] =>
    revisions.includes(revision)
      ? []
      : [`only in OpenDRIVE ${[...new Set([revisions[0], revisions.at(-1)])].map((each) => `1.${each}`).join(' to ')}`]

  if (context.kind === 'name' || context.kind === 'end-tag') {
    const { name, help, revisions, deprecatedSince = Infinity } = entry.spec
    const facts = [
      ...only(revisions),
      ...(deprecatedSince <= revision ? [`deprecated since 1.${deprecatedSince}`] : []),
    ]
    return { range, title: `<${name}>`, facts, help, reading: describeElement(node) }
  }
  const inRevision = (each: number): AttributeSpec | undefined =>
    attributesOf(entry.spec, each).find(({ name }) => name === attribute)
  const revisions = REVISIONS.filter(inRevision)
  if (!attribute || !revisions.length) return undefined
  const spec = attributeSpec(node, attribute, revision) ?? inRevision(revisions.at(-1)!)!
  const facts = [...factsOf(spec), ...only(revisions)]
  return { range, title: attribute, facts, help: spec.help, reading: describeValue(doc, node, attribute) }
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
