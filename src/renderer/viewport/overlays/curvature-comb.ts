import type { Point } from '../../../shared/finding'
import { valueAt } from '../../../shared/geometry/cubic'
import { segmentPose } from '../../../shared/geometry/reference-line'
import type { Figure } from '../figures'
import { spread } from '../road-figures'
import { perRoad, type Overlay } from './overlay'

const SPACING_PIXELS = 8
/** The longest tooth of each road. One scale for all would flatten a motorway beside a street corner. */
const LONGEST_PIXELS = 44
/** A curvature below this, in 1/m, is a straight line's rounding. */
const STRAIGHT = 1e-5

/** Teeth on the outside of each bend, in proportion to the curvature, so that a jump in it shows as a step. */
export const curvatureComb: Overlay = {
  id: 'curvature-comb',
  label: 'Curvature Comb',
  coarsest: 8,
  figures: perRoad((road, scale) => {
    const segments = road.geometries.map((geometry) =>
      [0, ...spread(0, geometry.length, SPACING_PIXELS * scale), geometry.length].map((w) => ({
        ...segmentPose(geometry, w),
        z: valueAt(road.elevation, geometry.s + w),
      })),
    )
    const sharpest = segments.flat().reduce((most, { curvature }) => Math.max(most, Math.abs(curvature) || 0), 0)
    const gain = Math.min(LONGEST_PIXELS * scale, road.length / 5) / sharpest
    return segments
      .filter((poses) => poses.some(({ curvature }) => Math.abs(curvature) > STRAIGHT))
      .flatMap((poses): Figure[] => {
        const teeth = poses.map(({ x, y, z, hdg, curvature }): Point[] => [
          [x, y, z],
          [x + gain * curvature * Math.sin(hdg), y - gain * curvature * Math.cos(hdg), z],
        ])
        return [
          ...teeth.map((points): Figure => ({ kind: 'line', points, ink: 'info', width: 0.75 })),
          { kind: 'line', points: teeth.map(([, tip]) => tip!), ink: 'info' },
        ]
      })
  }),
}
