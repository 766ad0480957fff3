// Each step's part of the picture.
import type { Point } from '../../../shared/finding'
import { valueAt } from '../../../shared/geometry/cubic'
import { widthOf } from '../../../shared/geometry/lane-edges'
import { Station } from '../../../shared/geometry/station'
import { mix } from '../../../shared/geometry/vector'
import type { Explanation, StepId } from '../../../shared/language/explain'
import { degrees, figure, length } from '../../../shared/language/words'
import type { Figure } from '../../viewport/figures'
import { sample, segmentLine } from '../../viewport/road-figures'

const ink = 'related'
const ARROW_METRES = 8
/** How far along the road a profile is drawn, each way. */
const REACH = 20

const line = (...points: Point[]): Figure => ({ kind: 'line', points, ink, width: 3 })
const dashes = (...points: Point[]): Figure => ({ kind: 'line', points, ink, width: 1.5, dashed: true })
const dot = (point: Point): Figure => ({ kind: 'dot', point, ink, radius: 4 })
const label = (point: Point, text: string): Figure => ({ kind: 'label', point, text, ink, raise: 18 })

const PARTS: Record<StepId, (explanation: Explanation, origin: Point) => Figure[]> = {
  segment({ road, segment, s }, origin) {
    const points = segmentLine(road, segment)
    return [line(...points), ...points.slice(0, 1).map(dot), dot(origin), label(origin, `w = ${length(s - segment.s)}`)]
  },
  pose({ road, segment, station: { cos, sin, pose } }, origin) {
    const [x, y, z] = origin
    const [alongX, alongY] = [Math.cos(segment.hdg), Math.sin(segment.hdg)]
    const u = (x - segment.x) * alongX + (y - segment.y) * alongY
    const start: Point = [segment.x, segment.y, valueAt(road.elevation, segment.s)]
    const corner: Point = [segment.x + u * alongX, segment.y + u * alongY, z]
    const head: Point = [x + ARROW_METRES * cos, y + ARROW_METRES * sin, z]
    return [
      dashes(start, corner, origin),
      { kind: 'line', points: [origin, head], ink, width: 3, arrow: true },
      dot(start),
      dot(origin),
      label(head, `θ = ${degrees(pose.hdg)}`),
      label(mix(start, corner), `u = ${length(u)}`),
    ]
  },
  elevation: (found, origin) => [
    line(...along(found, (station) => [station.pose.x, station.pose.y, station.z])),
    dashes([origin[0], origin[1], 0], origin),
    dot(origin),
    label(origin, `z = ${length(origin[2])}`),
  ],
  offset(found, origin) {
    const { road, s, station } = found
    const offset = valueAt(road.laneOffset, s)
    const centre = station.point(offset)
    const course = along(found, (each) => each.point(valueAt(road.laneOffset, each.s)))
    return [dashes(...course), line(origin, centre), dot(centre), label(centre, `t = ${length(offset)}`)]
  },
  widths: ({ crossed, station }) =>
    crossed.toReversed().flatMap((edges) => {
      const [inner, outer] = [station.point(edges.inner), station.point(edges.outer)]
      return [line(inner, outer), dot(inner), dot(outer), label(mix(inner, outer), length(widthOf(edges)))]
    }),
  roll({ lanes, t, station: { cos, sin, roll } }, origin) {
    const reach = Math.max(Math.abs(t), ...lanes.map(({ outer }) => Math.abs(outer)))
    const arms = (angle: number): Point[] =>
      [reach, -reach].map((arm) => {
        const across = arm * Math.cos(angle)
        return [origin[0] - across * sin, origin[1] + across * cos, origin[2] + arm * Math.sin(angle)]
      })
    return [dashes(...arms(0)), line(...arms(roll)), label(origin, `φ = ${degrees(roll)}`)]
  },
  height: ({ station, t, point }) => [
    dashes(...Array.from({ length: 17 }, (_, i) => station.point((t * i) / 16))),
    line(station.point(t), point),
  ],
  result: ({ point }, origin) => [line(origin, point), label(point, point.map((value) => figure(value, 2)).join(', '))],
}

function along({ road, s }: Explanation, pointAt: (station: Station) => Point): Point[] {
  return sample(Math.max(0, s - REACH), Math.min(road.length, s + REACH), (at, within) =>
    pointAt(new Station(road, at, within)),
  )
}

/** The point itself, and the part for the step that is lit. */
export function pictureOf(explanation: Explanation, step: StepId | undefined): Figure[] {
  const { station, point } = explanation
  const part = step ? PARTS[step](explanation, [station.pose.x, station.pose.y, station.z]) : []
  return [...part, { kind: 'dot', point, ink: 'paint', radius: 6 }, { kind: 'dot', point, ink, radius: 4 }]
}
