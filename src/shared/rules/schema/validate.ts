// Holds trees against the catalogue. Unique ids and references between elements are left to other rules.
import { elementAt, nearestRevision } from '../../catalogue'
import type { XmlNode } from '../../xml/node'
import { checkAssertions } from './assertions'
import { checkAttributes, checkText } from './attributes'
import { checkChildren } from './children'
import { grammarBelow, grammarOf, type Grammar } from './grammar'
import type { Report, Violation } from './violation'

export type { Violation } from './violation'

const roots: Grammar[] = []
const rootGrammar = (revision: number): Grammar =>
  (roots[revision] ??= grammarOf(elementAt([])!, nearestRevision(revision)))

function checkElement(node: XmlNode, grammar: Grammar, report: Report): void {
  checkAttributes(node, grammar, report)
  checkText(node, grammar, report)
  if (!grammar.open) checkChildren(node, grammar, report)
  checkAssertions(node, grammar, report)
}

/**
 * Checks one top-level element and all below it. What lies in an element that is not allowed is passed over,
 * and a top-level element that is not allowed is `validateRoot`'s to report.
 */
export function validate(node: XmlNode, revision: number): Violation[] {
  const violations: Violation[] = []
  const path: string[] = []
  const report: Report = (fault, ...below) => violations.push({ ...fault, path: [...path, ...below] })
  const visit = (each: XmlNode, parent: Grammar): void => {
    const grammar = grammarBelow(parent, each)
    if (!grammar) return
    path.push(each.name)
    checkElement(each, grammar, report)
    for (let i = 0; i < each.children.length; i++) visit(each.children[i]!, grammar)
    path.pop()
  }
  visit(node, rootGrammar(revision))
  return violations
}

/** Checks the root's attributes, and its children's order and number. Of the children it reads only the names. */
export function validateRoot(root: XmlNode, revision: number): Violation[] {
  const violations: Violation[] = []
  checkElement(root, rootGrammar(revision), (fault, ...path) => violations.push({ ...fault, path }))
  return violations
}
