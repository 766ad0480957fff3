// The map as rules see it. Every look-up is recorded, so the checker knows whom a change concerns.
import type { Block } from '../document/block'
import { blockByKey, positionOfKey, type MapDocument } from '../document/document'
import { NONE } from '../lists'
import { ENDS, type End } from '../model/end'
import type { EndSummary } from './end-summary'
import { boxesOverlap, patchesOf, type Footprint, type Patch } from './footprint'
import { endCells, patchCells } from './grid'
import type { Name, Names } from './names'
import type { ConnectionSummary, JunctionSummary, RoadSummary, Summary } from './summary'
import type { Tolerances } from './tolerances'
import { Cell, Index, Tracker, withdraw } from './tracking'

/** One end of a road. There is one object for each, so they compare by identity. */
export interface LinkedRoadEnd extends EndSummary {
  key: number
  road: LinkedRoad
  end: End
  cells?: unknown[]
}

export interface LinkedRoad extends RoadSummary {
  ends: Record<End, LinkedRoadEnd>
  patches: RoadPatch[]
}

export interface RoadPatch extends Patch {
  key: number
  road: LinkedRoad
}

/** A connection, with the junction that lists it. */
export interface LinkedConnection extends ConnectionSummary {
  key: number
  junction: JunctionSummary
  cells?: unknown[]
}

export interface Definition extends Name {
  key: number
  entry: Entry
}

/** All that is known of one block. A damaged one has only its text and its ids. */
export interface Entry {
  key: number
  block: Block
  names: Names
  road?: LinkedRoad
  junction?: JunctionSummary
  connections: LinkedConnection[]
}

type Lists = (Cell<{ key: number }[]> | undefined)[]

/** A block's entry, with the lists that it has things in. */
class Holding extends Cell<Entry> {
  lists: Lists | undefined = undefined
}

export class Network {
  readonly tracker = new Tracker((cell) => this.onStale(cell))
  /** Called for each worked-out value that no longer holds. */
  onStale: (cell: Cell) => void = () => {}
  doc!: MapDocument
  private readonly entries = new Map<number, Holding>()
  private readonly slots: unknown[] = []

  private readonly roads = new Index<string, Definition>(this.tracker)
  private readonly byName = new Map([['road', this.roads]])
  private readonly linksToRoad = new Index<string, LinkedRoadEnd>(this.tracker)
  private readonly linksToJunction = new Index<string, LinkedRoadEnd>(this.tracker)
  private readonly inJunction = new Index<string, LinkedRoad>(this.tracker)
  private readonly intoRoad = new Index<string, LinkedConnection>(this.tracker)
  private readonly fromRoad = new Index<string, LinkedConnection>(this.tracker)
  private readonly crossings = new Index<string, JunctionSummary>(this.tracker)
  private readonly uses = new Index<string, Definition>(this.tracker)
  private readonly endGrid = new Index<number, LinkedRoadEnd>(this.tracker)
  private readonly patchGrid = new Index<number, RoadPatch>(this.tracker)
  private readonly unreadable = new Index<'all', Block>(this.tracker)

  constructor(readonly tolerances: Readonly<Tolerances>) {}

  /** Every element of this kind that has this id, damaged or not. */
  named(kind: string, id: string): readonly Definition[] {
    return this.namesOf(kind).get(id)
  }

  has(kind: string, id: string): boolean {
    return this.named(kind, id).length > 0
  }

  /** The places that name this signal, object or controller. */
  naming(kind: string, id: string): readonly Definition[] {
    return this.uses.get(`${kind} ${id}`)
  }

  /** Undefined also where it is damaged or two have the id: nothing can then be said of it. */
  road(id: string | undefined): LinkedRoad | undefined {
    return this.only('road', id)?.road
  }

  junction(id: string | undefined): JunctionSummary | undefined {
    return this.only('junction', id)?.junction
  }

  /** The road ends whose link names this road. */
  endsNaming(road: string): readonly LinkedRoadEnd[] {
    return this.linksToRoad.get(road)
  }

