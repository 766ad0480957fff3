import { attributesOf, childrenOf, type ChildSpec } from '../catalogue'
import { revisionOf, type MapDocument } from '../document/document'
import type { LineColumn, TextRange } from '../document/lines'
import { kindNamedBy } from '../network/references'
import { escapeAttribute } from '../xml/escape'
import { prefixAt } from '../xml/prefix'
import { attributeSpec, contextAt, lookUp, rangeOf, type CursorContext } from './cursor-context'
import { factsOf } from './hover'
import { idChoices, type Summaries } from './id-choices'
import { elementSnippet } from './snippets'
import type { TolerantNode } from './tolerant-tree'

export interface Completion {
  kind: 'element' | 'attribute' | 'value' | 'id'
  label: string
  detail?: string
  help?: string
  /** In snippet syntax for elements and attributes, and as it stands for values and ids. */
  insert: string
  deprecated?: boolean
  /** Inserting it leaves the cursor in a value that has completions of its own. */
  continues?: boolean
}

export interface Completions {
  /** What a choice replaces. */
  range: TextRange
  /** The likeliest first. */
  items: Completion[]
  /** There are too many ids to list, so these are the likeliest that contain what is typed. */
  partial?: boolean
}

/** `unasked` says that a typed space or quote triggered this, which offers nothing in an element's content. */
export function completionsAt(
  doc: MapDocument,
  cursor: LineColumn,
  summaries: Summaries,
  unasked: boolean = false,
): Completions | undefined {
  const context = contextAt(doc, cursor)
  if (!context || (unasked && context.kind === 'content')) return undefined
  const found =
    context.kind === 'value' ? values(doc, context, summaries) : { items: COMPLETERS[context.kind](doc, context) }
  return { range: rangeOf(doc, context.node.block, context.span), ...found }
}

const COMPLETERS = { content: elements, name: elements, attribute: attributes, 'end-tag': endTag }

function elements(doc: MapDocument, { kind, node, offset, span }: CursorContext): Completion[] {
  const revision = revisionOf(doc)
  const parent = kind === 'name' ? node.parent! : node
  const entry = lookUp(parent, revision)
  if (!entry || (kind === 'content' && entry.spec.text(revision))) return []
  // In a tag that has more than a name, only the name is replaced.
  const bare =
    kind === 'content' || (node.form === 'unfinished' && !node.block.text.slice(span.end, node.openEnd).trim())
  const point = { doc, parent, offset }
  const prefix = (kind === 'name' && prefixAt(node.block.text, node.start)) || prefixAt(node.block.text)
  const prefixed = (snippet: string): string => snippet.replace(/<\/?(?=\w)/g, `$&${prefix}`)
  const typed = kind === 'name' ? span.start - node.start : 0
  return fitting(childrenOf(entry.spec, revision, entry.variant), siblingsAround(doc, parent, node, offset)).flatMap(
    ({ name, element }) => {
      const { help, deprecatedSince = Infinity } = element
      const item = (label: string, shape?: string): Completion => {
        const insert = bare ? prefixed(elementSnippet(point, element, shape)).slice(typed) : name
        return { kind: 'element', label, help, insert, deprecated: deprecatedSince <= revision }
      }
      if (name !== 'geometry' || !bare) return item(name)
      return ['line', 'arc', 'spiral'].map((shape) => item(`${name} ${shape}`, shape))
    },
  )
}

interface Siblings {
  before: string[]
  after: string[]
}

function siblingsAround(doc: MapDocument, parent: TolerantNode, node: TolerantNode, offset: number): Siblings {
  const names = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name)
  if (!parent.parent) {
    const position = doc.blocks.indexOf(node.block)
    // At the top level, an element may stand once or any number of times, so one name for each run of like elements is enough.
    const runs = (start: number, end?: number): string[] => {
      const found: string[] = []
      for (const { name } of doc.blocks.slice(start, end))
        if (name && name !== found[found.length - 1]) found.push(name)
      return found
    }
    return { before: runs(0, position), after: runs(position + 1) }
  }
  const others = parent.children.filter((each) => each !== node)
  return {
    before: names(others.filter(({ start }) => start < offset)),
    after: names(others.filter(({ start }) => start >= offset)),
  }
}

/** The children that the parent may still take. Those that the schema's order allows at this place come first. */
function fitting(offered: ChildSpec[], { before, after }: Siblings): ChildSpec[] {
  const counts = new Map<string, number>()
  for (const name of [...before, ...after]) counts.set(name, (counts.get(name) ?? 0) + 1)
  const ranks = (names: string[]): number[] =>
    offered.filter(({ name }) => names.includes(name)).map(({ rank }) => rank)
  const [low, high] = [Math.max(...ranks(before)), Math.min(...ranks(after))]
  const misplaced = ({ name, rank }: ChildSpec): number =>
    Number(rank < low || rank > high) + 2 * Number(/^(userData|include|dataQuality)$/.test(name))
  return offered
    .filter(({ name, max, rivals }) => (counts.get(name) ?? 0) < max && !rivals?.some((rival) => counts.has(rival)))
    .sort((a, b) => misplaced(a) - misplaced(b))
}

function attributes(doc: MapDocument, { node, span, attribute }: CursorContext): Completion[] {
  const revision = revisionOf(doc)
  const entry = lookUp(node, revision)
  const { text } = node.block
  if (!entry || !/\s/.test(text[span.start - 1]!)) return []
  const touched = span.end > span.start && attribute
  const hasValue = !!touched && /^\s*=/.test(text.slice(span.end, node.openEnd))
  return attributesOf(entry.spec, revision, entry.variant)
    .filter(({ name }) => node.attrs[name] === undefined || (hasValue && name === touched))
    .sort((a, b) => Number(b.required) - Number(a.required))
    .map((spec) => ({
      kind: 'attribute',
      label: spec.name,
      detail: factsOf({ ...spec, values: undefined }).join(', '),
      help: spec.help,
      insert: hasValue ? spec.name : `${spec.name}="$1"`,
      deprecated: spec.deprecated,
      continues: !hasValue && !!(spec.values ?? spec.refersTo),
    }))
}

function values(
  doc: MapDocument,
  { node, span, offset, attribute }: CursorContext,
  summaries: Summaries,
): Omit<Completions, 'range'> {
  const spec = attributeSpec(node, attribute!, revisionOf(doc))
  if (!spec) return { items: [] }
  const { text } = node.block
  const quote = text[span.start - 1]!
  const written = (value: string): string => escapeAttribute(value, quote) + (text[span.end] === quote ? '' : quote)
  const kind = kindNamedBy(node, spec)
  if (kind) {
    const { choices, partial } = idChoices(doc, summaries, node, attribute!, kind, text.slice(span.start, offset))
    return { items: choices.map(({ id, detail }) => ({ kind: 'id', label: id, detail, insert: written(id) })), partial }
  }
  return {
    items: (spec.values ?? []).map((value) => ({
      kind: 'value',
      label: value,
      detail: value === spec.default ? 'default' : undefined,
      insert: written(value),
      deprecated: spec.deprecatedValues?.includes(value),
    })),
  }
}

function endTag(_: MapDocument, { node, span }: CursorContext): Completion[] {
  const finished = node.block.text[span.end] === '>'
  return [{ kind: 'element', label: node.writtenName, insert: finished ? node.writtenName : `${node.writtenName}>` }]
}
