// The handle that widens the selected lane.
import { blocksById, type MapDocument } from '../../shared/document/document'
import type { Place, Point } from '../../shared/finding'
import { widthOf } from '../../shared/geometry/lane-edges'
import { Station } from '../../shared/geometry/station'
import type { Editor } from '../editor/editor'
import { edgesAt, lanePoint } from '../viewport/road-figures'
import { roadPartAt, type RoadPart } from '../viewport/road-part'
import type { Drag, Handle, Pointer } from '../viewport/tool'
import { liveDrag } from './live-drag'

/** Widths snap to so many steps a metre, and with Ctrl to the finer. */
const STEPS = 20
const FINE_STEPS = 1000
/** Metres a pixel, beyond which the handle would cover its lane. */
const COARSEST = 0.45

/** It stands on the lane's outer edge at `s`, or else in the middle of the selected stretch. */
export function laneEdgeHandle(
  editor: Editor,
  doc: MapDocument,
  place: Place,
  s: number | undefined,
): Handle | undefined {
  const part = roadPartAt(doc, place)
  if (!part?.section || !part.lane?.id || !part.road.sections.includes(part.section)) return undefined
  const { road, section, lane, from, to } = part
  // Actions name a road by its id, which would reach its namesake.
  if (blocksById(doc, 'road', road.id)[0]?.key !== place.key) return undefined
  const at = s !== undefined && s >= from && s <= to ? s : (from + to) / 2
  return {
    point: lanePoint(road, section, lane, 1, at),
    title: 'Drag to change the width',
    coarsest: COARSEST,
    drag: (pointer) => dragEdge(editor, { road, section, lane }, at, pointer),
  }
}

function dragEdge(
  editor: Editor,
  { road, section, lane }: Required<Pick<RoadPart, 'road' | 'section' | 'lane'>>,
  s: number,
  from: Pointer,
): Drag {
  const station = new Station(road, s, s, section)
  const edges = edgesAt(road, section, lane, s)
  const [side, before] = [Math.sign(lane.id), widthOf(edges)]
  const edgeAt = (width: number): Point => station.point(edges.inner + side * width)
  const z = edgeAt(before)[2]
  const outward = (pointer: Pointer): number => {
    const [x, y] = pointer.onPlane(z)
    const { pose, roll } = station
    return (side * ((y - pose.y) * Math.cos(pose.hdg) - (x - pose.x) * Math.sin(pose.hdg))) / Math.cos(roll)
  }
  const grabbed = outward(from)
  return liveDrag(editor, 'Change lane width', {
    start: before,
    at(pointer) {
      const steps = pointer.mod ? FINE_STEPS : STEPS
      return Math.max(0, Math.round((before + outward(pointer) - grabbed) * steps) / steps)
    },
    calls: (width) => [
      { action: 'widen-lane', road: road.id, section: section.index, lane: lane.id, by: width - before },
    ],
    typed: () => 'the width',
    show: (width, set) => ({
      figures: [
        { kind: 'line', points: [edgeAt(0), edgeAt(width)], ink: 'paint' },
        { kind: 'dot', point: edgeAt(0), ink: 'paint', radius: 3 },
        { kind: 'dot', point: edgeAt(width), ink: 'selected', radius: 6, hollow: true },
      ],
      entry: { point: edgeAt(width), label: 'Width', value: width, unit: 'm', set },
    }),
  })
}
