// Compares two descriptions of one map on the ground, with no regard to ids, stations or how the roads are cut.
import type { MapDocument } from '../../src/shared/document/document'
import { roadBounds } from '../../src/shared/geometry/bounds'
import { inForce } from '../../src/shared/geometry/cubic'
import { laneEdges, widthOf, type LaneEdges } from '../../src/shared/geometry/lane-edges'
import { heightAt } from '../../src/shared/geometry/lateral'
import { project } from '../../src/shared/geometry/project'
import { Station } from '../../src/shared/geometry/station'
import { distance } from '../../src/shared/geometry/vector'
import { readHeights } from '../../src/shared/model/lane-records'
import { drivesTowards, isDrivable } from '../../src/shared/model/lanes'
import type { Road } from '../../src/shared/model/road'
import { LaneGraph } from '../../src/shared/traffic/lane-graph'
import { ahead, type Leg } from '../../src/shared/traffic/leg'
import { placesOf, roadsOf } from '../actions/inventory'

type Point = [number, number, number]
const TOLERANCE = 0.005

/** A line across a lane, from the driver's left to their right where it has one-way traffic. */
function crossing(road: Road, s: number, { lane, inner, outer }: LaneEdges, carry = (point: Point) => point) {
  const station = new Station(road, s)
  const heights = heightAt(readHeights(lane), s, s)
  const points = [0.01, 0.99].map((part) =>
    carry(station.point(inner + part * (outer - inner), heights.inner + part * (heights.outer - heights.inner))),
  )
  if (outer > inner === drivesTowards(lane, road.rule, 'end')) points.reverse()
  const oneWay = isDrivable(lane.type) && lane.direction !== 'both'
  return { road, s, lane, points, oneWay, name: `lane ${lane.id} of road ${road.id} at ${s.toFixed(2)}` }
}
type Crossing = ReturnType<typeof crossing>

const lanesAt = (road: Road, s: number, carry?: (point: Point) => Point) =>
  laneEdges(road, inForce(road.sections, s)!, s)
    .filter((edges) => widthOf(edges) > 0.05)
    .map((edges) => crossing(road, s, edges, carry))

const crossingsOf = (roads: Road[], carry?: (point: Point) => Point) =>
  roads.flatMap((road) =>
    road.sections
      .filter(({ s, end }) => end - s > 0.01)
      .flatMap(({ s, end }) => [0.0317, 0.4871, 0.9743].flatMap((part) => lanesAt(road, s + part * (end - s), carry))),
  )

/** Finds the lanes of a map that a line crosses just as it does its own. */
function finder(roads: Road[]) {
  const boxes = roads.map((road) => ({ road, box: roadBounds(road)! }))
  return ({ points: [a, b], lane, oneWay }: Crossing) => {
    const [x, y] = [(a![0] + b![0]) / 2, (a![1] + b![1]) / 2]
    const near = (p?: Point, q?: Point) => distance(p!, a!) < TOLERANCE && distance(q!, b!) < TOLERANCE
    return boxes
      .filter(({ box }) => x > box.minX - 1 && x < box.maxX + 1 && y > box.minY - 1 && y < box.maxY + 1)
      .flatMap(({ road }) => project(road, x, y).flatMap(({ s }) => lanesAt(road, s)))
      .filter((each) => each.lane.type === lane.type && each.oneWay === oneWay)
      .filter(({ points: [p, q] }) => near(p, q) || (!oneWay && near(q, p)))
  }
}

/** "3 7" where traffic can go from the third line to the seventh without passing another. */
function steps(graph: LaneGraph, places: Crossing[][]) {
  const marks = new Map<Leg, { s: number; index: number }[]>()
  places.forEach((found, index) => {
    for (const { road, lane, s } of found)
      for (const leg of graph
        .legsOn(road)
        .filter((each) => each.lane === lane && each.section === inForce(road.sections, s)))
        marks.set(leg, [...(marks.get(leg) ?? []), { s, index }])
  })
  const found = new Set<string>()
  const drive = (from: number, leg: Leg, s: number, seen: Set<object>) => {
    const coming = (marks.get(leg) ?? [])
      .map((mark) => ({ ...mark, away: ahead(leg, s, mark.s) }))
      .filter(({ away }) => away > 1e-4)
    const reach = Math.min(...coming.map(({ away }) => away))
    for (const { index, away } of coming) if (away < reach + 1e-4) found.add(`${from} ${index}`)
    for (const exit of graph.exitsOf(leg)) {
      const away = ahead(leg, s, exit.at)
      if (away > -1e-6 && away < reach && !seen.has(exit)) drive(from, exit.leg, exit.s, seen.add(exit))
    }
  }
  for (const [leg, own] of marks) for (const { s, index } of own) drive(index, leg, s, new Set())
  return found
}

/** What differs in the surface, the movements and the places of signals and objects. `carry` leads to the new coordinates. */
export function differences(before: MapDocument, after: MapDocument, carry?: (point: Point) => Point) {
  const graphs = [new LaneGraph(before), new LaneGraph(after)] as const
  const [old, now] = graphs.map((graph) =>
    roadsOf(graph.doc)
      .map(({ id }) => graph.road(id)!)
      .filter((road) => road?.geometries.length && road.sections.length),
  ) as [Road[], Road[]]
  const [inOld, inNew] = [finder(old), finder(now)]
  const [lines, carried] = [crossingsOf(old), crossingsOf(old, carry)]
  const places = [lines.map(inOld), carried.map(inNew)] as const
  const faults = lines.flatMap(({ name }, i) =>
    places[0][i]!.length && !places[1][i]!.length ? `${name} is gone` : [],
  )
  if (!carry)
    for (const line of crossingsOf(now))
      if (!inOld(line).length && inNew(line).length) faults.push(`${line.name} is new`)

  const [was, is] = [steps(graphs[0], places[0]), steps(graphs[1], places[1])]
  const words = (step: string) => step.replace(/\d+/g, (index) => `[${lines[Number(index)]!.name}]`)
  for (const step of was) if (!is.has(step)) faults.push(`lost: ${words(step)}`)
  for (const step of is) if (!was.has(step)) faults.push(`gained: ${words(step)}`)

  const items = placesOf(after)
  for (const { name, node, x, y, facing } of placesOf(before)) {
    if (node.children.some((each) => each.name === 'repeat') || Number.isNaN(x + y + facing)) continue
    const [[u, v], [p, q]] = [0, 1].map((k) => {
      const point: Point = [x + k * Math.cos(facing), y + k * Math.sin(facing), 0]
      return carry?.(point) ?? point
    }) as [Point, Point]
    const isThere = (item: (typeof items)[number]) =>
      item.node.name === node.name &&
      Math.hypot(item.x - u, item.y - v, item.x + Math.cos(item.facing) - p, item.y + Math.sin(item.facing) - q) <
        TOLERANCE
    if (!items.some(isThere)) faults.push(`${name} has moved`)
  }
  return faults
}
