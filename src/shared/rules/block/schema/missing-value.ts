import { attributesOf, elementAt, type AttributeSpec } from '../../../catalogue'
import type { XmlNode } from '../../../xml/node'
import { trailAt } from '../../../xml/path'
import { andMore } from '../../words'
import type { BlockRule, Problem } from '../rule'
import { fix, type Subject } from '../subject'
import { inferValue } from './infer'
import { misnamed } from './misnamed'
import { groupsOf, isStructural, SCHEMA } from './violations'

/** Values that are 0 far more often than not. */
const USUALLY_ZERO = /^([b-d]|sOffset|zOffset|[acd]U|[a-d]V)$/

export const missingValue: BlockRule = {
  name: 'missing-value',
  title: 'Missing value',
  help: 'An attribute that the revision requires is absent, or one without which the road cannot be placed. It is a warning where readers have a default for it.',
  severity: 'error',
  asam: [SCHEMA],
  check(subject, report) {
    const groups = groupsOf(subject, ['missing-attribute'], ({ node }) => node.name === 'geometry' && node.start)
    for (const { first, nodes, asam } of groups) {
      const { spec, node } = first
      if (isMisspelt(subject, node, spec.name) || isEmptyLink(node)) continue
      const needed =
        isStructural(first) ||
        spec.type === 'number' ||
        spec.type === 'integer' ||
        spec.name === 'id' ||
        !!spec.refersTo
      report({
        ...problem(subject, nodes, spec),
        asam,
        severity: needed && spec.default === undefined ? 'error' : 'warning',
      })
    }
    // Up to 1.4 the schemas require nothing, but a road still cannot do without these.
    const unreported = new Map<string, { name: string; nodes: XmlNode[] }>()
    for (const { kind, node, name } of subject.road?.flaws ?? []) {
      if (kind !== 'missing-attribute' || isMisspelt(subject, node, name)) continue
      const key = `${node.name} ${name} ${node.name === 'geometry' && node.start}`
      if (!unreported.get(key)?.nodes.push(node)) unreported.set(key, { name, nodes: [node] })
    }
    for (const { name, nodes } of unreported.values()) {
      const path = trailAt(subject.root, nodes[0]!.start).map((each) => each.name)
      const element = elementAt(path)
      const spec = element && attributesOf(element, subject.revision).find((each) => each.name === name)
      if (spec && !spec.required && !path.includes('center')) report({ ...problem(subject, nodes, spec), asam: [] })
    }
    for (const { first, nodes, asam } of groupsOf(subject, ['missing-attribute'])) {
      if (!isEmptyLink(first.node) || !['elementId', 'id'].includes(first.name)) continue
      report({
        message: `${subject.describe(first.node)} names nothing. Where there is no neighbour, leave the link out.${andMore(nodes.length)}`,
        node: first.node,
        severity: 'warning',
        asam,
        fixes: [fix('Remove the empty link', true, subject.remove(...nodes.filter(isEmptyLink)))],
      })
    }
  },
}

function isEmptyLink({ name, attrs }: XmlNode): boolean {
  return (name === 'predecessor' || name === 'successor') && !Object.keys(attrs).length
}

function isMisspelt(subject: Subject, node: XmlNode, name: string): boolean {
  return misnamed(subject).attributes.get(node)?.includes(name) ?? false
}

function problem(subject: Subject, nodes: XmlNode[], { name, default: usual }: AttributeSpec): Problem {
  const node = nodes[0]!
  const inferred = inferValue(subject, node, name)
  const value = inferred ?? usual ?? (USUALLY_ZERO.test(name) ? 0 : name === 'junction' ? -1 : undefined)
  const safe = inferred !== undefined && (name === 's' || node === subject.root)
  const set = subject.setEach(nodes.map((each) => [each, { [name]: value }]))
  const guesses =
    value === undefined && name === 'hdg' ? [fix('Set hdg="0", due east', false, subject.set(node, { hdg: 0 }))] : []
  return {
    message: `${subject.describe(node)} has no ${name}.${value === undefined ? '' : ` Did you mean ${name}="${value}"?`}${andMore(nodes.length)}`,
    node,
    fixes: value === undefined ? guesses : [fix(`Set ${name}="${value}"`, safe, set)],
  }
}
