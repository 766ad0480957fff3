// What a crop keeps. Every rule here treats inside and outside alike, so that the crops to two neighbouring areas have
// each piece of road once, and their ends meet.
import { clamp } from '../../clamp'
import type { Block } from '../../document/block'
import type { Point } from '../../finding'
import { referencePose } from '../../geometry/reference-line'
import { encloses } from '../../geometry/vector'
import { pushTo } from '../../lists'
import { ENDS } from '../../model/end'
import { roadById } from '../../model/lookup'
import { linkedJunction, readRoad, sAt, type Road } from '../../model/road'
import { referencesIn } from '../../network/references'
import { SHORTEST_ROAD } from '../cut/split-road'
import type { Edit } from '../edit'
import { stationNamed, stationsOf } from '../references/stations'
import { numberOf } from '../tree'

/** Metres of an arm that share the fate of its junction, whose connecting roads need something to lead to. */
const STUB = 2
/** Metres. No shorter piece is cut off a road or left of it, unless the road is hardly longer. */
const SHORTEST_PIECE = 0.5
/** Metres between the points at which a road is probed, and their greatest number. */
const [STEP, MOST_PROBES] = [1, 100_000]
const BISECTIONS = 32

export type Stretch = [from: number, to: number]

/** A stretch of a road outside junctions that a junction cannot do without. */
interface Anchor {
  stretch: Stretch
  junction: string
}

interface CropPlan {
  removed: Block[]
  /** The stretches that stay of each road that crosses the edge, in ascending s. */
  cut: Map<string, Stretch[]>
}

export function planCrop(edit: Edit, ring: Point[]): CropPlan {
  const blocks = edit.doc.blocks.filter(({ name }) => name === 'road' || name === 'junction')
  const [xs, ys] = [ring.map(([x]) => x), ring.map(([, y]) => y)]
  const [west, east, south, north] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]
  const holds = ({ x, y }: { x: number; y: number }): boolean =>
    x >= west && x <= east && y >= south && y <= north && encloses(ring, [x, y, 0])

  const { parents, anchors, places } = surveyJunctions(edit, blocks)
  const mean = (values: number[]): number => values.reduce((sum, each) => sum + each, 0) / values.length
  const staying = new Map(
    Array.from(places, ([id, points]) => [
      id,
      holds({ x: mean(points.map(([x]) => x)), y: mean(points.map(([, y]) => y)) }),
    ]),
  )
  // What has no place lies outside of nothing.
  const stays = (junction: string): boolean => staying.get(junction) ?? true

  const plan: CropPlan = { removed: [], cut: new Map() }
  for (const block of blocks) {
    const parent = parents.get(block)
    if (parent !== undefined) {
      if (!stays(parent)) plan.removed.push(block)
      continue
    }
    const road = readRoad(edit.tree(block))
    if (!road.geometries.length) continue
    const tied = (anchors.get(road.id) ?? []).map(({ stretch, junction }) => ({ stretch, stays: stays(junction) }))
    const kept = keptStretches(road, tied, (s) => holds(referencePose(road, s)))
    if (!kept.length) plan.removed.push(block)
    else if (kept[0]![0] > 0 || kept[0]![1] < road.length) plan.cut.set(road.id, kept)
  }
  return plan
}

interface Survey {
  /** The id of the junction that a block is, or lies in. */
  parents: Map<Block, string>
  /** By road. */
  anchors: Map<string, Anchor[]>
  /** By junction: points that lie around its middle. */
  places: Map<string, Point[]>
}

function surveyJunctions(edit: Edit, blocks: Block[]): Survey {
  const survey: Survey = { parents: new Map(), anchors: new Map(), places: new Map() }
  const place = (junction: string, road: Road, s: number): void => {
    const { x, y } = referencePose(road, s)
    pushTo(survey.places, junction, [x, y, 0])
  }
  const anchor = (junction: string, road: Road | undefined, stations: number[]): void => {
    if (!road?.geometries.length || road.junction !== undefined || !stations.length) return
    const [from, to, stub] = [Math.min(...stations), Math.max(...stations), Math.min(STUB, road.length / 2)]
    pushTo(survey.anchors, road.id, { junction, stretch: [from - stub, to + stub] })
    place(junction, road, clamp((from + to) / 2, 0, road.length))
  }
  for (const block of blocks) {
    const root = edit.tree(block)
    const road = block.name === 'road' ? readRoad(root) : undefined
    const junction = road ? road.junction : block.id
    for (const end of road ? ENDS : []) {
      const linked = linkedJunction(road!.links[end])
      if (linked !== undefined) anchor(linked, road, [sAt(road!, end)])
    }
    if (junction === undefined) continue
    survey.parents.set(block, junction)
    if (road?.geometries.length) place(junction, road, road.length / 2)
    for (const reference of referencesIn(root)) {
      const named = reference.kind === 'road' && reference.node.name !== 'positionRoad'
      const other = named ? roadById(edit.doc, reference.id) : undefined
      if (!other || other.junction !== undefined) continue
      // Links come first in a file, and name an end more surely than a connection does.
      const isTied = survey.anchors.get(other.id)?.some((each) => each.junction === junction)
      if (isTied && reference.attribute === 'incomingRoad') continue
      const stated = stationsOf(reference).map((name) => numberOf(reference.node, name))
      const stations = [...stated, stationNamed(edit, other, reference, root)]
      anchor(
        junction,
        other,
        stations.filter((s) => !Number.isNaN(s)),
      )
    }
  }
  return survey
}

function keptStretches(
  road: Road,
  tied: { stretch: Stretch; stays: boolean }[],
  isInside: (s: number) => boolean,
): Stretch[] {
  const isKept = (s: number): boolean => {
    const here = tied.filter(({ stretch: [from, to] }) => s >= from && s <= to)
    return here.length ? here.some(({ stays }) => stays) : isInside(s)
  }
  const edges = [...crossings(road.length, isInside), ...tied.flatMap(({ stretch }) => stretch)].sort((a, b) => a - b)
  const stations = [0]
  const shortest = clamp(road.length / 3, SHORTEST_ROAD, SHORTEST_PIECE)
  for (const s of edges) if (s - stations.at(-1)! >= shortest && road.length - s >= shortest) stations.push(s)
  // However short the road between two junctions, the one that stays needs it.
  if (stations.length === 1 && tied.length) return tied.some(({ stays }) => stays) ? [[0, road.length]] : []
  const kept: Stretch[] = []
  stations.forEach((from, i) => {
    const to = stations[i + 1] ?? road.length
    if (!isKept((from + to) / 2)) return
    if (kept.at(-1)?.[1] === from) kept.at(-1)![1] = to
    else kept.push([from, to])
  })
  return kept
}

/** Where a road enters or leaves the area, to the micrometre. */
function crossings(length: number, isInside: (s: number) => boolean): number[] {
  const probes = clamp(Math.ceil(length / STEP), 1, MOST_PROBES)
  const found: number[] = []
  let was = isInside(0)
  for (let i = 1; i <= probes; i++) {
    let [low, high] = [(length * (i - 1)) / probes, (length * i) / probes]
    if (isInside(high) === was) continue
    for (let n = 0; n < BISECTIONS; n++) {
      const middle = (low + high) / 2
      if (isInside(middle) === was) low = middle
      else high = middle
    }
    found.push(Number(high.toFixed(6)))
    was = !was
  }
  return found
}
