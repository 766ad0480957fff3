// How a signal or object differs from what it became, beyond going along with its road.
import { wrapAngle } from '../geometry/pose'
import { distance } from '../geometry/vector'
import { numberOr } from '../model/lane-records'
import { degrees, metres, quoted } from '../rules/words'
import { child } from '../xml/node'
import { boxOf, UNMOVED, type Change } from './change'
import type { Comparison } from './comparison'
import { changeOf, runsAlong, type Item } from './item'
import type { RoadMatch } from './match-roads'
import { bothSides, SIDES, type Sides } from './pairing'
import type { Carrying } from './roads'
import { differences, filtered, isLoss, type Slack } from './tree'
import { listed, named } from './words'

/** Metres. What follows its road may be this much out. */
const CARRIED_WITHIN = 0.01
/** Radians. */
const UNTURNED = 1e-3
const ALONG = new Set(['s', 'length', 'validLength'])
const ACROSS = new Set(['t', 'tStart', 'tEnd'])
const SIZES = new Set(['width', 'length', 'u', 'v'])
/** What is stated in the road's frame, beside those. */
const FRAMED = new Set(['hdg', 'hOffset', 'orientation', 'fromLane', 'toLane'])

export function itemChanges(
  items: Sides<Item>,
  comparison: Comparison,
  carrying: ReadonlyMap<RoadMatch, Carrying>,
): Change[] {
  const { before, after } = items
  const match = comparison.roads.of(before.block, 'before')
  const stays = !!match && match === comparison.roads.of(after.block, 'after')
  const { along, across, renumbered } = stays ? carrying.get(match)! : { along: 0, across: 0, renumbered: true }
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

  /** The element that says where it stands. A signal's own s and t may only say where it applies. */
  const placing = after.node.children.findLast(({ name }) => name.startsWith('position')) ?? after.node
  const slack: Slack = (name, element) => {
    const isPlace = element === placing.name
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
  if (reframed && hasFront && apart <= CARRIED_WITHIN && turn > UNTURNED) phrases.push(`it turned by ${degrees(turn)}`)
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

/** A place in the world's own coordinates does not follow the road. */
const inertialMoved = ({ after }: Sides<Item>, apart: number): boolean =>
  !!child(after.node, 'positionInertial') && apart > UNMOVED
