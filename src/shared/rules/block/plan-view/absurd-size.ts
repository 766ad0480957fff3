import { cubicRange } from '../../../geometry/cubic'
import { shapeNode } from '../../../model/plan-view'
import { metres } from '../../words'
import { laneName } from '../lanes/words'
import { isAbsurd, LONGEST_ROAD } from '../plan'
import type { BlockRule } from '../rule'
import { eachInForce } from '../sides'
import { fix } from '../subject'
import { segmentName } from './boundary-report'

/** Metres. Ten times round the Earth is more than any projection gives. */
const FARTHEST = 4e8
const WIDEST_LANE = 1000

export const absurdSize: BlockRule = {
  name: 'absurd-size',
  title: 'Absurd size',
  help: 'A segment is over 1,000 km long, winds over a hundred times or lies beyond any projection, or a lane is over a kilometre wide. A digit or a unit is wrong.',
  severity: 'error',
  asam: [],
  check(subject, report) {
    const { road } = subject
    if (!road) return
    for (const segment of road.geometries) {
      const { node, length, x, y, shape } = segment
      const name = (): string => segmentName(subject, segment)
      if (length > LONGEST_ROAD)
        report({
          message: `${name()} is ${metres(length)} long.`,
          measure: { quantity: 'length', value: length },
          node,
          attribute: 'length',
        })
      else if (Math.hypot(x, y) > FARTHEST) {
        const message = `${name()} lies ${metres(Math.hypot(x, y))} from the origin.`
        report({
          message,
          measure: { quantity: 'distance', value: Math.hypot(x, y) },
          node,
          attribute: Math.abs(x) > Math.abs(y) ? 'x' : 'y',
          points: [],
        })
      } else if (isAbsurd(segment)) {
        const curve = shapeNode(node)!
        const curvature = shape.kind === 'arc' ? 1 / shape.curvature : undefined
        const hint = curvature ? ` Curvature is one over the radius. Did you mean ${curvature}?` : ''
        const fixes = curvature ? [fix(`Set curvature="${curvature}"`, false, subject.set(curve, { curvature }))] : []
        report({
          message: `${name()} winds over a hundred times.${hint}`,
          node: curve,
          attribute: curvature ? 'curvature' : undefined,
          fixes,
        })
      }
    }
    for (const { section, lanes, end } of subject.sides) {
      for (const lane of lanes) {
        eachInForce(lane.widths, end, (record, to) => {
          const max = record.b || record.c || record.d ? cubicRange(record, record.s, to).max : record.a
          if (max > WIDEST_LANE)
            report({
              message: `${laneName(subject, section, lane)} gets ${metres(max)} wide.`,
              measure: { quantity: 'width', value: max },
              node: record.node,
            })
        })
      }
    }
  },
}
