import { inForce } from '../../../geometry/cubic'
import { laneEdges } from '../../../geometry/lane-edges'
import { andMore, metres, rounded } from '../../words'
import type { BlockRule } from '../rule'

export const shapeCoverage: BlockRule = {
  name: 'shape-coverage',
  title: 'A shape does not span the road',
  help: "A lateral shape runs from its first t to the left, so that t must lie at or beyond the road's right edge. Otherwise the height there is undefined. For a flat shape it is only info.",
  severity: 'warning',
  asam: ['road.shape.t_definition_coverage'],
  check(subject, report) {
    const { road, tolerances } = subject
    const short = (road?.lateral.shapes ?? []).flatMap(({ s, records: [first] }) => {
      const section = inForce(road!.sections, s)
      const edges = section ? laneEdges(road!, section, s).filter(({ lane }) => !lane.level) : []
      const bare = first!.s - Math.min(...edges.flatMap(({ inner, outer }) => [inner, outer]))
      return bare > tolerances.gap ? { s, bare, node: first!.node } : []
    })
    if (!short[0]) return
    const { s, bare, node } = short[0]
    const message = `The shape of ${subject.name} at s = ${rounded(s)} leaves out the rightmost ${metres(bare)}.${andMore(short.length)}`
    const flat = road!.lateral.shapes.every(({ records }) => records.every(({ a, b, c, d }) => !a && !b && !c && !d))
    report({
      message,
      measure: { quantity: 'width', value: bare },
      node,
      attribute: 't',
      severity: flat ? 'info' : 'warning',
    })
  },
}
