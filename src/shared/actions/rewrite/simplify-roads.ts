import { z } from 'zod'
import type { Block } from '../../document/block'
import { blocksNamed } from '../../document/document'
import { valueAt } from '../../geometry/cubic'
import { simplerLine, type SimplerLine } from '../../geometry/fit/simpler-line'
import { readRoad, type Road } from '../../model/road'
import type { XmlNode } from '../../xml/node'
import { defineAction } from '../action'
import { isSignal, isStructure, itemsOf } from '../carry/items'
import { placeItem, poseAt, positionNear, positionOf, update, type Moved, type Position } from '../carry/place'
import { carryRepeats, endOf, repeatsOf } from '../carry/repeats'
import { segmentsOf, writeSegments } from '../geometry/plan'
import { restation } from '../records/restation'
import { remapStations, reworkStations } from '../references/stations'
import { numberOf, reread, reworkAll } from '../tree'
import { requireReadable, someRoads } from './each-road'

export const simplifyRoads = defineAction({
  name: 'simplify-roads',
  help: 'Fits few lines, arcs and spirals to roads of many short segments. Their ends, links, signals and objects stay where they are, and a road that would be no simpler is left alone.',
  parameters: {
    ...someRoads,
    tolerance: z
      .number()
      .min(0.005)
      .max(20)
      .optional()
      .describe(
        'Metres that a reference line may move. Without it, from 0.05 to 0.25, as the noise of each road needs.',
      ),
  },
  // The ends stay, so neighbours have nothing to follow.
  movesNothing: true,
  run(edit, { road: one, roads, tolerance }) {
    const ids = one === undefined ? roads : [one, ...(roads ?? [])]
    const blocks = ids?.map((id) => edit.block({ element: 'road', id })) ?? blocksNamed(edit.doc, 'road')
    const plans = new Map<Block, { from: Road; line: SimplerLine; to?: Road }>()
    for (const block of new Set(blocks)) {
      const from = readRoad(edit.tree(block))
      if (from.geometries.length < 2) continue
      for (const { node } of segmentsOf(from)) requireReadable(from, node)
      const line = simplerLine(from, tolerance)
      if (line) plans.set(block, { from, line })
    }
    reworkAll(edit, [...plans.keys()], (root, block) => {
      const plan = plans.get(block)!
      const road = readRoad(root)
      restation(road, plan.line.station)
      writeSegments(road, 0, road.geometries.length, plan.line.segments)
      plan.to = reread(road)
      for (const item of itemsOf(root)) keepInPlace(item, plan.from, plan.to, plan.line.station)
    })
    for (const { from, to, line } of plans.values())
      reworkStations(edit, from.id, (reference) => {
        if (reference.node.name === 'positionRoad') keepInPlace(reference.node, from, to!, line.station)
        else remapStations(reference, line.station)
      })
  },
})

/** Gives an item the s, t and heading at which it stands on the new line as it stood on the old one. */
function keepInPlace(item: XmlNode, from: Road, to: Road, station: (s: number) => number): void {
  if (isStructure(item)) {
    const [s, length] = [numberOf(item, 's'), numberOf(item, 'length')]
    if (!Number.isNaN(s + length)) update(item, { s: station(s), length: station(s + length) - station(s) })
    return
  }
  const move = (old: Position): Moved => {
    const { s, t } = positionNear(to, poseAt(from, old), station(old.s))
    const onRoad = Math.max(Math.min(0, old.s), Math.min(s, to.length + Math.max(0, old.s - from.length)))
    return { s: onRoad, t, rise: valueAt(from.elevation, old.s) - valueAt(to.elevation, onRoad) }
  }
  const own = positionOf(item)
  if (!own) return
  const repeats = repeatsOf(item)
  if (repeats.length) {
    const [first, last] = [Math.min(...repeats.map((node) => numberOf(node, 's'))), Math.max(...repeats.map(endOf))]
    // A rail or a row belongs to the roadside, and keeps its distance from the lanes.
    const across = ({ t }: Position, s: number): Moved => ({ s, t, rise: 0 })
    carryRepeats(item, { station, from: station(first), to: station(last), across })
    update(item, { s: station(own.s) })
  } else if (isSignal(item) && !own.t) {
    // A signal on the reference line only says where it takes effect.
    update(item, { s: station(own.s) })
  } else placeItem(item, { from, to, origin: move(own), move, turn: 0 })
}