  /** The road ends whose link names this junction. */
  arms(junction: string): readonly LinkedRoadEnd[] {
    return this.linksToJunction.get(junction)
  }

  /** The roads that say they lie in this junction. */
  members(junction: string): readonly LinkedRoad[] {
    return this.inJunction.get(junction)
  }

  /** The connections that lead into this road. */
  connectionsInto(road: string): readonly LinkedConnection[] {
    return this.intoRoad.get(road)
  }

  connectionsFrom(road: string): readonly LinkedConnection[] {
    return this.fromRoad.get(road)
  }

  /** The crossings and virtual junctions that lie along this road. */
  crossingsOn(road: string): readonly JunctionSummary[] {
    return this.crossings.get(road)
  }

  /**
   * The road ends that face this one within `turn` and have a lane within `reach` of one of its own, and perhaps more.
   * Linked ends of connecting roads are left out. There may be thousands, so they are found as they are asked for.
   */
  *endsFacing(roadEnd: LinkedRoadEnd, reach: number, turn: number): Generator<LinkedRoadEnd> {
    const met = new Set([roadEnd])
    for (const cell of endCells(roadEnd.lanes, outward(roadEnd) + Math.PI, reach, turn))
      for (const other of this.endGrid.get(cell)) if (!met.has(other) && met.add(other)) yield other
  }

  /** Asks `judge` about the patches whose boxes overlap this one's, at least within `headroom`, until it has an answer. */
  findNear<T>(patch: Patch, headroom: number, judge: (near: RoadPatch) => T | undefined): T | undefined {
    for (const cell of patchCells(patch, headroom)) {
      for (const near of this.patchGrid.get(cell)) {
        const answer = boxesOverlap(patch.box, near.box) ? judge(near) : undefined
        if (answer !== undefined) return answer
      }
    }
    return undefined
  }

  /** Whether a block that cannot be read holds this text, and so may give out this id. */
  mayHide(id: string): boolean {
    return this.unreadable.get('all').some(({ text }) => text.includes(id))
  }

  /** For ordering only: edits elsewhere move a block, but never past another. */
  position(key: number): number {
    return positionOfKey(this.doc, key)
  }

  /** `compute(subject)`, kept on the subject for as long as what it looked up stays the same. */
  memo<S extends { key: number; cells?: unknown[] }, T>(compute: (subject: S, network: this) => T, subject: S): T {
    let slot = this.slots.indexOf(compute)
    if (slot < 0) slot = this.slots.push(compute) - 1
    const kept = (subject.cells ??= Array<unknown>(this.slots.length))
    const { tracker } = this
    if (!tracker.watching) {
      // Nothing can go stale, so the bare value is kept. Null stands for a result of undefined.
      if (kept[slot] === undefined) kept[slot] = compute(subject, this) ?? null
      return (kept[slot] ?? undefined) as T
    }
    const cell = (kept[slot] ??= new Cell(undefined)) as Cell<T>
    if (!cell.fresh) return tracker.derive(cell, compute, subject, this, this.entries.get(subject.key))
    tracker.read(cell)
    return cell.value
  }

  entry(key: number): Entry | undefined {
    const held = this.entries.get(key)
    if (held) this.tracker.read(held)
    return held?.value
  }

  /** Takes in a block's new state. With no `names` it is damaged, and `summary` is its last good one, if any. */
  put(key: number, summary: Summary | undefined, names: Names | undefined, footprint: Footprint = NONE): void {
    this.remove(key)
    const block = blockByKey(this.doc, key)!
    const known = names ?? { given: guessedNames(block, summary), used: [] }
    const entry: Entry = { key, block, names: known, road: undefined, junction: undefined, connections: NONE }
    const held = new Holding(entry)
    this.entries.set(key, held)
    const lists: Lists = []
    for (const name of known.given) lists.push(this.namesOf(name.kind).add(name.id, definition(name, entry)))
    for (const name of known.used) lists.push(this.uses.add(`${name.kind} ${name.id}`, definition(name, entry)))
    if (!names) lists.push(this.unreadable.add('all', block))
    else if (summary?.kind === 'road') this.putRoad((entry.road = linked(summary, footprint)), lists)
    else if (summary) this.putJunction(entry, summary, lists)
    // With no change to follow, nothing is ever withdrawn.
    if (this.tracker.watching) held.lists = lists.slice()
  }

