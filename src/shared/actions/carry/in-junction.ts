// Puts what stood on a junction's connecting roads in its place, once those have been refitted, replaced or removed.
import { clamp } from '../../clamp'
import { blockByKey, blocksById, type MapDocument } from '../../document/document'
import { inForce, valueAt } from '../../geometry/cubic'
import { apart, type Vertex } from '../../geometry/polygon'
import { toWorld, wrapAngle } from '../../geometry/pose'
import { ENDS, opposite } from '../../model/end'
import { isDrivable, lanesOf } from '../../model/lanes'
import { junctionById, roadById, roadOf } from '../../model/lookup'
import { linkedJunction, sAt, type Road } from '../../model/road'
import { orReason } from '../../refusal'
import { detached, type XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { armAt, distanceTo } from '../layout/arm'
import { readLayout, type Inner, type Layout } from '../layout/layout'
import { endsApart } from '../references/meant-end'
import { forgetOwned } from './delete'
import { reworkReferences } from '../references/references'
import { remapStations } from '../references/stations'
import { drop, ensure, numberOf, rework, swap, toggle } from '../tree'
import { clearOf, displacementAt, isDrivenOn, type ArmChange, type Displacement } from './ground'
import { likest, sameEntry, sameExit, waysOf, type Way } from './heirs'
import { holderOf, isScenery, isSignal, isStopLine, isStructure, itemsOf, spansLanes } from './items'
import { governedWays, keepRightOfWay } from './right-of-way'
import {
  footOf,
  middleOf,
  placeItem,
  poseAt,
  positionNear,
  positionOf,
  shift,
  UNMOVED,
  update,
  type Moved,
  type Position,
} from './place'
import { endOf, RAMPS, repeatsOf } from './repeats'
import { validLanes, writeValidity } from './validity'

/** Metres. What would move by less than this on a road that has not changed stays. */
const NEGLIGIBLE = 0.02
const STAYS: Displacement = { move: (point) => point, rise: 0, turn: 0, lanes: 0, outward: 0 }

export function settleJunction(edit: Edit, before: MapDocument, id: string): void {
  const was = layoutIn(before, id)
  if (!was) return
  // A roundabout puts several junctions in the place of one.
  const onward = was.arms.flatMap(({ road, end }) => linkedJunction(roadById(edit.doc, road)?.links[end]) ?? [])
  const now = [...new Set([id, ...onward])].flatMap((each) => layoutIn(edit.doc, each) ?? [])
  const settlement = new Settlement(edit, before, was, now)
  for (const inner of was.inner) settlement.settle(inner)
  keepRightOfWay(edit, before, was, now)
}

function layoutIn(doc: MapDocument, id: string): Layout | undefined {
  const junction = junctionById(doc, id)
  const layout = junction && orReason(() => readLayout(doc, junction))
  return typeof layout === 'string' ? undefined : layout
}

const isUsable = ({ geometries, sections }: Road): boolean => geometries.length > 0 && sections.length > 0

/** Where an item goes, and whether s there runs against the way that it did. */
interface Home {
  road: Road
  turned: boolean
  inner?: Inner
  way?: Way
}

class Settlement {
  private readonly arms: ArmChange[]
  private readonly inner: Inner[]
  private readonly ways: Way[]

  constructor(
    private readonly edit: Edit,
    private readonly before: MapDocument,
    private readonly was: Layout,
    private readonly now: Layout[],
  ) {
    const arms = now.flatMap((layout) => layout.arms)
    this.arms = was.arms.flatMap((old): ArmChange[] => {
      const road = roadById(edit.doc, old.road)
      const arm =
        arms.find((each) => each.road === old.road && each.end === old.end) ??
        (road && isUsable(road) && armAt(road, old.end))
      return arm ? [[old, arm]] : []
    })
    this.inner = now.flatMap(({ inner }) => inner).filter(({ road }) => isUsable(road))
    this.ways = this.inner.flatMap(waysOf)
  }

  settle(old: Inner): void {
    const { edit } = this
    const { key } = blocksById(this.before, 'road', old.road.id)[0]!
    if (edit.pending.deleted.has(key)) return
    const present = roadOf(blockByKey(edit.doc, key))
    const from = edit.pending.reshaped.get(key) ?? present ?? old.road
    const own = present && this.inner.find(({ road }) => road.id === present.id)
    const heir = this.homeFor(waysOf(old), own)
    if (!present && heir) edit.pending.heirs.set(key, edit.block({ element: 'road', id: heir.road.id }).key)
    if (!isUsable(from) || (present && !own)) return

    const items = itemsOf(from.node)
    const homes = items.map((item) => this.homeOf(item, old, from, own))
    const stays = (i: number): boolean => !!own && homes[i]?.road.id === own.road.id
    if (own && items.length) {
      rework(edit, blockByKey(edit.doc, key)!, (root) => {
        itemsOf(root)
          .slice(0, items.length)
          .forEach((item, i) => {
            if (stays(i)) this.place(item, from, homes[i]!)
            else drop(ensure(root, holderOf(item)), (each) => each === item)
          })
      })
    }
    items.forEach((item, i) => {
      const home = homes[i]
      if (!home || stays(i)) return
      const copy = detached(item)
      this.place(copy, from, home)
      rework(edit, edit.block({ element: 'road', id: home.road.id }), (root) =>
        ensure(root, holderOf(copy)).children.push(copy),
      )
    })
    forgetOwned(
      edit,
      items.filter((_, i) => !homes[i]),
    )
    if (own && edit.pending.reshaped.has(key))
      this.followReferences(from, { road: own.road, turned: !!heir?.turned && heir.inner === own })
  }

  /** Boundaries, and signs that only stand by this road. */
  private followReferences(from: Road, home: Home): void {
    const { road, turned } = home
    reworkReferences(this.edit, 'road', [road.id], (reference) => {
      if (reference.node.name === 'positionRoad') this.place(reference.node, from, home)
      else remapStations(reference, (s) => road.length * (turned ? 1 - s / from.length : s / from.length))
    })
  }

  private homeFor(ways: Way[], own: Inner | undefined): Home | undefined {
    const best = likest(ways, this.ways)
    // Its own road keeps an item for as long as that joins the same arms.
    const kept = own && likest(ways, waysOf(own))
    const [old, way] = (kept && sameEntry(...kept) && sameExit(...kept) ? kept : best) ?? kept ?? []
    if (way) return { road: way.inner.road, turned: way.entry !== old!.entry, inner: way.inner, way }
    return own && { road: own.road, turned: false, inner: own }
  }

  /** Undefined for what goes with an arm that was deleted, or only named a movement that is no more. */
  private homeOf(item: XmlNode, old: Inner, from: Road, own: Inner | undefined): Home | undefined {
    const governed = governedWays(item, old)
    const ways = governed.length ? governed : waysOf(old)
    const home = this.homeFor(ways, own)
    const middle = middleOf(item)
    if (own && home?.inner === own) return home
    const point = middle && poseAt(from, middle)
    const arm =
      isSignal(item) && governed[0]
        ? old.arms[governed[0].entry]
        : point && this.was.arms.toSorted((a, b) => distanceTo(a, point) - distanceTo(b, point))[0]
    const change = this.arms.find(([before]) => before === arm)
    if (arm && !change && !own) return undefined
    const exits = ways.flatMap(({ entry }) => old.arms[opposite(entry)] ?? [])
    const ended = exits.every((exit) => !this.arms.some(([before]) => before === exit))
    if (item.name === 'signalReference' && !own && exits.length && ended) return undefined

    if (point && item.name !== 'signalReference') {
      // It keeps its place best by a road that passes there. A signal may choose only once its movement is no more.
      const target = (this.displacementOf(item, from, point) ?? STAYS).move(point)
      const choice = this.ways.filter(
        (way) => !isSignal(item) || (ways.some((each) => sameEntry(each, way)) && !!way.passage),
      )
      const served = isSignal(item) && ways.some((each) => home?.way && sameExit(each, home.way))
      const way =
        served || (home && passes(home.road, target))
          ? undefined
          : choice.find(({ inner }) => passes(inner.road, target))
      if (way)
        return { road: way.inner.road, turned: isSignal(item) && way.entry !== ways[0]!.entry, inner: way.inner, way }
    }
    if (home || !change) return home ?? (this.inner[0] && { road: this.inner[0].road, turned: false })
    const entry = ENDS.find((end) => old.arms[end] === arm) ?? 'start'
    return { road: change[1].model, turned: entry === change[1].end }
  }

  private displacementOf(item: XmlNode, from: Road, middle: Vertex): Displacement | undefined {
    // A road that the edit itself has moved took its things along.
    const old = roadById(this.before, from.id)
    const hasMoved = !!old && ENDS.some((end) => endsApart(old, end, from, end) > UNMOVED)
    return isScenery(item) || hasMoved ? undefined : displacementAt(this.arms, middle, isStopLine(item))
  }

  private place(item: XmlNode, from: Road, { road: to, turned, inner, way }: Home): void {
    const share = (s: number): number => to.length * clamp(turned ? 1 - s / from.length : s / from.length, 0, 1)
    if (isStructure(item)) {
      const [a, b] = [share(numberOf(item, 's')), share(endOf(item))]
      return Number.isNaN(a + b) ? undefined : update(item, { s: Math.min(a, b), length: Math.abs(b - a) })
    }
    const [own, middle] = [positionOf(item), middleOf(item)]
    if (!own || !middle) return
    const point = poseAt(from, middle)
    const displacement = this.displacementOf(item, from, point) ?? STAYS
    const spanning = spansLanes(item)
    let target = displacement.move(point)
    const isReference = item.name.endsWith('Reference')
    const unchanged = to.node === from.node
    if (unchanged && isReference) return
    if (!spanning && !isReference && displacement !== STAYS && !isDrivenOn(roadsOf([this.was]), point)) {
      // Where its road does not pass the place, it stands by that road's end.
      const roads = roadsOf(this.now)
      target = clearOf(
        poseAt(to, footOf(to, target, share(middle.s))),
        displacement.outward,
        (each) => !isDrivenOn(roads, each) && passes(to, each),
      )
    }
    if (unchanged && apart(target, point) + Math.abs(displacement.rise) < NEGLIGIBLE) return

    const [dx, dy] = [target.x - point.x, target.y - point.y]
    const moved = (each: Position, foot: typeof positionNear): Moved => {
      const { x, y } = poseAt(from, each)
      const shifted = spanning
        ? displacement.move({ x, y }, true)
        : turnedAbout(target, { x: x + dx, y: y + dy }, displacement.turn)
      const { s, t } = foot(to, shifted, share(each.s))
      return { s, t, rise: displacement.rise + valueAt(from.elevation, each.s) - valueAt(to.elevation, s) }
    }
    const lanes = validLanes(item, inForce(from.sections, own.s)!)
    const logical = isReference || (isSignal(item) && !own.t)
    const origin = logical ? { ...this.atMouth(own, from, to, turned), rise: 0 } : moved(own, footOf)
    // A signal's heading counts from the traffic that it addresses, which is turned round below.
    const turn = logical
      ? undefined
      : displacement.turn + (isSignal(item) && turned && item.attrs.orientation !== 'none' ? Math.PI : 0)
    const stretchAcross = spanning && !logical ? wrapAngle(displacement.lanes - poseAt(from, own).hdg) : undefined
    for (const repeat of repeatsOf(item)) moveRepeat(repeat, own, (each) => moved(each, footOf))
    placeItem(item, { from, to, origin, move: (each) => moved(each, positionNear), stretchAcross, turn })
    if (turned) toggle(item, 'orientation', '+', '-')

    const section = inForce(to.sections, origin.s)!
    const kinds = (road: Road, s: number): string =>
      lanesOf(inForce(road.sections, s)!)
        .map(({ id, type }) => id + type)
        .join()
    if (!lanes.length || (!turned && kinds(from, own.s) === kinds(to, origin.s))) return
    const ways = inner ? waysOf(inner).filter(({ entry }) => entry === way?.entry) : []
    const driven = ways.flatMap(({ passage }) => passage?.lanes.filter((lane) => lanesOf(section).includes(lane)) ?? [])
    const alike = lanesOf(section).filter(({ type }) =>
      lanes.some((lane) => (isDrivable(type) ? isDrivable(lane.type) : type === lane.type)),
    )
    const heirs = lanes.some(({ type }) => isDrivable(type)) && driven.length ? driven : alike
    writeValidity(
      item,
      (heirs.length ? heirs : lanesOf(section)).map(({ id }) => id),
    )
  }

  /** As far from the nearer end as it was, and at the same t as long as that is on the road. */
  private atMouth({ s, t }: Position, from: Road, to: Road, turned: boolean): Position {
    const near = s < from.length / 2 ? 'start' : 'end'
    const depth = Math.min(Math.abs(s - sAt(from, near)), to.length / 2)
    return { s: (near === 'start') !== turned ? depth : to.length - depth, t: turned ? 0 - t : t }
  }
}

function passes(road: Road, point: Vertex): boolean {
  return apart(poseAt(road, footOf(road, point, road.length / 2)), point) < NEGLIGIBLE
}

function roadsOf(layouts: Layout[]): Road[] {
  return layouts.flatMap(({ arms, inner }) => [...inner.map(({ road }) => road), ...arms.map(({ model }) => model)])
}

function turnedAbout(centre: Vertex, { x, y }: Vertex, angle: number): Vertex {
  return toWorld({ ...centre, hdg: angle }, { x: x - centre.x, y: y - centre.y, hdg: 0 })
}

function moveRepeat(repeat: XmlNode, own: Position, move: (position: Position) => Moved): void {
  const t = (name: string): number => (Number.isNaN(numberOf(repeat, name)) ? own.t : numberOf(repeat, name))
  const [a, b] = [move({ s: numberOf(repeat, 's'), t: t('tStart') }), move({ s: endOf(repeat), t: t('tEnd') })]
  update(repeat, { s: Math.min(a.s, b.s), length: Math.abs(b.s - a.s), tStart: a.t, tEnd: b.t })
  for (const [name, { rise }] of [
    ['zOffsetStart', a],
    ['zOffsetEnd', b],
  ] as const)
    if (repeat.attrs[name] !== undefined) shift(repeat, name, rise)
  if (b.s < a.s) for (const name of RAMPS) swap(repeat, `${name}Start`, `${name}End`)
}
