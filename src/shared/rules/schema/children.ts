// Which children an element has, how many, and in what order. Their own content is not looked at here.
import { childrenOf } from '../../catalogue'
import type { XmlNode } from '../../xml/node'
import { slotOf, type Grammar, type Slot } from './grammar'
import { standsFor, stranger } from './strangers'
import type { Fault, Report } from './violation'

interface Placed {
  node: XmlNode
  slot: Slot
}

/** How often each slot of the element in hand is used. It is reused, so that a sound element allocates nothing. */
const counts: number[] = []

function hasAny(grammar: Grammar, names: readonly string[] | undefined): boolean {
  if (names) for (const name of names) if (counts[slotOf(grammar, name)!.index]! > 0) return true
  return false
}

function isShort(grammar: Grammar, slot: Slot): boolean {
  const count = counts[slot.index]!
  return count < slot.min && (count > 0 || !hasAny(grammar, slot.alternatives))
}

/** Fills `counts`, and tells whether there is nothing to report. */
function countChildren(node: XmlNode, grammar: Grammar): boolean {
  for (let index = 0; index < grammar.slots.length; index++) counts[index] = 0
  let sound = true
  let rank = 0
  for (let i = 0; i < node.children.length; i++) {
    const slot = slotOf(grammar, node.children[i]!.name)
    if (!slot) {
      sound = false
      continue
    }
    if (++counts[slot.index]! > slot.max || slot.rank < rank || (slot.rivals && hasAny(grammar, slot.rivals)))
      sound = false
    rank = slot.rank
  }
  for (let i = 0; i < grammar.needed.length; i++) if (isShort(grammar, grammar.needed[i]!)) sound = false
  return sound
}

/** Whether the stranger is what another revision takes instead, as a border is for a width. */
function replaces(fault: Fault, grammar: Grammar, name: string): boolean {
  if (fault.kind === 'element-not-for-type') return true
  if (fault.kind !== 'element-not-in-revision') return false
  const there = childrenOf(grammar.element, fault.revisions[0]!).find((child) => child.name === fault.name)
  return there?.alternatives?.includes(name) ?? false
}

function checkPresence(node: XmlNode, grammar: Grammar, report: Report): void {
  const wanted = (slot: Slot): string[] => [slot.name, ...(counts[slot.index] ? [] : (slot.alternatives ?? []))]
  const short = grammar.needed.filter((slot) => isShort(grammar, slot))
  // Alternatives are missing together, so the first speaks for them all.
  let missing = short.filter((slot) => short.find((each) => wanted(each).includes(slot.name)) === slot)
  const absent = missing.flatMap(wanted)
  for (const child of node.children) {
    if (slotOf(grammar, child.name)) continue
    const fault = stranger('element', child, child.name, grammar, absent)
    missing = missing.filter(
      (slot) => !wanted(slot).some((name) => standsFor(fault, name) || replaces(fault, grammar, name)),
    )
    report(fault, child.name)
  }
  for (const slot of missing) {
    const { min, lax, index } = slot
    report({
      kind: 'missing-element',
      node,
      names: wanted(slot),
      min,
      count: counts[index]!,
      ...(lax && { beyondSchema: true }),
    })
  }
}

/** Reports the children that are too many or shut out by a rival, and returns the others. */
function checkSurplus(placed: Placed[], grammar: Grammar, report: Report): Placed[] {
  const surplus = new Set<Placed>()
  for (const slot of grammar.slots) {
    if (!counts[slot.index]) continue
    const own = placed.filter((each) => each.slot === slot)
    // Of two rivals the catalogue lists the usual one first, so the other is blamed.
    const rival = placed.find((each) => each.slot.index < slot.index && slot.rivals?.includes(each.slot.name))
    const extra = rival ? own : own.slice(slot.max)
    const node = extra[0]?.node
    if (!node) continue
    for (const each of extra) surplus.add(each)
    report(
      rival
        ? { kind: 'excluded', node, sibling: rival.node }
        : { kind: 'too-many', node, max: slot.max, count: own.length },
      slot.name,
    )
  }
  return placed.filter((each) => !surplus.has(each))
}

/** The most children that can stay where they are: a longest subsequence of ranks that never fall. */
function longestInOrder(placed: Placed[]): Set<Placed> {
  interface Chain {
    last: Placed
    length: number
    before: Chain | undefined
  }
  const bestByRank: (Chain | undefined)[] = []
  const longest = (chains: (Chain | undefined)[]): Chain | undefined =>
    chains.reduce((best, chain) => (chain && chain.length >= (best?.length ?? 0) ? chain : best), undefined)
  for (const last of placed) {
    const before = longest(bestByRank.slice(0, last.slot.rank + 1))
    bestByRank[last.slot.rank] = { last, length: (before?.length ?? 0) + 1, before }
  }
  const staying = new Set<Placed>()
  for (let chain = longest(bestByRank); chain; chain = chain.before) staying.add(chain.last)
  return staying
}

function checkOrder(placed: Placed[], report: Report): void {
  const staying = longestInOrder(placed)
  const moving = placed.filter((each) => !staying.has(each))
  for (const slot of new Set(moving.map((each) => each.slot))) {
    const own = moving.filter((each) => each.slot === slot)
    const first = own[0]!
    const earlier = placed.slice(0, placed.indexOf(first))
    const overtaken = earlier.find((each) => staying.has(each) && each.slot.rank > slot.rank)
    const sibling = overtaken ?? placed.findLast((each) => staying.has(each) && each.slot.rank < slot.rank)!
    const belongs = overtaken ? 'before' : 'after'
    report({ kind: 'out-of-order', node: first.node, belongs, sibling: sibling.node, count: own.length }, slot.name)
  }
}

export function checkChildren(node: XmlNode, grammar: Grammar, report: Report): void {
  if (node.children.length + grammar.needed.length === 0 || countChildren(node, grammar)) return
  checkPresence(node, grammar, report)
  const placed = node.children.flatMap((child) => {
    const slot = slotOf(grammar, child.name)
    return slot ? [{ node: child, slot }] : []
  })
  checkOrder(checkSurplus(placed, grammar, report), report)
}
