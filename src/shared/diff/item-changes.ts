// How a signal or object differs from what it became, beyond going along with its road.
import { wrapAngle } from '../geometry/pose'
import { distance } from '../geometry/vector'
import { numberOr } from '../model/lane-records'
import { degrees, metres, quoted } from '../rules/words'
import { child, children, type XmlNode } from '../xml/node'
import { offAxis, onAxis, oriented, OWN_AXIS, type Axis } from './axis'
import { boxOf, UNMOVED, type Change } from './change'
import type { Comparison } from './comparison'
import { compareCorners } from './corners'
import { extentDifferences, extentsOf } from './extents'
import { lanesLeftOut } from './governed'
import { CARRIED_WITHIN, changeOf, runsAlong, type Item } from './item'
import type { RoadMatch } from './match-roads'
import { bothSides, otherSide, SIDES, type Side, type Sides } from './pairing'
import type { Carrying } from './roads'
import { additionsIn, differences, filtered, isLoss, type Slack } from './tree'
import { laneIdsAt, namesOnlyCentre, withLanesMeant } from './validities'
import { listed, named } from './words'

/** Radians. */
const UNTURNED = 1e-3
const ALONG = new Set(['s', 'length', 'validLength'])
const ACROSS = new Set(['t', 'tStart', 'tEnd'])
const SIZES = new Set(['width', 'length', 'u', 'v'])
/** What is stated in the road's frame, beside those. */
const FRAMED = new Set(['hdg', 'hOffset', 'orientation'])
const STRANGE_ROAD: Carrying = { along: 0, across: 0, renumbered: true, lanes: [] }