  remove(key: number): void {
    const held = this.entries.get(key)
    if (!held) return
    this.entries.delete(key)
    this.tracker.outdate(held)
    for (const list of new Set(held.lists)) withdraw(this.tracker, list!, key)
  }

  private namesOf(kind: string): Index<string, Definition> {
    let index = kind === 'road' ? this.roads : this.byName.get(kind)
    if (!index) this.byName.set(kind, (index = new Index(this.tracker)))
    return index
  }

  private putRoad(road: LinkedRoad, lists: Lists): void {
    if (road.junction !== undefined) lists.push(this.inJunction.add(road.junction, road))
    for (const end of ENDS) {
      const roadEnd = road.ends[end]
      const { link } = roadEnd
      if (link)
        lists.push((link.elementType === 'road' ? this.linksToRoad : this.linksToJunction).add(link.elementId, roadEnd))
      if (road.sound && (road.junction === undefined || !link))
        for (const cell of endCells(roadEnd.lanes, outward(roadEnd))) lists.push(this.endGrid.add(cell, roadEnd))
    }
    for (const patch of road.patches) {
      for (const cell of patchCells(patch)) lists.push(this.patchGrid.add(cell, patch))
    }
  }

  private putJunction(entry: Entry, summary: JunctionSummary, lists: Lists): void {
    const { key, names } = entry
    // `memo` keeps results on this object, so it is a copy of the summary, which others share.
    const junction = { cells: undefined, ...summary }
    entry.junction = junction
    for (const { kind, id } of summary.type === 'default' ? [] : names.used) {
      if (kind === 'road') lists.push(this.crossings.add(id, junction))
    }
    entry.connections = summary.connections.map((connection) => ({ key, junction, cells: undefined, ...connection }))
    for (const connection of entry.connections) {
      const { road, incomingRoad } = connection
      if (road !== undefined) lists.push(this.intoRoad.add(road, connection))
      if (incomingRoad !== undefined) lists.push(this.fromRoad.add(incomingRoad, connection))
    }
  }

  private only(kind: string, id: string | undefined): Entry | undefined {
    const found = id === undefined ? undefined : this.named(kind, id)
    return found?.length === 1 ? found[0]!.entry : undefined
  }
}

function definition({ kind, id, path, attribute }: Name, entry: Entry): Definition {
  return { kind, id, path, attribute, key: entry.key, entry }
}

function linked(summary: RoadSummary, footprint: Footprint): LinkedRoad {
  const { kind, key, id, name, length, junction, rule, sound } = summary
  const ends = { start: undefined!, end: undefined! }
  const road: LinkedRoad = { kind, key, id, name, length, junction, rule, sound, ends, patches: [] }
  for (const end of ENDS) {
    const { pose, lanes, link } = summary.ends[end]
    road.ends[end] = { key, road, end, pose, lanes, link, cells: undefined }
  }
  if (sound)
    for (const { s, end, corners, box } of patchesOf(footprint)) road.patches.push({ s, end, corners, box, key, road })
  return road
}

/** While its start tag is half-typed, a block also keeps the id that it last had. */
function guessedNames(block: Block, last: Summary | undefined): Name[] {
  const ids = [{ kind: block.name, id: block.id }]
  if (last && (last.kind !== block.name || last.id !== block.id)) ids.push({ kind: last.kind, id: last.id })
  return ids.flatMap(({ kind, id }) => (id ? [{ kind, id, path: '', attribute: 'id' }] : []))
}

/** The heading of someone who leaves the road there. */
function outward({ pose, end }: LinkedRoadEnd): number {
  return pose!.hdg + (end === 'end' ? 0 : Math.PI)
}
