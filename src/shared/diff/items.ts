// Signals and objects, which are looked for on every road that changed, since they may have gone to another.
import type { Block } from '../document/block'
import type { Point } from '../finding'
import { wrapAngle } from '../geometry/pose'
import { Station } from '../geometry/station'
import { distance } from '../geometry/vector'
import { numberOr } from '../model/lane-records'
import { capitalised, clipped, degrees, metres, quoted } from '../rules/words'
import { child, type XmlNode } from '../xml/node'
import { pathTo } from '../xml/path'
import { boxOf, UNMOVED, type Change } from './change'
import { placeOf, type Comparison } from './comparison'
import type { RoadMatch } from './match-roads'
import { bothSides, SIDES, takePairs, type Side, type Sides } from './pairing'
import type { Carrying } from './roads'
import { schemaAt, type Schema } from './schema'
import { differences, filtered, isLoss, spelling, type Slack } from './tree'
import { listed, named } from './words'

const KINDS: Record<string, { element: 'signal' | 'object'; noun: string }> = {
  signal: { element: 'signal', noun: 'signal' },
  signalReference: { element: 'signal', noun: 'signal reference' },
  object: { element: 'object', noun: 'object' },
  objectReference: { element: 'object', noun: 'object reference' },
  tunnel: { element: 'object', noun: 'tunnel' },
  bridge: { element: 'object', noun: 'bridge' },
}

interface Item {
  node: XmlNode
  block: Block
  path: string
  schema: Schema
  roadLength: number
  /** Absent where it or its road has no place. `facing` is a heading in the world. */
  pose?: { point: Point; facing: number }
}

