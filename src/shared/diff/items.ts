// Signals and objects are looked for on every road that changed, since they may have gone to another.
import type { Block } from '../document/block'
import { pushTo } from '../lists'
import { holders } from '../network/mentions'
import { quoted } from '../rules/words'
import { children, type XmlNode } from '../xml/node'
import type { Change } from './change'
import { placeOf, type Comparison } from './comparison'
import { extentsOf, unlikeness, type Extent } from './extents'
import { changeOf, itemsOn, KINDS, runsAlong, type Item } from './item'
import { itemChanges } from './item-changes'
import type { RoadMatch } from './match-roads'
import { bothSides, otherSide, SIDES, takePairs, type Side, type Sides } from './pairing'
import type { Carrying } from './roads'
import { spelling } from './tree'
import { named } from './words'

/** What is given another id may keep a note of the old one. */
const firstIdOf = (node: XmlNode): string | undefined =>
  children(node, 'userData').find(({ attrs }) => attrs.code === 'originalId')?.attrs.value ?? node.attrs.id

export class Items {
  private readonly left = bothSides((): Item[] => [])
  private readonly carrying = new Map<RoadMatch, Carrying>()
  private pairs: Sides<Item>[] = []

  constructor(private readonly comparison: Comparison) {}

  /** Takes in what stands on a road that both maps have. */
  addMatch(match: RoadMatch, carrying: Carrying): void {
    this.carrying.set(match, carrying)
    for (const side of SIDES)
      for (const block of new Set(match.stretches.map((each) => each[side].block))) this.addRoad(block, side)
  }

  addRoad(block: Block, side: Side): void {
    for (const item of itemsOn(block, this.comparison.versions[side])) this.left[side].push(item)
  }

  /** Finds what became of each, once all roads are in. Ids are often missing or used many times, so place counts too. */
  pair(): void {
    const { comparison, left } = this
    const roadOf = ({ block }: Item, side: Side): string =>
      comparison.roads.of(block, side)?.stretches[0]!.after.block.key.toString() ?? side
    const idOf = ({ node }: Item, side: Side): string => {
      const { id = '' } = node.attrs
      const isReference = side === 'before' && node.name.endsWith('Reference')
      return `${node.name} ${isReference ? comparison.idsOf(KINDS[node.name]!.element, id)[0] : id}`
    }
    const placeOfItem = ({ pose }: Item): string | undefined =>
      pose?.point.map((value) => Math.floor(value * 100 + 0.37)).join()
    const typeOf = ({ node }: Item): string =>
      `${node.name} ${node.attrs.type} ${node.attrs.subtype} ${node.attrs.name}`
    const take = (keyOf: (item: Item, side: Side) => string | undefined): void => {
      this.pairs = this.pairs.concat(takePairs(left, keyOf))
    }
    // References come second, so that they can follow what has another id.
    for (const references of [false, true]) {
      const only = (keyOf: (item: Item, side: Side) => string | undefined): void =>
        take((item, side) => (item.node.name.endsWith('Reference') === references ? keyOf(item, side) : undefined))
      only((item, side) => `${roadOf(item, side)} ${spelling(item.node, item.schema)}`)
      only((item, side) => placeOfItem(item)?.concat(idOf(item, side), typeOf(item)))
      if (!references) only((item) => placeOfItem(item)?.concat(typeOf(item)))
      if (!references) only((item) => placeOfItem(item)?.concat(` ${item.node.name} ${firstIdOf(item.node)}`))
      only((item, side) => `${roadOf(item, side)} ${idOf(item, side)} ${typeOf(item)}`)
      only((item, side) => `${roadOf(item, side)} ${idOf(item, side)}`)
      only((item, side) => `${idOf(item, side)} ${typeOf(item)}`)
      if (references) break
      for (const pair of this.pairs)
        comparison.noteRenamed(
          pair.after.node.name,
          bothSides((side) => pair[side].node.attrs.id),
        )
      for (const side of SIDES)
        for (const { node } of left[side])
          if (!node.name.endsWith('Reference')) comparison.noteAlone(node.name, node.attrs.id, side)
    }
  }

  /** A noun for each item that came or went with a road that only this side has, by that road. */
  onLoneRoads(side: Side): Map<Block, string[]> {
    const alone = this.left[side].filter(({ block }) => !this.comparison.roads.of(block, side))
    const nouns = new Map<Block, string[]>()
    for (const { block, node } of alone) pushTo(nouns, block, KINDS[node.name]!.noun)
    return nouns
  }

