import { attributesOf, REVISIONS, valueProblem, type AttributeSpec } from '../../catalogue'
import type { XmlNode } from '../../xml/node'
import type { Grammar } from './grammar'
import { standsFor, stranger } from './strangers'
import type { Fault, Report } from './violation'

const ABOUT_NAMESPACES = /^xmlns:|:(schemaLocation|noNamespaceSchemaLocation)$/
/** A schema takes these for doubles, but they are no use as a measure. */
const NOT_FINITE = /^\s*(-?INF|NaN)\s*$/
/** A longer piece of a string may be a view that keeps the whole file alive. */
const LONGEST_COPY = 12

function schemaAccepts(spec: AttributeSpec, value: string): boolean {
  if (spec.lax) return true
  if (spec.type !== 'number' || spec.format || !NOT_FINITE.test(value)) return false
  return spec.max === undefined && (value.trim() === 'INF' || (spec.min ?? spec.above) === undefined)
}

function badValue(node: XmlNode, grammar: Grammar, spec: AttributeSpec, value: string, problem: string): Fault {
  const { name } = spec
  const revisions = REVISIONS.filter((revision) =>
    attributesOf(grammar.element, revision).some((each) => each.name === name && each.values?.includes(value)),
  )
  return {
    kind: 'bad-value',
    node,
    name,
    value,
    problem,
    spec,
    revisions,
    ...(schemaAccepts(spec, value) && { beyondSchema: true }),
  }
}

function checkNames(node: XmlNode, grammar: Grammar, report: Report): void {
  let absent = grammar.required.filter((spec) => node.attrs[spec.name] === undefined)
  for (const [name, value] of Object.entries(node.attrs)) {
    if (value === undefined || grammar.attributes.has(name)) continue
    if (ABOUT_NAMESPACES.test(name) || (name === 'xmlns' && value === '')) continue
    const fault = stranger(
      'attribute',
      node,
      name,
      grammar,
      absent.map((spec) => spec.name),
    )
    absent = absent.filter((spec) => !standsFor(fault, spec.name))
    report(fault)
  }
  for (const spec of absent) report({ kind: 'missing-attribute', node, name: spec.name, spec })
}

export function checkAttributes(node: XmlNode, grammar: Grammar, report: Report): void {
  let required = 0
  let strangers = false
  for (const name in node.attrs) {
    const value = node.attrs[name]
    if (value === undefined) continue
    const known = grammar.attributes.get(name)
    if (!known) {
      strangers = true
      continue
    }
    if (known.required) required++
    if (value === known.passed) continue
    const problem = valueProblem(known.spec, value)
    if (problem) report(badValue(node, grammar, known.spec, value, problem))
    else if (value.length <= LONGEST_COPY) known.passed = value
  }
  if (strangers || required < grammar.required.length) checkNames(node, grammar, report)
}

export function checkText(node: XmlNode, { text: spec }: Grammar, report: Report): void {
  if (!spec) {
    if (node.text) report({ kind: 'unexpected-text', node, text: node.text })
    return
  }
  const value = node.text ?? ''
  const problem = valueProblem(spec, value)
  if (problem) report({ kind: 'bad-value', node, value, problem, spec, revisions: [] })
}