/** Metres. What follows its road may be this much out. */
const CARRIED_WITHIN = 0.01
/** Radians. */
const UNTURNED = 1e-3
const ALONG = new Set(['s', 'length', 'validLength'])
const ACROSS = new Set(['t', 'tStart', 'tEnd'])
const SIZES = new Set(['width', 'length', 'u', 'v'])
/** What is stated in the road's frame, beside those. */
const FRAMED = new Set(['hdg', 'hOffset', 'orientation', 'fromLane', 'toLane'])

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
    const version = this.comparison.versions[side]
    const road = version.road(block)!
    for (const holder of road.node.children) {
      if (holder.name !== 'signals' && holder.name !== 'objects') continue
      for (const node of holder.children) {
        if (!Object.hasOwn(KINDS, node.name)) continue
        const moved = child(node, 'positionRoad')
        const ground = (moved && version.road(version.roadBlock(moved.attrs.roadId))) ?? road
        const spot = moved ?? node
        const middle = node.name === 'tunnel' || node.name === 'bridge' ? numberOr(node, 'length', 0) / 2 : 0
        const s = numberOr(spot, 's', NaN) + middle
        let pose: Item['pose']
        if (ground.geometries.length && !Number.isNaN(s)) {
          const station = new Station(ground, s)
          const [x, y] = station.point(numberOr(spot, 't', 0))
          const inertial = child(node, 'positionInertial')
          const point = inertial
            ? version.point(['x', 'y', 'z'].map((axis) => numberOr(inertial, axis, 0)) as Point)
            : ([x, y, station.z + numberOr(spot, 'zOffset', 0)] as Point)
          const turn =
            node.name === 'object'
              ? numberOr(node, 'hdg', 0)
              : numberOr(spot, 'hOffset', 0) + (node.attrs.orientation === '+' ? Math.PI : 0)
          pose = { point, facing: station.pose.hdg + turn }
        }
        const schema = schemaAt('road', holder.name, node.name)
        this.left[side].push({ node, block, path: pathTo(road.node, node), schema, roadLength: road.length, pose })
      }
    }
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
    for (const { block, node } of alone) nouns.set(block, [...(nouns.get(block) ?? []), KINDS[node.name]!.noun])
    return nouns
  }

  changes(): Change[] {
    const alone = SIDES.flatMap((side) =>
      this.left[side].flatMap((item) => {
        const match = this.comparison.roads.of(item.block, side)
        if (!match || this.isConsequence(item, side, match)) return []
        const kind = side === 'before' ? 'removed' : 'added'
        const { name, type } = item.node.attrs
        const what = name || type ? ` (${quoted(name || type!)})` : ''
        const words = `${what} was ${kind} ${side === 'before' ? 'from' : 'to'} ${named('road', item.block.id)}`
        const place = side === 'after' ? placeOf(item.block, item.path) : placeOf(match.stretches[0]!.after.block)
        return { ...changeOf(item, words), kind, place } satisfies Change
      }),
    )
    return [...this.pairs.flatMap((pair) => this.pairChanges(pair)), ...alone]
  }

  /** A reference comes and goes with what it names, and what runs along a road is cut or joined with it. */
  private isConsequence({ node }: Item, side: Side, match: RoadMatch): boolean {
    if (node.name.endsWith('Reference')) return this.comparison.isAlone(KINDS[node.name]!.element, node.attrs.id, side)
    if (!match.whole || match.whole === side || !runsAlong(node)) return false
    return this.pairs.some(
      (pair) =>
        pair[side].node.name === node.name &&
        ['type', 'name'].every((name) => pair[side].node.attrs[name] === node.attrs[name]) &&
        this.comparison.roads.of(pair[side].block, side) === match,
    )
  }

  private pairChanges(items: Sides<Item>): Change[] {
    const { comparison } = this
    const { before, after } = items
    const match = comparison.roads.of(before.block, 'before')
    const stays = !!match && match === comparison.roads.of(after.block, 'after')
    const { along, across, renumbered } = stays ? this.carrying.get(match)! : { along: 0, across: 0, renumbered: true }
    const reversed =
      stays &&
      match.stretches.some(
        (each) =>
          each.after.block === after.block &&
          each.before.block === before.block &&
          each.before.forward !== each.after.forward,
      )
    /** Its repeats may have been shared out between roads. */
    const isCut = stays && !!match.whole
    const reframed = !stays || reversed || !!match.whole

    const apart = before.pose && after.pose ? distance(before.pose.point, after.pose.point) : 0
    const shift = (name: string): number => {
      const [old, now] = SIDES.map((side) =>
        numberOr(child(items[side].node, 'positionRoad') ?? items[side].node, name, 0),
      ) as [number, number]
      return Math.abs((!reversed || name === 'zOffset' ? old : name === 's' ? before.roadLength - old : -old) - now)
    }
    const within = (name: string, allowed: number): boolean =>
      shift(name) <= allowed + (allowed > UNMOVED ? CARRIED_WITHIN : UNMOVED)
    const isCarried =
      stays &&
      (match.whole
        ? runsAlong(after.node) || apart <= along + across + CARRIED_WITHIN
        : (within('s', along) || (reversed && runsAlong(after.node))) &&
          within('t', across) &&
          within('zOffset', 0) &&
          !inertialMoved(items, apart))
    const hasMoved = apart > UNMOVED && !isCarried

    const slack: Slack = (name, element) => {
      const isPlace = element === after.node.name || element.startsWith('position')
      if (isPlace && before.pose && after.pose && ['s', 't', 'zOffset', 'x', 'y', 'z'].includes(name)) return Infinity
      if (name.endsWith('Lane')) return reframed || renumbered ? Infinity : 0
      if (
        reframed &&
        (FRAMED.has(name) ||
          ACROSS.has(name) ||
          name === 's' ||
          element === 'repeat' ||
          (name === 'length' && runsAlong(after.node)))
      )
        return Infinity
      const own = hasMoved && (name === 's' || ACROSS.has(name)) ? shift(name === 's' ? 's' : 't') : 0
      return own + (ALONG.has(name) ? along : 0) + (ACROSS.has(name) || SIZES.has(name) ? 2 * across : 0)
    }
    const trees = bothSides((side) =>
      comparison.withoutConsequences(
        filtered(
          items[side].node,
          (name) => name !== 'id',
          items[side].node.children.filter(({ name }) => name !== 'repeat' || !isCut),
        ),
        after.schema,
        side,
      ),
    )
    const phrases = differences(trees.before, trees.after, after.schema, slack)
    const turn = before.pose && after.pose ? Math.abs(wrapAngle(after.pose.facing - before.pose.facing)) : 0
    const hasFront =
      after.node.name === 'object' ? !runsAlong(after.node) : ['+', '-'].includes(after.node.attrs.orientation ?? '')
    if (reframed && hasFront && apart <= CARRIED_WITHIN && turn > UNTURNED)
      phrases.push(`it turned by ${degrees(turn)}`)
    const was = before.node.attrs.id
    const isRenamed = was !== after.node.attrs.id && !after.node.name.endsWith('Reference')
    if (isRenamed) phrases.unshift(`its id was ${quoted(was ?? '')}`)

    const road = named('road', after.block.id)
    const from = stays ? '' : `from ${named('road', before.block.id)} to ${road}`
    const rest = phrases.length ? `: ${listed(phrases)}` : ''
    const common = {
      was: isRenamed ? was : undefined,
      loses: phrases.some(isLoss),
      box: boxOf([before, after].flatMap(({ pose }) => (pose ? [pose.point] : []))),
    }
    if (hasMoved) {
      const words = ` moved by ${metres(apart)}${stays ? ` on ${road}` : `, ${from}`}${rest && `, and changed${rest}`}`
      return [{ ...changeOf(after, words), ...common, kind: 'moved', metres: apart }]
    }
    if (stays && !rest) return []
    const words = stays ? ` on ${road} changed${rest}` : ` went ${from}, and stands where it stood${rest}`
    return [{ ...changeOf(after, words), ...common, kind: 'changed' }]
  }
}

/** A place in the world's own coordinates does not follow the road. */
const inertialMoved = ({ after }: Sides<Item>, apart: number): boolean =>
  !!child(after.node, 'positionInertial') && apart > UNMOVED

const runsAlong = (node: XmlNode): boolean =>
  node.name === 'tunnel' || node.name === 'bridge' || !!child(node, 'repeat')

function changeOf({ node, block, path, pose }: Item, words: string): Omit<Change, 'kind'> {
  const { element, noun } = KINDS[node.name]!
  const { id = '' } = node.attrs
  return {
    element,
    id,
    message: `${capitalised(`${noun} ${clipped(id)}`.trim())}${words}.`,
    road: block.id ?? '',
    box: boxOf(pose ? [pose.point] : []),
    place: placeOf(block, path),
  }
}
