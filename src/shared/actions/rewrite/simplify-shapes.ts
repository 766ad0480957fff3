import { z } from 'zod'
import { FIRST_PARAM_POLY3_REVISION } from '../../catalogue/revisions'
import { cubicCurveOf } from '../../geometry/reference-line'
import { simplestShape } from '../../geometry/simplest-shape'
import { shapeNode, type Coefficients, type Segment, type Shape } from '../../model/plan-view'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { putSegment } from '../tree'
import { requireReadable, reworkRoads, someRoads } from './each-road'

const KINDS = ['arc', 'spiral', 'poly3'] as const

/** Metres that leaving out a faint curvature may move a point of the road. */
const LARGEST_MOVE = 1e-4

export const simplifyShapes = defineAction({
  name: 'simplify-shapes',
  help: 'Writes an arc without curvature as a line, a spiral of one curvature as an arc, and a poly3 as the same paramPoly3.',
  parameters: {
    ...someRoads,
    shapes: z.array(z.enum(KINDS)).optional().describe('The kinds of segment to restate. Without it, all three.'),
  },
  movesNothing: true,
  run(edit, { shapes = [...KINDS], ...given }) {
    reworkRoads(edit, given, new RegExp(`[<:](${shapes.join('|')})\\s`), (road) => {
      for (const geometry of road.geometries) {
        const shape = shapes.some((kind) => kind === geometry.shape.kind) && simpler(geometry)
        if (!shape) continue
        requireReadable(road, shapeNode(geometry.node)!)
        if (shape.kind === 'paramPoly3' && edit.revision < FIRST_PARAM_POLY3_REVISION)
          throw new Refusal(
            `Road ${road.id} has a poly3, and OpenDRIVE 1.${edit.revision} has no paramPoly3. Convert the map to 1.4 first.`,
          )
        putSegment(geometry.node, { ...geometry, shape }, geometry.s)
      }
    })
  },
})

function simpler(segment: Segment): Shape | undefined {
  const { shape, length } = segment
  const simplest = simplestShape(segment, LARGEST_MOVE)
  if (shape.kind !== 'poly3') return simplest === shape ? undefined : simplest
  if (!shape.v.some(Boolean)) return { kind: 'line' }
  // A poly3 ends where its arc is as long as the segment. One of no length keeps its direction with any reach.
  const reach = cubicCurveOf(segment)!.parameterAt(length) || Number.EPSILON
  const v = shape.v.map((value, power) => value * reach ** power) as Coefficients
  return { kind: 'paramPoly3', u: [0, reach, 0, 0], v, pRange: 'normalized' }
}
