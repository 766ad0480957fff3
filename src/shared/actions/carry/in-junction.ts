// Finds new places for the signals and objects of connecting roads that have been refitted, replaced or removed.
import { clamp } from '../../clamp'
import type { Block } from '../../document/block'
import { blockByKey, blocksById, type MapDocument } from '../../document/document'
import { inForce, valueAt } from '../../geometry/cubic'
import { apart, type Vertex } from '../../geometry/polygon'
import { toWorld, wrapAngle } from '../../geometry/pose'
import { ENDS, opposite } from '../../model/end'
import { roadById, roadOf } from '../../model/lookup'
import { linkedJunction, sAt, type Road } from '../../model/road'
import { isStopLine } from '../../model/signals'
import { endsApart } from '../../network/meant-end'
import { orReason } from '../../refusal'
import { detached, type XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { armAt, distanceTo, type Arm } from '../layout/arm'
import { layoutIn, type ConnectingRoad, type Layout } from '../layout/layout'
import { remapStations, reworkStations } from '../references/stations'
import { drop, ensure, numberOf, rework, toggle } from '../tree'
import { forgetOwned } from './delete'
import { clearOf, displacementAt, isDrivenOn, STAYS, type ArmChange, type Displacement } from './ground'
import { containerName, isScenery, isSignal, isStructure, itemsOf, spansLanes } from './items'
import {
  footOf,
  hasSurface,
  middleOf,
  placeItem,
  poseAt,
  positionNear,
  positionOf,
  UNMOVED,
  update,
  type Moved,
  type Position,
} from './place'
import { endOf, moveRepeat, repeatsOf } from './repeats'
import { governedWays, keepRightOfWay } from './right-of-way'
import { sameLanes, transferValidity } from './validity'
import { bestMatch, lanesFromEntry, sameEntry, sameExit, waysOf, type Way } from './ways'

/** Metres. What would move by less than this on a road that has not changed stays. */
const NEGLIGIBLE = 0.02

export function settleJunction(edit: Edit, before: MapDocument, id: string): void {
  const was = soundLayout(before, id)
  if (!was) return
  // A roundabout puts several junctions in the place of one.
  const onward = was.arms.flatMap(({ road, end }) => linkedJunction(roadById(edit.doc, road)?.links[end]) ?? [])
  const now = [...new Set([id, ...onward])].flatMap((each) => soundLayout(edit.doc, each) ?? [])
  const change = new JunctionChange(edit, before, was, now)
  for (const inner of was.inner) change.carry(inner)
  keepRightOfWay(edit, before, was, now)
}

function soundLayout(doc: MapDocument, id: string): Layout | undefined {
  const layout = orReason(() => layoutIn(doc, id))
  return typeof layout === 'string' ? undefined : layout
}

/** The road that an item goes to. */
interface Destination {
  road: Road
  /** Whether s there runs against the way that it did. */
  turned: boolean
  way?: Way
}

/** A connecting road of the old junction. */
interface Source {
  old: ConnectingRoad
  /** The shape that its items' s and t refer to. */
  from: Road
  /** The same road in the new junction, if it is still there. */
  kept: ConnectingRoad | undefined
  ways: Way[]
  /** Where its items go, unless they govern particular lanes or are better placed elsewhere. */
  replacement: Destination | undefined
}

/** From a junction as it was to the junctions that stand in its place. */
class JunctionChange {
  private readonly arms: ArmChange[]
  private readonly inner: ConnectingRoad[]
  private readonly ways: Way[]
  /** Arms and connecting roads. */
  private readonly roads: { before: Road[]; after: Road[] }

  constructor(
    private readonly edit: Edit,
    private readonly before: MapDocument,
    private readonly was: Layout,
    now: Layout[],
  ) {
    const arms = now.flatMap((layout) => layout.arms)
    this.arms = was.arms.flatMap((old): ArmChange[] => {
      const road = roadById(edit.doc, old.road)
      const arm =
        arms.find((each) => each.road === old.road && each.end === old.end) ??
        (road && hasSurface(road) && armAt(road, old.end))
      return arm ? [[old, arm]] : []
    })
    this.inner = now.flatMap(({ inner }) => inner).filter(({ road }) => hasSurface(road))
    this.ways = this.inner.flatMap(waysOf)
    this.roads = { before: roadsOf(was), after: now.flatMap(roadsOf) }
  }

  /** Moves everything that stood on one of the old connecting roads. */
  carry(old: ConnectingRoad): void {
    const { edit } = this
    const { key } = blocksById(this.before, 'road', old.road.id)[0]!
    if (edit.pending.deleted.has(key)) return
    const present = roadOf(blockByKey(edit.doc, key))
    const from = edit.pending.reshaped.get(key) ?? present ?? old.road
    const kept = present && this.inner.find(({ road }) => road.id === present.id)
    const ways = waysOf(old)
    const replacement = this.serving(ways, kept)
    const blockOf = ({ road }: Destination): Block => edit.block({ element: 'road', id: road.id })
    if (!present && replacement) edit.pending.heirs.set(key, blockOf(replacement).key)
    if (!hasSurface(from) || (present && !kept)) return

    const items = itemsOf(from.node)
    const destinations = items.map((item) => this.destinationOf(item, { old, from, kept, ways, replacement }))
    const stays = (i: number): boolean => !!kept && destinations[i]?.road === kept.road
    if (kept && items.length) {
      rework(edit, blockByKey(edit.doc, key)!, (root) => {
        for (const [i, item] of itemsOf(root).slice(0, items.length).entries()) {
          if (stays(i)) this.place(item, from, destinations[i]!)
          else drop(ensure(root, containerName(item)), (each) => each === item)
        }
      })
    }
    for (const [i, destination] of destinations.entries()) {
      if (!destination || stays(i)) continue
      const copy = detached(items[i]!)
      this.place(copy, from, destination)
      rework(edit, blockOf(destination), (root) => ensure(root, containerName(copy)).children.push(copy))
    }
    const lost = items.filter((_, i) => !destinations[i])
    forgetOwned(edit, lost)
    if (!kept || !edit.pending.reshaped.has(key)) return

    // Junction boundaries name stations on this road, and other roads' signals may stand by it.
    const own = { road: kept.road, turned: replacement?.road === kept.road && replacement.turned }
    reworkStations(edit, kept.road.id, (reference) => {
      if (reference.node.name === 'positionRoad') this.place(reference.node, from, own)
      else remapStations(reference, (s) => proportionalS(s, from, own))
    })
  }

  /** The new road that best serves these ways. A road that was kept is preferred while it joins the same arms. */
  private serving(ways: Way[], kept: ConnectingRoad | undefined): Destination | undefined {
    const own = kept && bestMatch(ways, waysOf(kept))
    const [old, way] = (own && sameEntry(...own) && sameExit(...own) ? own : bestMatch(ways, this.ways)) ?? []
    if (way) return { road: way.inner.road, turned: way.entry !== old!.entry, way }
    return kept && { road: kept.road, turned: false }
  }

  /** Undefined for an item that belongs to a deleted arm, and for a reference whose movement has gone. */
  private destinationOf(item: XmlNode, { old, from, kept, ...source }: Source): Destination | undefined {
    const governed = governedWays(item, old)
    const ways = governed.length ? governed : source.ways
    const best = governed.length ? this.serving(governed, kept) : source.replacement
    if (kept && best?.road === kept.road) return best

    const middle = middleOf(item)
    const point = middle && poseAt(from, middle)
    const arm =
      isSignal(item) && governed[0]
        ? old.arms[governed[0].entry]
        : point && this.was.arms.toSorted((a, b) => distanceTo(a, point) - distanceTo(b, point))[0]
    const armNow = this.newArm(arm)
    if (arm && !armNow && !kept) return undefined
    if (item.name === 'signalReference') {
      const exits = ways.flatMap(({ entry }) => old.arms[opposite(entry)] ?? [])
      if (!kept && exits.length && !exits.some((exit) => this.newArm(exit))) return undefined
    } else if (point && !(isSignal(item) && ways.some((each) => best?.way && sameExit(each, best.way)))) {
      // An object, or a signal whose movement has gone, keeps its place best on a road that passes that place.
      const target = this.displacementOf(item, from, point).move(point)
      const suits = (way: Way): boolean =>
        (!isSignal(item) || (!!way.path && ways.some((each) => sameEntry(each, way)))) && passes(way.inner.road, target)
      const way = best && passes(best.road, target) ? undefined : this.ways.find(suits)
      if (way) return { road: way.inner.road, turned: isSignal(item) && way.entry !== ways[0]!.entry, way }
    }
    if (best || !armNow) return best ?? (this.inner[0] && { road: this.inner[0].road, turned: false })
    const entry = ENDS.find((end) => old.arms[end] === arm) ?? 'start'
    return { road: armNow.model, turned: entry === armNow.end }
  }

  private newArm(old: Arm | undefined): Arm | undefined {
    return this.arms.find(([before]) => before === old)?.[1]
  }

  private displacementOf(item: XmlNode, from: Road, middle: Vertex): Displacement {
    // A road that the action itself has moved took its items along.
    const old = roadById(this.before, from.id)
    const hasMoved = !!old && ENDS.some((end) => endsApart(old, end, from, end) > UNMOVED)
    return isScenery(item) || hasMoved ? STAYS : displacementAt(this.arms, middle, isStopLine(item))
  }

  /** Rewrites an item's coordinates for its destination. */
  private place(item: XmlNode, from: Road, destination: Destination): void {
    const { road: to, turned, way } = destination
    const station = (s: number): number => proportionalS(s, from, destination)
    if (isStructure(item)) {
      const [a, b] = [station(numberOf(item, 's')), station(endOf(item))]
      return Number.isNaN(a + b) ? undefined : update(item, { s: Math.min(a, b), length: Math.abs(b - a) })
    }
    const [own, middle] = [positionOf(item), middleOf(item)]
    const isReference = item.name.endsWith('Reference')
    const unchanged = to.node === from.node
    if (!own || !middle || (unchanged && isReference)) return

    const point = poseAt(from, middle)
    const displacement = this.displacementOf(item, from, point)
    const spanning = spansLanes(item)
    let target = displacement.move(point)
    if (!spanning && !isReference && displacement !== STAYS && !isDrivenOn(this.roads.before, point)) {
      // What stood clear of the traffic must still do so, at a place that its road has an s and a t for.
      const isFree = (each: Vertex): boolean => !isDrivenOn(this.roads.after, each) && passes(to, each)
      target = clearOf(poseAt(to, footOf(to, target, station(middle.s))), displacement.outward, isFree)
    }
    if (unchanged && apart(target, point) + Math.abs(displacement.rise) < NEGLIGIBLE) return

    const moved = (each: Position, locate: typeof positionNear): Moved => {
      const { x, y } = poseAt(from, each)
      const shifted = spanning
        ? displacement.move({ x, y }, true)
        : toWorld({ ...target, hdg: displacement.turn }, { x: x - point.x, y: y - point.y, hdg: 0 })
      const { s, t } = locate(to, shifted, station(each.s))
      return { s, t, rise: displacement.rise + valueAt(from.elevation, each.s) - valueAt(to.elevation, s) }
    }
    // These only say where a signal takes effect, and are not things that stand there.
    const isLogical = isReference || (isSignal(item) && !own.t)
    const origin = isLogical ? byNearerEnd(own, from, destination) : moved(own, footOf)
    // A signal's heading counts from its orientation, which is toggled below.
    const flip = isSignal(item) && turned && item.attrs.orientation !== 'none' ? Math.PI : 0
    const turn = isLogical ? undefined : displacement.turn + flip
    const stretchAcross = spanning && !isLogical ? wrapAngle(displacement.lanes - poseAt(from, own).hdg) : undefined
    for (const repeat of repeatsOf(item)) moveRepeat(repeat, own, (each) => moved(each, footOf))
    placeItem(item, { from, to, origin, move: (each) => moved(each, positionNear), stretchAcross, turn })
    if (turned) toggle(item, 'orientation', '+', '-')

    const [oldSection, section] = [inForce(from.sections, own.s)!, inForce(to.sections, origin.s)!]
    if (turned || !sameLanes(oldSection, section)) transferValidity(item, oldSection, section, lanesFromEntry(way))
  }
}

/** The s that is the same share of the way along the destination. */
function proportionalS(s: number, from: Road, { road, turned }: Destination): number {
  return road.length * clamp(turned ? 1 - s / from.length : s / from.length, 0, 1)
}

/** As far from the nearer end of the road as it was, and as far to the same side. */
function byNearerEnd({ s, t }: Position, from: Road, { road, turned }: Destination): Moved {
  const near = s < from.length / 2 ? 'start' : 'end'
  const depth = Math.min(Math.abs(s - sAt(from, near)), road.length / 2)
  return { s: (near === 'start') !== turned ? depth : road.length - depth, t: turned ? 0 - t : t, rise: 0 }
}

/** Whether some s and t of the road give this point. */
function passes(road: Road, point: Vertex): boolean {
  return apart(poseAt(road, footOf(road, point, road.length / 2)), point) < NEGLIGIBLE
}

function roadsOf({ arms, inner }: Layout): Road[] {
  return [...inner.map(({ road }) => road), ...arms.map(({ model }) => model)]
}
