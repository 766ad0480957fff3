import { z } from 'zod'
import { FIRST_PARAM_POLY3_REVISION } from '../../catalogue/revisions'
import { cubicCurveOf } from '../../geometry/reference-line'
import { shapeNode, type Coefficients, type Segment, type Shape } from '../../model/plan-view'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { putSegment } from '../tree'
import { requireReadable, reworkRoads, someRoads } from './each-road'

const KINDS = ['arc', 'spiral', 'poly3'] as const

/** Per metre. Readers divide by a curvature or by its change, and below this their 32-bit floats lose centimetres. */
const FAINT = 1e-6
/** Metres that leaving out a faint curvature may move a point of the road, out to `REACH` from the reference line. */
const [LARGEST_MOVE, REACH] = [1e-4, 20]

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
  const isFaint = (curvature: number): boolean =>
    Math.abs(curvature) < FAINT && Math.abs(curvature) * length * (length / 2 + REACH) < LARGEST_MOVE
  if (shape.kind === 'arc') return isFaint(shape.curvature) ? { kind: 'line' } : undefined
  if (shape.kind === 'spiral') {
    const curvature = (shape.curvStart + shape.curvEnd) / 2
    if (!isFaint(shape.curvEnd - shape.curvStart)) return undefined
    return isFaint(curvature) ? { kind: 'line' } : { kind: 'arc', curvature }
  }
  if (shape.kind !== 'poly3') return undefined
  if (!shape.v.some(Boolean)) return { kind: 'line' }
  // A poly3 ends where its arc is as long as the segment. One of no length keeps its direction with any reach.
  const reach = cubicCurveOf(segment)!.parameterAt(length) || Number.EPSILON
  const v = shape.v.map((value, power) => value * reach ** power) as Coefficients
  return { kind: 'paramPoly3', u: [0, reach, 0, 0], v, pRange: 'normalized' }
}
