import type { MapDocument } from '../../document/document'
import { NARROWEST_USABLE } from '../../geometry/lane-edges'
import { ENDS } from '../../model/end'
import { lanesOf } from '../../model/lanes'
import { roadById } from '../../model/lookup'
import type { Road } from '../../model/road'
import { removeRoads } from '../carry/delete'
import type { Edit } from '../edit'
import { armAt, type Arm, type ArmLane, type Turn } from '../layout/arm'
import { turnConnector } from '../layout/connector'
import { carries, corners, isCornerOf, joins, requireCorners, sameLanes } from '../layout/corners'
import { meetsArms, partedEnds } from '../layout/fit'
import {
  isWhole,
  lanesAtEnd,
  layoutIn,
  layoutOf,
  type ConnectingRoad,
  type LanePath,
  type Layout,
} from '../layout/layout'
import { missingTurns, usualTurns } from '../layout/movements'
import { NoRoom } from '../layout/no-room'
import { pocketTurns } from '../layout/pockets'
import { repaintEdges } from './edge-lines'
import { refitRoad } from './refit-road'
import { writeConnectors, type Placed } from './write-connectors'

/**
 * Makes a junction's connecting roads follow its arms. They keep their ids and signals, and no movement comes or goes
 * but with a lane. `before` is the map before the arms changed. Without it, a lane with no movement counts as new.
 */
export function refitJunction(edit: Edit, junctionId: string, before?: MapDocument): void {
  const layout = layoutOf(edit, junctionId)
  const { junction, arms, inner } = layout
  const changed = new Set(junction.type === 'default' ? arms.filter((arm) => lanesDiffer(arm, before)) : [])
  const touched = ({ arms }: ConnectingRoad): boolean => ENDS.some((end) => changed.has(arms[end]!))
  const pockets = pocketTurns(before ? changed : [], layout.turns)
  const isKept = (path: LanePath): path is Turn & LanePath => isWhole(path) && !pockets.taken.includes(path)
  const present = [...layout.turns.filter(isKept), ...pockets.added]
  const usual = changed.size
    ? turnsForNewLanes(layout, present, changed).filter(({ from, to }) => isUsable(from.lane) && isUsable(to.lane))
    : []
  const added = [...pockets.added, ...usual]
  const turns = [...present, ...usual]
  const wanted = junction.type === 'default' ? corners(arms, turns) : []

  const placed: Placed[] = []
  const gone: string[] = []
  const replaced: ConnectingRoad[] = []
  const was = new Map((before && layoutIn(before, junctionId))?.inner.map((each) => [each.road.id, each]))
  for (const each of inner) {
    const { road, paths } = each
    const corner = wanted.find((connector) => isCornerOf(each, connector))
    if (corner) wanted.splice(wanted.indexOf(corner), 1)
    const broken = touched(each) && (!paths.every(isKept) || dangles(each))
    // A corner that tapers away at one end has no link there to tell whether it still fits.
    const loose =
      corner &&
      isPlain(road) &&
      sameLanes(each, corner) &&
      ENDS.some((end) => lanesAtEnd(road, end).every(({ links }) => !links[end].length))
    const { ends: parted, held } = partedEnds(each, was.get(road.id))
    if (!broken && !loose && !parted.length && !(corner && touched(each) && !sameLanes(each, corner))) continue
    if (corner && (touched(each) || (sameLanes(each, corner) && isPlain(road)))) placed.push([corner, road.id])
    else {
      try {
        if (!broken) {
          refitRoad(edit, { ...each, held }, parted)
          const linked = parted.filter((end) => !held?.[end])
          if (!touched(each) || meetsArms({ ...each, road: edit.road(road.id) }, linked)) continue
        }
      } catch (error) {
        if (!(error instanceof NoRoom && touched(each) && paths.length)) throw error
      }
      // Its lanes no longer lie as its arms' do, so each movement gets a road of its own.
      replaced.push(each)
      const kept: Turn[] = paths.filter(isKept)
      const heir = kept.length
        ? -1
        : added.findIndex(({ from, to }) => from.arm === each.arms.start && to.arm === each.arms.end)
      if (heir >= 0 && paths.length) kept.push(...added.splice(heir, 1))
      if (!kept.length) gone.push(road.id)
      kept.forEach((turn, i) => placed.push([turnConnector(turn, arms, turns), i ? undefined : road.id]))
    }
  }
  requireCorners(arms, turns, replaced)
  const rewritten = new Set([...placed.map(([, id]) => id), ...gone])
  const staying = inner.filter(({ road }) => !rewritten.has(road.id))
  for (const turn of added) placed.push([turnConnector(turn, arms, turns)])
  for (const corner of wanted.filter(({ from, to }) => changed.has(from) || changed.has(to)))
    if (!staying.some((each) => joins(each, corner) && carries(each, corner))) placed.push([corner])
  if (placed.length) writeConnectors(edit, junctionId, placed)
  removeRoads(edit, gone)
  if (before) repaintEdges(edit, junctionId, staying.filter(touched), before)
}

