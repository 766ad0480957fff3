import type { Figure } from '../figures'
import { segmentLine } from '../road-figures'
import { perRoad, type Overlay } from './overlay'

/** A segment shorter than this many pixels gets no arrowhead, and a road shorter than this no dots. */
const LEAST_PIXELS = 40

export const referenceLines: Overlay = {
  id: 'reference-lines',
  label: 'Reference Lines',
  coarsest: Infinity,
  figures: perRoad((road, scale) =>
    road.geometries.flatMap((geometry): Figure[] => {
      const points = segmentLine(road, geometry)
      const roomy = road.length / scale > LEAST_PIXELS
      const arrow = geometry.length / scale > LEAST_PIXELS || (roomy && geometry === road.geometries.at(-1))
      const line: Figure = { kind: 'line', points, ink: 'guide', arrow }
      return roomy && points[0] ? [line, { kind: 'dot', point: points[0], ink: 'guide', radius: 3 }] : [line]
    }),
  ),
}
