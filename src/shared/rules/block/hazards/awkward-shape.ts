import { FIRST_PARAM_POLY3_REVISION } from '../../../catalogue/revisions'
import { shapeAttributes, shapeNode, type Shape } from '../../../model/plan-view'
import { rounded } from '../../words'
import { segmentName } from '../plan-view/boundary-report'
import { COARSE_FLOAT, VERY_COARSE_FLOAT } from './far-from-origin'
import { hazard, type Mend } from './hazard'

/** Times the length and the square of the curvature: the change below which the readers' Fresnel routine gives up. */
const LEAST_CHANGE = 2.4e-10

const isNearlyEven = ({ curvStart, curvEnd }: Shape & { kind: 'spiral' }, length: number): boolean =>
  curvStart !== curvEnd && Math.abs(curvEnd - curvStart) < LEAST_CHANGE * curvStart ** 2 * length

export const awkwardShape = hazard({
  name: 'awkward-shape',
  title: 'A poly3, a nearly straight arc or a nearly even spiral',
  help: 'Not every reader knows poly3, which a paramPoly3 can always replace. A reader that finds the points of an arc by way of its centre, in 32-bit floats, loses precision where that is hundreds of kilometres away. So does one that measures a spiral from its point of no curvature.',
  severity: 'error',
  *find(subject) {
    const { road, revision, ref } = subject
    const canRestate = revision >= FIRST_PARAM_POLY3_REVISION
    for (const segment of road?.geometries ?? []) {
      const { shape } = segment
      const [node, who] = [shapeNode(segment.node)!, segmentName(subject, segment)]
      if (shape.kind === 'poly3') {
        const mend: Mend = {
          title: 'Write it as a paramPoly3',
          call: () => ({ action: 'simplify-shapes', road: road!.id, shapes: ['poly3'] }),
        }
        const advice = canRestate ? '' : ', and a paramPoly3 needs OpenDRIVE 1.4'
        yield { variant: 'poly3', node, who, fact: `is a poly3${advice}`, mend: canRestate ? mend : undefined }
      }
      if (shape.kind === 'spiral' && isNearlyEven(shape, segment.length)) {
        const mend: Mend = {
          title: 'Write it as an arc',
          call: () => ({ action: 'simplify-shapes', road: road!.id, shapes: ['spiral'] }),
        }
        const fact = `is a spiral whose curvature changes by only ${rounded(Math.abs(shape.curvEnd - shape.curvStart))}`
        yield { variant: 'even-spiral', node, who, fact, mend }
      }
      if (shape.kind !== 'arc' || !shape.curvature || Math.abs(shape.curvature) * COARSE_FLOAT > 1) continue
      const { curvature } = shape
      const radius = 1 / Math.abs(curvature)
      // The arc's series to the third power. At such radii the rest stays below 0.02 mm for a kilometre.
      const cubic = shapeAttributes({
        kind: 'paramPoly3',
        u: [0, 1, 0, -(curvature ** 2) / 6],
        v: [0, 0, curvature / 2, 0],
        pRange: 'arcLength',
      })
      const mend: Mend = {
        title: 'Write it as a paramPoly3',
        values: { curvature: undefined, ...cubic },
        call: (paths) => ({ action: 'rename', in: ref, paths, to: 'paramPoly3' }),
      }
      yield {
        variant: radius < VERY_COARSE_FLOAT ? 'huge-radius' : 'vast-radius',
        node,
        who,
        fact: `is an arc with a radius of ${rounded(radius / 1000)} km`,
        mend: canRestate ? mend : undefined,
      }
    }
  },
})