/** Whether it is made as a new connecting road would be, so that nothing is lost by making it again. */
const isPlain = ({ geometries }: Road): boolean =>
  geometries.length <= 2 && geometries.every(({ shape }) => shape.kind === 'line' || shape.kind === 'arc')

/** A driving lane that has only begun to open needs no movement yet. */
const isUsable = ({ drivable, width }: ArmLane): boolean => !drivable || width >= NARROWEST_USABLE

function lanesDiffer(arm: Arm, before: MapDocument | undefined): boolean {
  const old = before && roadById(before, arm.road)
  const kinds = ({ lanes }: Arm): string =>
    lanes
      .filter(isUsable)
      .map(({ type, arrives, departs }) => [type, arrives, departs])
      .join()
  if (!before) return true
  // A road that is new, or was turned round, took over an arm with the lanes that it had.
  const end = old && ENDS.find((each) => each === arm.end && old.links[each]?.elementType === 'junction')
  if (!end || !old.sections.length) return false
  const was = armAt(old, end)
  return kinds(was) !== kinds(arm) || was.lanes.length > arm.lanes.length
}

/** Whether a lane is linked to one that its arm no longer has. */
function dangles({ road, arms }: ConnectingRoad): boolean {
  return ENDS.some((end) =>
    lanesAtEnd(road, end).some(({ links }) =>
      links[end].some(({ id }) => arms[end] && !lanesOf(arms[end].section).some((lane) => lane.id === id)),
    ),
  )
}

/** The usual movements of lanes that have none, and of arms that lost their way to another along with a lane. */
function turnsForNewLanes({ arms, inner }: Layout, turns: Turn[], changed: Set<Arm>): Turn[] {
  const usual = usualTurns(arms)
  const isNew = (arm: Arm, lane: ArmLane, side: 'from' | 'to'): boolean =>
    changed.has(arm) && !turns.some((turn) => turn[side].lane === lane)
  const leads = (turn: Turn, from: Arm | undefined, to: Arm | undefined): boolean =>
    turn.from.arm === from && turn.to.arm === to
  const lost = inner.flatMap(({ arms: ends, paths }) =>
    paths
      .filter((each) => !isWhole(each))
      .map(({ entry }) => (entry === 'start' ? [ends.start, ends.end] : [ends.end, ends.start])),
  )
  const wasOpen = ({ from, to }: Turn): boolean => lost.some(([a, b]) => a === from.arm && b === to.arm)
  const isOpen = ({ from, to }: Turn): boolean => turns.some((turn) => leads(turn, from.arm, to.arm))
  const fresh = ({ from, to }: Turn): boolean => isNew(from.arm, from.lane, 'from') || isNew(to.arm, to.lane, 'to')
  // A turn that the user closed stays closed, unless a new lane would then lead nowhere.
  const added = usual.filter((turn) =>
    fresh(turn)
      ? isOpen(turn) || wasOpen(turn)
      : wasOpen(turn) && !isOpen(turn) && (changed.has(turn.from.arm) || changed.has(turn.to.arm)),
  )
  const hadOne = (lane: ArmLane): boolean =>
    inner.some(({ paths }) => paths.some(({ from, to }) => from?.lane === lane || to?.lane === lane))
  return [...added, ...missingTurns(arms, [...turns, ...added], ({ arm, lane }) => changed.has(arm) || hadOne(lane))]
}
