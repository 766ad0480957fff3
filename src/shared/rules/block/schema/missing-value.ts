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

/** Without these an element has no place, no identity or no value. */
const PLACING = /^(id|[stuvxya-d]|sOffset|zOffset|max|inner|outer)$/

interface Lack {
  specs: AttributeSpec[]
  needed: boolean
  /** The revision's schema demands one of them. */
  refused: boolean
}

export const missingValue: BlockRule = {
  name: 'missing-value',
  title: 'Missing value',
  help: 'An attribute that the revision requires is absent, or one without which the road cannot be placed. It is a warning where readers have a default for it, or do without.',
  severity: 'error',
  asam: [SCHEMA],
  needs: 'faults',
  check(subject, report) {
    const groups = new Map<string, { lack: Lack; nodes: XmlNode[] }>()
    for (const [node, lack] of lacks(subject)) {
      const key = `${node.name === 'geometry' ? node.start : node.name} ${isEmptyLink(node)} ${lack.specs.map(({ name }) => name)}`
      if (!groups.get(key)?.nodes.push(node)) groups.set(key, { lack, nodes: [node] })
    }
    for (const { lack, nodes } of groups.values()) {
      const problem = isEmptyLink(nodes[0]!) ? emptyLink(subject, nodes) : absent(subject, nodes, lack)
      report({ ...problem, asam: lack.refused ? [SCHEMA] : [] })
    }
  },
}

function lacks(subject: Subject): Map<XmlNode, Lack> {
  const found = new Map<XmlNode, Lack>()
  const note = (node: XmlNode, spec: AttributeSpec, needed: boolean): void => {
    if (misnamed(subject).attributes.get(node)?.includes(spec.name)) return
    const lack = found.get(node) ?? found.set(node, { specs: [], needed: false, refused: false }).get(node)!
    lack.specs.push(spec)
    lack.needed ||= needed && spec.default === undefined
    lack.refused ||= spec.required
  }
  for (const { first, nodes } of groupsOf(subject, ['missing-attribute'])) {
    const { name, refersTo } = first.spec
    const needed = isStructural(first) || (PLACING.test(name) && first.spec.type !== 'enum') || !!refersTo
    for (const node of nodes) note(node, first.spec, needed)
  }
  // Up to 1.4 the schemas require nothing, but a road still cannot do without these.
  for (const { kind, node, name } of subject.road?.flaws ?? []) {
    if (kind !== 'missing-attribute') continue
    const path = trailAt(subject.root, node.start).map((each) => each.name)
    const element = elementAt(path)
    const spec = element && attributesOf(element, subject.revision).find((each) => each.name === name)
    if (spec && !spec.required) note(node, spec, !path.includes('center'))
  }
  return found
}

function isEmptyLink({ name, attrs }: XmlNode): boolean {
  return (name === 'predecessor' || name === 'successor') && !Object.keys(attrs).length
}

function emptyLink(subject: Subject, nodes: XmlNode[]): Problem {
  return {
    message: `${subject.describe(nodes[0]!)} names nothing. Where there is no neighbour, leave the link out.${andMore(nodes.length)}`,
    node: nodes[0]!,
    severity: 'warning',
    fixes: [fix('Remove the empty link', true, subject.remove(...nodes))],
  }
}

function absent(subject: Subject, nodes: XmlNode[], { specs, needed }: Lack): Problem {
  const node = nodes[0]!
  const guesses = specs.flatMap(({ name, default: usual }) => {
    const inferred = inferValue(subject, node, name)
    const value =
      inferred ?? usual ?? (USUALLY_ZERO.test(name) || name === 'hdg' ? 0 : name === 'junction' ? -1 : undefined)
    return value === undefined
      ? []
      : { name, value, sure: inferred !== undefined && (name === 's' || node === subject.root) }
  })
  const spelt = guesses.map(({ name, value }) => `${name}="${value}"`).join(' ')
  const values = Object.fromEntries(guesses.map(({ name, value }) => [name, value]))
  const names = specs
    .map(({ name }) => name)
    .join(', ')
    .replace(/, (\w+)$/, ' or $1')
  const safe = guesses.length === specs.length && guesses.every(({ sure }) => sure)
  return {
    message: `${subject.describe(node)} has no ${names}.${guesses.length === specs.length ? ` Did you mean ${spelt}?` : ''}${andMore(nodes.length)}`,
    node,
    severity: needed ? 'error' : 'warning',
    fixes: guesses.length ? [fix(`Set ${spelt}`, safe, subject.setEach(nodes.map((each) => [each, values])))] : [],
  }
}
