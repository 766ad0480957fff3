// What dragging each grip of a road does.
import { FLYOVER } from '../../../shared/actions/layout/crossings'
import type { ActionCall, Point } from '../../../shared/finding'
import { wrapAngle } from '../../../shared/geometry/pose'
import { surfacePoint } from '../../../shared/geometry/station'
import type { Road } from '../../../shared/model/road'
import type { Editor } from '../../editor/editor'
import { DEGREES_PER_RADIAN } from '../../ui/format'
import { roundTo } from '../../ui/rounding'
import type { Drag, Pointer } from '../../viewport/tool'
import { viewOf } from '../../viewport/view'
import { liveDrag } from '../live-drag'
import type { ShownEnd } from '../road-ends'
import { moveCall, radiusCalls, type ControlPoint } from './points'
import { along, freeEndAt, headingTo, lengthTo, onRoad, outwardHeading, snapped } from './snap'
import { roadToolOf } from './state'

/** Pixels within which a dragged end stays on the end that it was linked to. */
const HOLD_PIXELS = 14

interface Landing {
  point: Point
  /** The free end that it is dropped on. */
  onto?: ShownEnd['ref']
  hdg?: number
  /** The road whose side it is dropped on. */
  into?: string
}

/** Drags a point, whose number is its distance from the one beside it. */
function dragLeg(
  editor: Editor,
  label: string,
  start: Point,
  beside: ControlPoint,
  grabbed: Pointer,
  calls: (landing: Landing) => ActionCall[],
  {
    endAt,
    closing,
  }: { endAt?(pointer: Pointer, near: Point): Landing | undefined; closing?(landing: Landing): ActionCall[] } = {},
): Drag {
  const origin = { point: beside.point, hdg: headingTo(beside.point, start) }
  const [z, pixel] = [start[2], viewOf(editor).metresPerPixel(start)]
  const [x0, y0] = grabbed.onPlane(z)
  return liveDrag<Landing>(editor, label, {
    start: { point: start },
    at(pointer) {
      const [x, y] = pointer.onPlane(z)
      const raw: Point = [start[0] + x - x0, start[1] + y - y0, z]
      const { point } = snapped(raw, pixel, pointer.mod, origin)
      return endAt?.(pointer, point) ?? { point }
    },
    calls,
    closing,
    show: ({ point, onto, into }, set) => ({
      figures: [
        { kind: 'line', points: [origin.point, point], ink: 'selected', width: 1, dashed: true },
        { kind: 'dot', point, ink: onto || into ? 'related' : 'selected', radius: 6, hollow: true },
        ...(onto ? [{ kind: 'label', point, text: `Link to road ${onto.road}`, raise: -28 } as const] : []),
        ...(into ? [{ kind: 'label', point, text: `Junction with road ${into}`, raise: -28 } as const] : []),
      ],
      entry: {
        point,
        label: 'Length',
        value: lengthTo(origin.point, point),
        unit: 'm',
        set: (length) =>
          set({ point: along([origin.point[0], origin.point[1], z], headingTo(origin.point, point), length) }),
      },
    }),
  })
}

export function dragPoint(
  editor: Editor,
  road: Road,
  { at, point }: ControlPoint,
  beside: ControlPoint,
  grabbed: Pointer,
): Drag {
  const free = typeof at !== 'number' && !road.links[at] && road.junction === undefined
  const calls = ({ point: [x, y], hdg, onto }: Landing): ActionCall[] => {
    const move = moveCall(road, at, { x, y, hdg })
    return onto && free ? [move, { action: 'link-roads', from: { road: road.id, end: at }, to: onto }] : [move]
  }
  const endAt = (pointer: Pointer, near: Point): Landing | undefined => {
    // Once the drag has linked them, that end is no longer free.
    if (landed && !pointer.mod && pointer.pixelsTo(landed.point) <= HOLD_PIXELS) return landed
    const end = freeEndAt(editor, pointer, (other) => other.road.id !== road.id)
    const hdg = end && wrapAngle(outwardHeading(end) + (at === 'end' ? Math.PI : 0))
    landed = end && { point: end.summary.pose!.point, onto: end.ref, hdg }
    if (landed || pointer.mod || !roadToolOf(editor).getState().junctions) return landed
    const met = onRoad(editor, pointer, near, road.id)
    return met && Math.abs(met.point[2] - point[2]) <= FLYOVER ? { point: met.point, into: met.road } : undefined
  }
  const closing = ({ into }: Landing): ActionCall[] =>
    into === undefined ? [] : [{ action: 'join-crossings', road: road.id, with: [into] }]
  let landed: Landing | undefined
  return dragLeg(editor, 'Move point', point, beside, grabbed, calls, free ? { endAt, closing } : undefined)
}

export function dragNewPoint(editor: Editor, road: Road, s: number, beside: ControlPoint, grabbed: Pointer): Drag {
  roadToolOf(editor).setState({ picked: undefined })
  return dragLeg(editor, 'Add point', surfacePoint(road, s, 0), beside, grabbed, ({ point: [x, y] }) => [
    { action: 'add-road-point', road: road.id, s, x, y },
  ])
}

export function dragHeading(editor: Editor, road: Road, { at, point, hdg }: ControlPoint, arm: number): Drag {
  return liveDrag(editor, 'Change heading', {
    start: wrapAngle(hdg!) * DEGREES_PER_RADIAN,
    at(pointer) {
      const towards = headingTo(point, pointer.onPlane(point[2])) + (arm < 0 ? Math.PI : 0)
      return roundTo(wrapAngle(towards) * DEGREES_PER_RADIAN, pointer.mod ? 0.01 : 5)
    },
    calls: (degrees) => [moveCall(road, at, { hdg: degrees / DEGREES_PER_RADIAN })],
    show(value, set) {
      const grip = along(point, value / DEGREES_PER_RADIAN, arm)
      return {
        figures: [
          { kind: 'line', points: [point, grip], ink: 'guide', width: 1.5 },
          { kind: 'dot', point: grip, ink: 'guide', radius: 6, hollow: true },
        ],
        entry: { point: grip, label: 'Heading', value, unit: '°', set },
      }
    },
  })
}

/** A bend's middle lies off its corner in proportion to the radius. */
export function dragRadius(
  editor: Editor,
  road: Road,
  { at, point: corner, bend }: ControlPoint,
  grabbed: Pointer,
): Drag {
  const { radius, middle } = bend!
  const [hdg, perMetre] = [headingTo(corner, middle), radius / lengthTo(corner, middle)]
  const inward = (pointer: Pointer): number => {
    const [x, y] = pointer.onPlane(corner[2])
    return x * Math.cos(hdg) + y * Math.sin(hdg)
  }
  const from = inward(grabbed)
  return liveDrag(editor, 'Change radius', {
    start: radius,
    at: (pointer) => Math.max(1, roundTo(radius + (inward(pointer) - from) * perMetre, pointer.mod ? 0.01 : 1)),
    calls: (value) => radiusCalls(road, at, value),
    show(value, set) {
      const point = along(corner, hdg, value / perMetre)
      return {
        figures: [
          { kind: 'line', points: [corner, point], ink: 'related', width: 1, dashed: true },
          { kind: 'dot', point, ink: 'related', radius: 6, hollow: true },
        ],
        entry: { point, label: 'Radius', value, unit: 'm', set },
      }
    },
  })
}
