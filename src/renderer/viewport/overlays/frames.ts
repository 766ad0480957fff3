import type { Point } from '../../../shared/finding'
import { slopeAt } from '../../../shared/geometry/cubic'
import { Station } from '../../../shared/geometry/station'
import type { Figure } from '../figures'
import { spread } from '../road-figures'
import { perRoad, type Overlay } from './overlay'

const SPACING_PIXELS = 110
const ARM_PIXELS = 26

/** The directions of s, t and h along each reference line. */
export const frames: Overlay = {
  id: 'frames',
  label: 'Tangents and Normals',
  coarsest: 1,
  figures: perRoad((road, scale) =>
    spread(0, road.length, SPACING_PIXELS * scale).flatMap((s): Figure[] => {
      const arm = ARM_PIXELS * scale
      const station = new Station(road, s)
      const origin = station.point(0)
      const [x, y, z] = origin
      const { hdg } = station.pose
      const ahead: Point = [x + arm * Math.cos(hdg), y + arm * Math.sin(hdg), z + arm * slopeAt(road.elevation, s)]
      return [
        { kind: 'line', points: [origin, ahead], ink: 'guide', arrow: true },
        { kind: 'line', points: [origin, station.point(arm)], ink: 'related', arrow: true },
        { kind: 'line', points: [origin, station.point(0, arm)], ink: 'info' },
      ]
    }),
  ),
}