/** `pieces` are what else it was cut into, or joined from, together with its road. */
export function itemChanges(
  items: Sides<Item>,
  pieces: Item[],
  comparison: Comparison,
  carrying: ReadonlyMap<RoadMatch, Carrying>,
): Change[] {
  const { before, after } = items
  const match = comparison.roads.of(before.block, 'before')
  const stays = !!match && match === comparison.roads.of(after.block, 'after')
  const { along, across, renumbered, lanes } = stays ? carrying.get(match)! : STRANGE_ROAD
  const axisFor = (item: Item, side: Side): Axis => (stays ? comparison.axisOf(item.block, side) : OWN_AXIS)
  const reversed = axisFor(before, 'before').way !== axisFor(after, 'after').way
  const reframed = !stays || reversed || !!match.whole
  /** The side that may have several pieces. */
  const cut = otherSide((stays && match.whole) || 'before')

  const apart = before.pose && after.pose ? distance(before.pose.point, after.pose.point) : 0
  const shift = (name: string): number => {
    const [old, now] = SIDES.map((side) =>
      numberOr(child(items[side].node, 'positionRoad') ?? items[side].node, name, 0),
    ) as [number, number]
    if (!reversed || name === 'zOffset') return Math.abs(old - now)
    if (name === 't') return Math.abs(old + now)
    // Rounding may have left it just past the road's end, which no s can say from the other end.
    const onRoad = (s: number, { roadLength }: Item): number =>
      s < roadLength + CARRIED_WITHIN ? Math.min(s, roadLength) : s
    return Math.abs(before.roadLength - onRoad(old, before) - onRoad(now, after))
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

  /** The element that says where it stands. A signal's own s and t may only say where it applies. */
  const placing = after.node.children.findLast(({ name }) => name.startsWith('position')) ?? after.node
  const isRunning = runsAlong(before.node) && runsAlong(after.node)
  const repeats = bothSides((side) => children(items[side].node, 'repeat').length)
  const byExtent = stays && isRunning && (reframed || repeats.before !== repeats.after)
  const slack: Slack = (name, element) => {
    const isPlace = element === placing.name
    if (isPlace && before.pose && after.pose && ['s', 't', 'zOffset', 'x', 'y', 'z'].includes(name)) return Infinity
    if (name.endsWith('Lane')) return stays ? 0 : Infinity
    const isRestated = stays && element === after.node.name && ['s', 't', 'orientation'].includes(name)
    const isFramed = FRAMED.has(name) || ACROSS.has(name) || name === 's' || element === 'repeat'
    if (reframed && !isRestated && (isFramed || (name === 'length' && isPlace && runsAlong(after.node))))
      return Infinity
    const own = hasMoved && (name === 's' || ACROSS.has(name)) ? shift(name === 's' ? 's' : 't') : 0
    return own + (ALONG.has(name) ? along : 0) + (ACROSS.has(name) || SIZES.has(name) ? 2 * across : 0)
  }

  const compare = (pair: Sides<Item>): string[] => {
    const axes = bothSides((side) => axisFor(pair[side], side))
    const way = axes.before.way * axes.after.way
    const owners = bothSides((side) => ({
      node: pair[side].node,
      road: () => comparison.versions[side].road(pair[side].block)!,
      axis: axes[side],
    }))
    const corners = compareCorners(owners, stays && reframed)
    const ids = laneIdsAt(lanes, cut, pair[cut].block, middleOf(pair[cut].node))
    // An outline is the same whether it stands bare, as in 1.4, or in <outlines>.
    const isRewrapped = ['outline', 'outlines'].every(
      (name) => !child(pair.before.node, name) !== !child(pair.after.node, name),
    )
    const trees = bothSides((side) => {
      let node = corners.nodes[side]
      if (stays && reframed && side === 'before') node = restated(node, axes)
      if (stays && (reframed || renumbered)) node = withLanesMeant(node, side, ids, way)
      const inside = node.children.flatMap((each) => {
        if (each.name === 'outlines' && isRewrapped) return each.children
        return byExtent && each.name === 'repeat' ? additionsIn([each], after.schema) : each
      })
      // Corners on the road take no notice of these.
      const counts = (name: string): boolean =>
        name !== 'id' && !(corners.converted && ['pitch', 'roll'].includes(name))
      return comparison.withoutConsequences(filtered(node, counts, inside), after.schema, side)
    })
    const found = differences(trees.before, trees.after, after.schema, slack)
    const explained = (hasMoved || corners.converted ? apart : 0) + along + 2 * across
    if (corners.moved > explained + (explained > UNMOVED ? CARRIED_WITHIN : 10 * UNMOVED))
      found.push(`outline moved by up to ${metres(corners.moved)}`)
    const turn = reframed ? turnOf(pair, stays ? way : undefined, apart) : 0
    return turn > UNTURNED ? [...found, `it turned by ${degrees(turn)}`] : found
  }
  const phrases = [items, ...pieces.map((piece) => ({ ...items, [cut]: piece }))].flatMap(compare)
  if (byExtent) {
    const extents = bothSides((side) =>
      [items[side], ...(side === cut ? pieces : [])].flatMap((item) => extentsOf(item, axisFor(item, side))),
    )
    const isShared = (s: number): boolean =>
      !match.whole ||
      match.stretches.some((each) => each[match.whole!].range![0] <= s && s <= each[match.whole!].range![1] + UNMOVED)
    const noun = after.node.name === 'object' ? 'repeat' : 'it'
    phrases.unshift(...extentDifferences(extents, noun, { along, across, isShared }))
  }
  const was = before.node.attrs.id
  const keepsId =
    was === after.node.attrs.id || pieces.some(({ node }) => node.attrs.id === items[otherSide(cut)].node.attrs.id)
  const isRenamed = !keepsId && !after.node.name.endsWith('Reference')
  if (isRenamed) phrases.unshift(`its id was ${quoted(was ?? '')}`)
  const lostLanes = namesOnlyCentre(after.node) && !namesOnlyCentre(before.node)
  if (lostLanes) phrases.unshift('it no longer applies to any lane')
  const leftOut = stays ? lanesLeftOut(items, lanes, comparison) : []
  if (leftOut.length) phrases.unshift(`it no longer applies to what was lane ${leftOut.join(' and ')}`)

  const road = named('road', after.block.id)
  const from = stays ? '' : `from ${named('road', before.block.id)} to ${road}`
  const rest = phrases.length ? `: ${listed(phrases)}` : ''
  const common = {
    was: isRenamed ? was : undefined,
    loses: lostLanes || leftOut.length > 0 || phrases.some(isLoss),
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

/** An earlier item with its own s, t and orientation as its later road would state them. */
function restated(node: XmlNode, axes: Sides<Axis>): XmlNode {
  const way = axes.before.way * axes.after.way
  const attrs: XmlNode['attrs'] = { ...node.attrs, orientation: oriented(node.attrs.orientation, way) }
  const [s, t] = [numberOr(node, 's', NaN), numberOr(node, 't', NaN)]
  if (!Number.isNaN(s)) attrs.s = String(offAxis(axes.after, onAxis(axes.before, s)))
  if (!Number.isNaN(t)) attrs.t = String(way * t)
  return { ...node, attrs }
}

const middleOf = (node: XmlNode): number =>
  numberOr(node, 's', 0) + (node.name === 'tunnel' || node.name === 'bridge' ? numberOr(node, 'length', 0) / 2 : 0)

/** Radians. `way` is that of its later road against the earlier, where that is the same road. */
function turnOf({ before, after }: Sides<Item>, way: number | undefined, apart: number): number {
  const { node } = after
  // A continuous body has no front.
  if (node.name === 'object' && children(node, 'repeat').some((each) => !numberOr(each, 'distance', 0))) return 0
  if (node.name === 'object' && way)
    return Math.abs(wrapAngle(numberOr(node, 'hdg', 0) - numberOr(before.node, 'hdg', 0) + (way < 0 ? Math.PI : 0)))
  const hasFront = node.name === 'object' ? !runsAlong(node) : ['+', '-'].includes(node.attrs.orientation ?? '')
  if (!hasFront || !before.pose || !after.pose || apart > CARRIED_WITHIN) return 0
  return Math.abs(wrapAngle(after.pose.facing - before.pose.facing))
}

/** A place in the world's own coordinates does not follow the road. */
const inertialMoved = ({ after }: Sides<Item>, apart: number): boolean =>
  !!child(after.node, 'positionInertial') && apart > UNMOVED
