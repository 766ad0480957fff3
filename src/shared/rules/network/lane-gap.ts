import type { Point } from '../../finding'
import { planDistance } from '../../geometry/vector'
import { LINK_AT } from '../../model/end'
import type { BoundaryPair } from '../../network/resolve/boundary'
import { GRAVE } from '../lane-limits'
import { ASAM } from './asam'
import { pairNames, pairReport } from './lane-link-report'
import { isDriven, isGapless, laneGapAt, misfitAsam } from './misfit'
import { boundaryRepairs, differInHeight } from './repairs'
import type { NetworkRule } from './rule'
import { metres } from './words'

export const laneGap: NetworkRule = {
  name: 'lane-gap',
  title: 'Gap between linked lanes',
  help: 'The edges of two linked lanes miss each other in plan, so vehicles jump. It is an error where lanes with traffic miss by over ten times the tolerance.',
  severity: 'error',
  asam: [ASAM.laneGap, ASAM.contactPoint, ASAM.smoothFit],
  boundary(boundary, scene) {
    const worst = laneGapAt(boundary, scene)
    if (!worst) return undefined
    const { pair, value, others } = worst
    const [own, other] = pairNames(pair)
    const { side, connection } = pair.links[0]!
    const widths = side === boundary.a ? [pair.a.width, pair.b.width] : [pair.b.width, pair.a.width]
    const unequal =
      Math.abs(pair.a.width - pair.b.width) > value / 2 ? ` They are ${widths.map(metres).join(' and ')} wide.` : ''
    const relation = connection ? `which connection ${connection.id} joins it to` : `its ${LINK_AT[side.end]}`
    const seamless = isGapless(pair)
    return pairReport(boundary, pair, {
      message: `${own} ${side.end}s ${metres(value)} from ${other}, ${relation}.${unequal}${others}`,
      measure: { quantity: 'gap', value },
      severity: isDriven(pair) && value > GRAVE * scene.tolerances.gap ? 'error' : seamless ? 'warning' : 'info',
      asam: [...(seamless ? [ASAM.laneGap] : []), ...misfitAsam(boundary, scene)],
      fixes: boundaryRepairs(boundary, { plan: true, height: differInHeight(boundary, scene) }),
      points: side === boundary.a ? widestCorners(pair) : widestCorners(pair).reverse(),
    })
  },
}

function widestCorners({ a, b }: BoundaryPair): Point[] {
  const span = (p: Point, q: Point): { ends: Point[]; length: number } => ({ ends: [p, q], length: planDistance(p, q) })
  const [straight, crossed] = [
    [span(a.inner, b.inner), span(a.outer, b.outer)],
    [span(a.inner, b.outer), span(a.outer, b.inner)],
  ].map(([p, q]) => (p!.length > q!.length ? p! : q!))
  return (straight!.length <= crossed!.length ? straight! : crossed!).ends
}
