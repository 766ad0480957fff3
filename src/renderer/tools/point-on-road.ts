// The pointer in a road's own coordinates, on the road or beside it.
import { Vector3 } from 'three'
import { clamp } from '../../shared/clamp'
import { blocksById } from '../../shared/document/document'
import type { Point } from '../../shared/finding'
import { inForce } from '../../shared/geometry/cubic'
import { laneEdges, NO_WIDTH, widthOf, type LaneEdges } from '../../shared/geometry/lane-edges'
import { positionAt, project } from '../../shared/geometry/project'
import { referencePose } from '../../shared/geometry/reference-line'
import { surfacePoint } from '../../shared/geometry/station'
import type { LaneSection } from '../../shared/model/lanes'
import type { Road } from '../../shared/model/road'
import type { Editor } from '../editor/editor'
import { roundTo } from '../ui/rounding'
import { boxOf } from '../viewport/extent'
import type { Figure, Ink } from '../viewport/figures'
import { placedRoad, spanAt } from '../viewport/road-figures'
import type { Pointer } from '../viewport/tool'
import { viewOf } from '../viewport/view'

export interface PointOnRoad {
  /** The road's block. */
  key: number
  road: Road
  s: number
  t: number
  /** Ctrl is held. */
  exact: boolean
}

/** How many of the roads whose boxes are nearest get a closer look. */
const CANDIDATES = 8
const SNAP_PIXELS = 8

/** A road that has lanes, and that actions can name: its id would otherwise reach a namesake. */
export function editableRoad(editor: Editor, key: number): Road | undefined {
  const { doc } = editor
  const road = placedRoad(doc, key)
  return road?.sections.length && blocksById(doc, 'road', road.id)[0]?.key === key ? road : undefined
}

export const sectionAt = ({ sections }: Road, s: number): LaneSection => inForce(sections, s) ?? sections[0]!

/** To whole metres, or to a section boundary or a road end within a few pixels. */
function snapped(pointer: Pointer, key: number, road: Road, { s, t }: { s: number; t: number }): PointOnRoad {
  const away = (each: number): number => Math.abs(each - s)
  const [boundary] = [...road.sections.map((section) => section.s), road.length].sort((a, b) => away(a) - away(b))
  const onBoundary = !pointer.mod && away(boundary!) < SNAP_PIXELS * pointer.metresPerPixel
  const at = onBoundary ? boundary! : roundTo(s, pointer.mod ? 0.01 : 1)
  return { key, road, s: clamp(at, 0, road.length), t, exact: pointer.mod }
}

/** On the road under the pointer, or else on the nearest whose edge is within `reach` metres. */
export function pointOnRoad(editor: Editor, pointer: Pointer, reach: number): PointOnRoad | undefined {
  for (const { place, lane } of pointer.hits) {
    const road = lane && editableRoad(editor, place.key)
    if (road) return snapped(pointer, place.key, road, lane)
  }
  const [point, { keys: hidden }] = [new Vector3(...pointer.point), viewOf(editor).hidden.getState()]
  const [nearest] = [...editor.analysis.meshes]
    .filter(([key, { kind, junction }]) => kind === 'road' && junction === undefined && !hidden.has(key))
    .map(([key, mesh]) => ({ key, away: boxOf(mesh).distanceToPoint(point.setZ(boxOf(mesh).min.z)) }))
    .filter(({ away }) => away <= reach)
    .sort((a, b) => a.away - b.away)
    .slice(0, CANDIDATES)
    .flatMap(({ key }) => {
      const road = editableRoad(editor, key)
      const rough = road && project(road, point.x, point.y)[0]
      if (!rough) return []
      const [x, y] = pointer.onPlane(surfacePoint(road, rough.s, 0)[2])
      const at = project(road, x, y)[0] ?? rough
      const [left, right] = spanAt(road, sectionAt(road, at.s), at.s)
      return [{ key, road, at, away: Math.max(at.t - left, right - at.t) }]
    })
    .sort((a, b) => a.away - b.away)
  return nearest && nearest.away <= reach ? snapped(pointer, nearest.key, nearest.road, nearest.at) : undefined
}

/** Where a drag that was last at `s` has got to along its road. Beyond an end, it is at that end. */
export function alongRoad(pointer: Pointer, road: Road, s: number, z?: number): { s: number; t: number } {
  const [x, y] = pointer.onPlane(z ?? surfacePoint(road, s, 0)[2])
  const ends = [0, road.length].map((end) => positionAt(road, end, x, y))
  const away = (at: { s: number }): number => {
    const pose = referencePose(road, at.s)
    return Math.hypot(pose.x - x, pose.y - y)
  }
  return [...project(road, x, y), ...ends].sort((a, b) => away(a) - away(b))[0]!
}

export function draggedPoint(pointer: Pointer, { key, road, s }: PointOnRoad): PointOnRoad {
  return snapped(pointer, key, road, alongRoad(pointer, road, s))
}

/** The lane that the point is on, or else the nearest. */
export function laneAt({ road, s, t }: PointOnRoad): LaneEdges | undefined {
  const away = ({ inner, outer }: LaneEdges): number => Math.abs(t - (inner + outer) / 2) - Math.abs(outer - inner) / 2
  return laneEdges(road, sectionAt(road, s), s)
    .filter((edges) => widthOf(edges) > NO_WIDTH)
    .sort((a, b) => away(a) - away(b))[0]
}

/** A line over the road's whole width. */
export function lineAcross(road: Road, s: number, ink: Ink, width: number = 2): Figure {
  const points = spanAt(road, sectionAt(road, s), s).map((t): Point => surfacePoint(road, s, t))
  return { kind: 'line', points, ink, width }
}
