// Hands each schema violation to one rule, with its like gathered, since an exporter repeats its mistake.
import { toNumber, type XmlNode } from '../../../xml/node'
import type { Violation } from '../../schema/validate'
import type { Subject } from '../subject'

export const SCHEMA = 'xml.valid_schema'

export type Of<Kind extends Violation['kind']> = Violation & { kind: Kind }

export interface Group<V> {
  first: V
  nodes: XmlNode[]
  asam: string[]
}

export const NOT_IN_CENTRE = new Set(['width', 'border', 'height', 'material', 'speed', 'access', 'visibility', 'rule'])

export function hasDecimalComma(value: string | undefined): value is string {
  return !!value?.includes(',') && !Number.isNaN(toNumber(value.replace(',', '.')))
}

/** Whether a rule about the meaning says this better. */
function isSpokenFor(violation: Violation): boolean {
  const { node, path, kind } = violation
  const name = 'name' in violation ? violation.name : undefined
  if (kind === 'assertion')
    return violation.assertion === 'border-with-offset' || (violation.assertion === 'object-size' && name === 'radius')
  if (kind === 'excluded' && path.at(-2) === 'lane') return true
  if (kind === 'missing-element') return node.name === 'outline'
  if (path.length === 1 && node.name === 'header') return name === 'revMajor' || name === 'revMinor'
  if (path.at(-3) === 'center' && NOT_IN_CENTRE.has(node.name)) return true
  if (kind !== 'bad-value') return false
  const value = toNumber(violation.value)
  if (node.name === 'geometry' && name === 'length') return value === 0
  return node.name === 'lane' && name === 'id' && /^\s*[+-]?\d+\s*$/.test(violation.value)
}

export function groupsOf<Kind extends Violation['kind']>(
  { violations }: Subject,
  kinds: Kind[],
  /** What else tells two faults apart. */
  detail: (violation: Of<Kind>) => unknown = () => '',
): Group<Of<Kind>>[] {
  if (!violations.length) return []
  const groups = new Map<string, Group<Of<Kind>>>()
  for (const each of violations) {
    if (!kinds.includes(each.kind as Kind) || isSpokenFor(each)) continue
    const first = each as Of<Kind>
    const key = `${each.kind} ${each.path
      .slice(-2)
      .join()
      .replace(/^(left|right),/, '')} ${'name' in each && each.name} ${detail(first)}`
    if (!groups.get(key)?.nodes.push(each.node))
      groups.set(key, { first, nodes: [each.node], asam: each.beyondSchema ? [] : [SCHEMA] })
  }
  return [...groups.values()]
}

/** The elements that give a road its shape and its links. A value that is wrong there misleads every reader. */
const STRUCTURE = new Set(
  `road predecessor successor planView geometry line arc spiral poly3 paramPoly3 elevation superelevation lanes laneOffset
  laneSection lane width border junction connection laneLink`.split(/\s+/),
)

export function isStructural({ node, path }: Violation): boolean {
  return STRUCTURE.has(node.name) && !path.includes('roadMark') && !path.includes('objects') && !path.includes('center')
}
