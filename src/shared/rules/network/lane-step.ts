import { GRAVE } from '../lane-limits'
import { ASAM } from './asam'
import { isDriven, laneStepAt, misfitAsam } from './misfit'
import { boundaryRepairs } from './repairs'
import type { NetworkRule } from './rule'
import { pairNames, pairReport } from './lane-link-report'
import { metres } from './words'

export const laneStep: NetworkRule = {
  name: 'lane-step',
  title: 'Step between linked lanes',
  help: 'Two linked lanes meet in plan but not in height. It is an error where lanes with traffic miss by over ten times the tolerance.',
  severity: 'error',
  asam: [ASAM.contactPoint, ASAM.smoothFit],
  boundary(boundary, scene) {
    const worst = laneStepAt(boundary, scene)
    if (!worst) return undefined
    const { pair, value, others } = worst
    const [own, other] = pairNames(pair)
    return pairReport(boundary, pair, {
      message: `${own} meets ${other} with a step of ${metres(value)} in height.${others}`,
      measure: { quantity: 'step', value },
      severity: !isDriven(pair) ? 'info' : value > GRAVE * scene.tolerances.step ? 'error' : 'warning',
      asam: misfitAsam(boundary, scene),
      fixes: boundaryRepairs(boundary, { plan: false, height: true }),
    })
  },
}
