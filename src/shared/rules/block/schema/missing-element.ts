import type { ActionCall, Fix } from '../../../finding'
import type { XmlNode } from '../../../xml/node'
import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { fix, type Subject } from '../subject'
import { misnamed } from './misnamed'
import { groupsOf, SCHEMA } from './violations'

const STARTERS = new Map([
  ['width', { title: 'Give it a width of 3.5 m', xml: '<width sOffset="0" a="3.5" b="0" c="0" d="0"/>' }],
  ['line', { title: 'Make it a line', xml: '<line/>' }],
  ['center', { title: 'Add a centre lane', xml: '<center><lane id="0" type="none"/></center>' }],
])

export const missingElement: BlockRule = {
  name: 'missing-element',
  title: 'Missing element',
  help: 'An element lacks a child that it must have. It is an error where a road is left without a reference line, lanes or a width.',
  severity: 'error',
  asam: [SCHEMA],
  needs: 'faults',
  check(subject, report) {
    const reported = new Set<XmlNode>()
    const say = (nodes: XmlNode[], names: string[], lack: string, asam: string[]): void => {
      const own = nodes.filter((node) => !isMisspelt(subject, node, names))
      const [node] = own
      if (!node) return
      const severity = subject.isFlawed(node) || names[0] === 'center' ? 'error' : 'warning'
      const message = `${subject.describe(node)} has ${lack}.${andMore(own.length)}`
      report({ message, node, severity, asam, variant: names[0], fixes: additions(subject, own, names[0]!) })
    }
    for (const { first, nodes, asam } of groupsOf(subject, ['missing-element'], ({ names }) => names)) {
      const { count, min, node } = first
      const names = node.name === 'geometry' ? first.names.slice(0, 5) : first.names
      for (const each of nodes) reported.add(each)
      const listed =
        node.name === 'geometry' ? 'shape, such as <line> or <arc>' : names.map((name) => `<${name}>`).join(' or ')
      say(nodes, names, count ? `only ${count} ${listed} of at least ${min}` : `no ${listed}`, asam)
    }
    for (const { kind, node, name } of subject.road?.flaws ?? [])
      if (kind === 'missing-element' && !reported.has(node)) say([node], [name], `no <${name}>`, [])
  },
}

function isMisspelt(subject: Subject, node: XmlNode, names: string[]): boolean {
  const meant = misnamed(subject).children.get(node)
  return (
    !!meant && (node.name === 'geometry' || meant.some((name) => names.includes(name === 'border' ? 'width' : name)))
  )
}

function additions(subject: Subject, nodes: XmlNode[], name: string): Fix[] {
  const starter = STARTERS.get(name)
  if (!starter || (name === 'line' && nodes[0]!.name !== 'geometry')) return []
  const calls = nodes.map((node): ActionCall => ({
    action: 'add-element',
    in: subject.ref,
    path: subject.path(node),
    xml: starter.xml,
  }))
  return [fix(starter.title, false, ...calls)]
}
