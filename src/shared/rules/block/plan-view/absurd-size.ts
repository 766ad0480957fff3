import { cubicRange } from '../../../geometry/cubic'
import { lanesOf } from '../../../model/lanes'
import { shapeNode } from '../../../model/plan-view'
import { metres } from '../../words'
import { isAbsurd, LONGEST_ROAD } from '../plan'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { segmentName } from './joint'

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
    const { road, plan } = subject
    if (!road) return
    for (const segment of road.geometries) {
      const { node, length, x, y, shape } = segment
      const name = (): string => segmentName(subject, segment)
      if (length > LONGEST_ROAD) report({ message: `${name()} is ${metres(length)} long.`, node, attribute: 'length' })
      else if (Math.hypot(x, y) > FARTHEST) {
        const message = `${name()} lies ${metres(Math.hypot(x, y))} from the origin.`
        report({ message, node, attribute: Math.abs(x) > Math.abs(y) ? 'x' : 'y', points: [] })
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
    if (!plan) return
    for (const section of road.sections) {
      const end = Math.min(section.end, plan.length)
      for (const { widths, id, s } of lanesOf(section)) {
        if (s !== section.s) continue
        widths.forEach((record, i) => {
          const to = Math.min(end, widths[i + 1]?.s ?? end)
          const max =
            (record.b || record.c || record.d) && to > record.s ? cubicRange(record, record.s, to).max : record.a
          if (max > WIDEST_LANE)
            report({ message: `Lane ${id} of ${subject.name} gets ${metres(max)} wide.`, node: record.node })
        })
      }
    }
  },
}
