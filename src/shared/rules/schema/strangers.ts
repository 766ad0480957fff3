// Why a name is not allowed where it stands.
import { attributesOf, childrenOf, REVISIONS } from '../../catalogue'
import type { XmlNode } from '../../xml/node'
import type { Grammar } from './grammar'
import type { Fault } from './violation'

/** Shorter names differ by one letter too easily: s and t, aU and bU. */
const SHORTEST_MISSPELLING = 3

function isSubsequence(short: string, long: string): boolean {
  let found = 0
  for (const letter of long) if (letter === short[found]) found++
  return found === short.length
}

/** Other case, letters added or dropped, letters swapped, or one letter wrong. */
function resembles(typed: string, proper: string): boolean {
  const [short = '', long = ''] = [typed.toLowerCase(), proper.toLowerCase()].sort((a, b) => a.length - b.length)
  if (short === long) return true
  if (short.length < SHORTEST_MISSPELLING) return false
  if (short.length < long.length) return isSubsequence(short, long)
  const sorted = (word: string): string => [...word].sort().join('')
  return sorted(short) === sorted(long) || [...short].filter((letter, index) => letter !== long[index]).length === 1
}

/** Explains a name that the grammar lacks. `absent` holds the required names that it may be a misspelling of. */
export function stranger(
  what: 'element' | 'attribute',
  node: XmlNode,
  name: string,
  grammar: Grammar,
  absent: string[],
): Fault {
  const { element, revision, variant } = grammar
  const listIn = what === 'element' ? childrenOf : attributesOf
  const revisions = REVISIONS.filter((each) => listIn(element, each).some((entry) => entry.name === name))
  if (variant && revisions.includes(revision)) return { kind: `${what}-not-for-type`, node, name, type: variant }
  if (revisions.length > 0) return { kind: `${what}-not-in-revision`, node, name, revisions }
  const allowed = listIn(element, revision, variant).map((entry) => entry.name)
  const meant = absent.find((proper) => resembles(name, proper))
  return { kind: `unknown-${what}`, node, name, allowed, ...(meant && { meant }) }
}

/** Whether a stranger's fault already accounts for the absence of a required name. */
export function standsFor(fault: Fault, absent: string): boolean {
  if (fault.kind === 'unknown-element' || fault.kind === 'unknown-attribute') return fault.meant === absent
  return 'name' in fault && fault.name?.toLowerCase() === absent.toLowerCase()
}
