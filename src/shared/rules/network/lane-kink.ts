import { ASAM } from './asam'
import { carriesTraffic, turnBetween } from './measure'
import { laneGapAt, laneStepAt } from './misfit'
import { headingRepairs, seamRepairs } from './repairs'
import type { NetworkRule } from './rule'
import type { Pair } from './seam'
import { pairNames, pairReport, worstPair } from './seam-report'
import { degrees } from './words'

export const laneKink: NetworkRule = {
  name: 'lane-kink',
  title: 'Kink between linked lanes',
  help: 'Two linked lanes with traffic meet at an angle, in plan or in slope, so vehicles jerk. In plan and from 5° it is a warning.',
  severity: 'warning',
  asam: [ASAM.smoothFit],
  seam(seam, scene) {
    const { a, b, junction } = seam
    const { kink, touchAngle } = scene.tolerances
    const driven = (pair: Pair): boolean => carriesTraffic(pair.a) && carriesTraffic(pair.b)
    const tilt = Math.abs(Math.atan(a.pose!.slope) + (a.end === b.end ? 1 : -1) * Math.atan(b.pose!.slope))
    const turn = worstPair(seam.pairs, (pair) => (driven(pair) ? turnBetween(a, pair.a.hdg, b, pair.b.hdg) : 0), kink)
    const worst = turn ?? worstPair(seam.pairs, (pair) => (driven(pair) ? tilt : 0), kink)
    if (!worst || laneGapAt(seam, scene) || (!turn && laneStepAt(seam, scene))) return undefined
    const [own, other] = pairNames(worst.pair)
    return pairReport(seam, worst.pair, {
      message: `${own} meets ${other} with a kink of ${degrees(worst.value)} in ${turn ? 'heading' : 'slope'}.${worst.others}`,
      severity: turn && turn.value > touchAngle ? 'warning' : 'info',
      asam: junction === undefined ? [] : [ASAM.smoothFit],
      fixes: turn ? headingRepairs(seam, scene) : seamRepairs(seam, { plan: false, height: true }),
    })
  },
}
