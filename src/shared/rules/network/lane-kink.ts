import { carriesTraffic } from '../../network/lane-end'
import type { BoundaryPair } from '../../network/resolve/boundary'
import { turnBetween } from '../../network/resolve/fit'
import { ASAM } from './asam'
import { pairNames, pairReport, worstPair } from './lane-link-report'
import { laneGapAt, laneStepAt } from './misfit'
import { boundaryRepairs, headingRepairs } from './repairs'
import type { NetworkRule } from './rule'
import { degrees } from './words'

export const laneKink: NetworkRule = {
  name: 'lane-kink',
  title: 'Kink between linked lanes',
  help: 'Two linked lanes with traffic meet at an angle, in plan or in slope, so vehicles jerk. In plan and from 5° it is a warning.',
  severity: 'warning',
  asam: [ASAM.smoothFit],
  boundary(boundary, scene) {
    const { a, b, junction } = boundary
    const { kink, touchAngle } = scene.tolerances
    const driven = (pair: BoundaryPair): boolean => carriesTraffic(pair.a) && carriesTraffic(pair.b)
    const tilt = Math.abs(Math.atan(a.pose!.slope) + (a.end === b.end ? 1 : -1) * Math.atan(b.pose!.slope))
    const turn = worstPair(
      boundary.pairs,
      (pair) => (driven(pair) ? turnBetween(a, pair.a.hdg, b, pair.b.hdg) : 0),
      kink,
    )
    const worst = turn ?? worstPair(boundary.pairs, (pair) => (driven(pair) ? tilt : 0), kink)
    if (!worst || laneGapAt(boundary, scene) || (!turn && laneStepAt(boundary, scene))) return undefined
    const [own, other] = pairNames(worst.pair)
    return pairReport(boundary, worst.pair, {
      message: `${own} meets ${other} with a kink of ${degrees(worst.value)} in ${turn ? 'heading' : 'slope'}.${worst.others}`,
      measure: { quantity: 'kink', value: worst.value },
      severity: turn && turn.value > touchAngle ? 'warning' : 'info',
      asam: junction === undefined ? [] : [ASAM.smoothFit],
      fixes: turn ? headingRepairs(boundary, scene) : boundaryRepairs(boundary, { plan: false, height: true }),
    })
  },
}
