// Splits ways at junctions, and joins them where they only continue each other.
import { MAX_ARMS } from '../../actions/junction/parameters'
import type { CrossSection } from '../../actions/records/cross-section'
import { apart } from '../../geometry/polygon'
import { pushTo } from '../../lists'
import type { TrafficRule } from '../../model/lane-direction'
import type { ImportNote } from '../importer'
import { titleOf, type StreetNode, type Way } from './graph'
import { isDriven, turnedRound } from './section'

/** From one node of a way to the next, in either direction. */
export interface Leg {
  way: Way
  reversed: boolean
  from: StreetNode
  to: StreetNode
}

/** Metres. Successive nodes that are nearer than this are one. */
const SAME_PLACE = 0.05

export const sectionAlong = ({ way, reversed }: Pick<Leg, 'way' | 'reversed'>): CrossSection =>
  reversed ? turnedRound(way.section) : way.section

/** Whether there is a lane for traffic along a section's s, or against it. */
export function carries(section: CrossSection, rule: TrafficRule, along: boolean): boolean {
  return section[(rule === 'RHT') === along ? 'right' : 'left'].some(isDriven)
}

const backwards = ({ way, reversed, from, to }: Leg): Leg => ({ way, reversed: !reversed, from: to, to: from })

export const nodesOf = (legs: Leg[]): StreetNode[] => [legs[0]!.from, ...legs.map(({ to }) => to)]
export const turnedChain = (chain: Leg[]): Leg[] => chain.toReversed().map(backwards)

/** Gives the node that stands for each. It takes over the signs of the others. */
export function distinctNodes(ways: Way[]): (node: StreetNode) => StreetNode {
  const heirs = new Map<StreetNode, StreetNode>()
  const heirOf = (node: StreetNode): StreetNode => {
    let heir = node
    while (heirs.has(heir)) heir = heirs.get(heir)!
    if (heir !== node) heirs.set(node, heir)
    return heir
  }
  for (const { nodes } of ways) {
    for (let i = 1; i < nodes.length; i++) {
      const [kept, other] = [heirOf(nodes[i - 1]!), heirOf(nodes[i]!)]
      if (kept === other || apart(kept, other) >= SAME_PLACE) continue
      heirs.set(other, kept)
      kept.control ??= other.control
      kept.crosswalk ||= other.crosswalk
    }
  }
  return heirOf
}

/** The runs of legs from one junction or dead end to the next. A one-way run follows its traffic. */
export function chainsOf(
  ways: Way[],
  heirOf: (node: StreetNode) => StreetNode,
  rule: TrafficRule,
  note: (note: ImportNote) => void,
): Leg[][] {
  const leaving = new Map<StreetNode, Leg[]>()
  const opposites = new Map<Leg, Leg>()
  const allows = (leg: Leg, along: boolean): boolean => carries(sectionAlong(leg), rule, along)
  // Of two ways between the same two nodes, only the more important is built.
  for (const way of ways.toSorted((a, b) => (b.rank ?? 0) - (a.rank ?? 0))) {
    const nodes = way.nodes.map(heirOf)
    nodes.slice(1).forEach((to, i) => {
      const leg = { way, reversed: false, from: nodes[i]!, to }
      if (to === leg.from || leaving.get(leg.from)?.some((other) => other.to === to)) return
      const full = [leg.from, to].find((node) => leaving.get(node)?.length === MAX_ARMS)
      if (full)
        return note({
          message: `More than ${MAX_ARMS} streets meet in one node, so ${titleOf(way)} stops short of it.`,
          at: full,
        })
      const back = backwards(leg)
      opposites.set(leg, back).set(back, leg)
      for (const each of [leg, back]) pushTo(leaving, each.from, each)
    })
  }
  const after = (leg: Leg): Leg | undefined => {
    const [next, another] = leaving.get(leg.to)!.filter((each) => each !== opposites.get(leg))
    return next && !another && [true, false].some((along) => allows(leg, along) && allows(next, along))
      ? next
      : undefined
  }

  const chains: Leg[][] = []
  const used = new Set<Leg>()
  const follow = (first: Leg): void => {
    const chain: Leg[] = []
    for (let leg: Leg | undefined = first; leg && !used.has(leg); leg = after(leg)) {
      chain.push(leg)
      used.add(leg).add(opposites.get(leg)!)
    }
    if (!chain.length) return
    const open = (along: boolean): boolean => chain.every((leg) => allows(leg, along))
    const turn = open(true) === open(false) ? chain.every(({ reversed }) => reversed) : open(false)
    chains.push(turn ? turnedChain(chain) : chain)
  }
  for (const [leg, back] of opposites) if (!after(back)) follow(leg)
  // What is left are rings that meet nothing.
  for (const leg of opposites.keys()) follow(leg)
  return chains
}
