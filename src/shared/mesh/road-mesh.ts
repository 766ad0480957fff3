import type { Point } from '../finding'
import { surfacePoint } from '../geometry/station'
import { readRoadSpeeds } from '../model/lane-records'
import type { LaneLayer, Road } from '../model/road'
import type { BlockMesh } from './block-mesh'
import { Draft, type Terms } from './draft'
import { furnish } from './furniture/furnish'
import { LaneSurface } from './lane-surface'
import { drawMarks, paintLift } from './road-marks'
import { roadStarts, SectionRows, type Drape, type Row, type RowOptions } from './rows'

/** Metres along the road, at most, to its origin: a road of absurd length is drawn from its start. */
const MAX_ORIGIN_S = 50_000
/** A long span is drawn in runs of this many rows, so that running out of budget leaves something to see. */
const RUN_ROWS = 2000

export function meshRoad(road: Road, tolerance: number, drape?: Drape, terms?: Terms): BlockMesh {
  const draft = new Draft(road.node, originOf(road), tolerance, terms)
  const options = { tolerance, budget: draft.budget, drape }
  if (!road.geometries.length) draft.shortfall = 'it has no geometry that can be read'
  else
    draft.within(() => {
      drawLayer(draft, road, road, options)
      // Above the permanent layer's paint, which it hides.
      if (road.temporary) drawLayer(draft, road, road.temporary, { ...options, lift: 2 * paintLift(tolerance) })
      furnish(draft, road, drape)
    })
  const mesh = draft.finish({ kind: 'road', id: road.id, junction: road.junction })
  if (!mesh.surface.indices.length)
    mesh.shortfall ??= road.length > 0 ? 'it has no lane with a width' : 'it has no length'
  return mesh
}

function originOf(road: Road): Point {
  const middle = road.geometries.length ? surfacePoint(road, Math.min(road.length / 2, MAX_ORIGIN_S), 0) : undefined
  const first = road.geometries[0]
  // Whole metres, so that two roads round a shared point alike.
  const origin: Point = middle?.every(Number.isFinite) ? middle : [first?.x ?? 0, first?.y ?? 0, 0]
  for (let axis = 0; axis < 3; axis++) origin[axis] = Math.round(origin[axis]!)
  return origin
}

function drawLayer(draft: Draft, road: Road, layer: LaneLayer, options: RowOptions): void {
  const starts = roadStarts(road, layer)
  const speeds = readRoadSpeeds(road.node)
  for (const each of layer.sections) {
    const section = new SectionRows(road, layer, each, options)
    const surface = new LaneSurface(draft, section, speeds)
    const all: Row[] = []
    for (const span of section.spans(starts)) {
      let run: Row[] = []
      for (const row of section.rows(span[0], span[1])) {
        all.push(row)
        if (run.push(row) < RUN_ROWS) continue
        surface.draw(run)
        run = [row]
      }
      if (run.length > 1) surface.draw(run)
    }
    if (all.length > 1 && !draft.rough) drawMarks(draft, section, all)
  }
}