  changes(): Change[] {
    const pieces = this.takePieces()
    const standIns = this.standIns()
    const alone = SIDES.flatMap((side) =>
      this.left[side].flatMap((item) => {
        const match = this.comparison.roads.of(item.block, side)
        if (
          !match ||
          this.isConsequence(item, side) ||
          (match.whole !== side && standIns.get(match)?.includes(`${item.node.name} ${item.node.attrs.id}`))
        )
          return []
        const kind = side === 'before' ? 'removed' : 'added'
        const { name, type } = item.node.attrs
        const what = name || type ? ` (${quoted(name || type!)})` : ''
        const words = `${what} was ${kind} ${side === 'before' ? 'from' : 'to'} ${named('road', item.block.id)}`
        const place = side === 'after' ? placeOf(item.block, item.path) : placeOf(match.stretches[0]!.after.block)
        const isIdle = side === 'before' && this.namesNothing(item)
        return isIdle
          ? ({
              ...changeOf(item, ` on ${named('road', item.block.id)} named nothing, and is gone`),
              kind: 'changed',
              loses: true,
              place,
            } satisfies Change)
          : ({ ...changeOf(item, words), kind, place } satisfies Change)
      }),
    )
    const changed = this.pairs.flatMap((pair) =>
      itemChanges(pair, pieces.get(pair) ?? [], this.comparison, this.carrying),
    )
    return [...changed, ...alone]
  }

  /** By each regrouped road, as "signalReference 7": what one of its parts may have for an item that another holds. */
  private standIns(): Map<RoadMatch, string[]> {
    const found = new Map<RoadMatch, string[]>()
    for (const pair of this.pairs) {
      const match = this.comparison.roads.of(pair.before.block, 'before')
      if (!match?.regrouped) continue
      const { name, attrs } = pair[otherSide(match.whole!)].node
      pushTo(found, match, `${KINDS[name]!.element}Reference ${attrs.id}`)
    }
    return found
  }

  /** Of an earlier item. */
  private namesNothing({ node: { name, attrs } }: Item): boolean {
    const { doc } = this.comparison.versions.before
    return name.endsWith('Reference') && !holders(doc, KINDS[name]!.element, attrs.id ?? '').length
  }

  /** A reference comes and goes with what it names. */
  private isConsequence({ node }: Item, side: Side): boolean {
    return node.name.endsWith('Reference') && this.comparison.isAlone(KINDS[node.name]!.element, node.attrs.id, side)
  }

  /** What runs along a road is cut or joined with it. Gives each pair the further pieces that it has on the short roads. */
  private takePieces(): Map<Sides<Item>, Item[]> {
    const { comparison, left } = this
    const pieces = new Map<Sides<Item>, Item[]>()
    for (const side of SIDES) {
      const whole = otherSide(side)
      const keyOf = ({ node, block }: Item, own: Side): string | undefined => {
        const match = comparison.roads.of(block, own)
        if (match?.whole !== whole || !runsAlong(node)) return undefined
        return `${match.stretches[0]![whole].block.key} ${node.name} ${node.attrs.type} ${node.attrs.name}`
      }
      const extents = (item: Item, own: Side): Extent[] => extentsOf(item, comparison.axisOf(item.block, own))
      const hosts = new Map<string | undefined, { pair: Sides<Item>; extents: Extent[] }[]>()
      for (const pair of this.pairs) {
        const key = keyOf(pair[whole], whole)
        if (key) pushTo(hosts, key, { pair, extents: extents(pair[whole], whole) })
      }
      const candidates = left[side].flatMap((item) => {
        const alike = hosts.get(keyOf(item, side)) ?? []
        const own = alike.length ? extents(item, side) : []
        return alike
          .map((host) => ({ item, pair: host.pair, miss: unlikeness(own, host.extents) }))
          .filter(({ miss }) => miss < Infinity)
      })
      const taken = new Set<Item>()
      for (const { item, pair } of candidates.sort((a, b) => a.miss - b.miss)) {
        if (taken.has(item) || [pair[side], ...(pieces.get(pair) ?? [])].some(({ block }) => block === item.block))
          continue
        pushTo(pieces, pair, item)
        taken.add(item)
      }
      left[side] = left[side].filter((item) => !taken.has(item))
    }
    return pieces
  }
}
