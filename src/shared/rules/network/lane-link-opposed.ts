import { hasWidth } from '../../geometry/lane-edges'
import { flows } from '../../network/lane-end'
import { ASAM } from './asam'
import { isBackward, pairNames, pairReport, worstPair } from './lane-link-report'
import { isDriven } from './misfit'
import type { NetworkRule } from './rule'

export const laneLinkOpposed: NetworkRule = {
  name: 'lane-link-opposed',
  title: 'Traffic runs against itself',
  help: "Two linked lanes both drive towards their joint, or both away from it. Check each road's rule (RHT or LHT), the lanes' directions and the side that they are on.",
  severity: 'error',
  asam: [ASAM.oneLink],
  boundary(boundary, scene) {
    const worst = worstPair(
      boundary.pairs,
      (pair) => Number(isDriven(pair) && hasWidth(pair.a) && hasWidth(pair.b) && !flows(pair.a, pair.b)),
      0,
    )
    if (!worst) return undefined
    const { pair, others } = worst
    const [own, other] = pairNames(pair)
    const [ours, theirs] = [boundary.a.road, boundary.b.road]
    const rules =
      ours.rule === theirs.rule ? '' : ` Road ${ours.id} is ${ours.rule} and road ${theirs.id} is ${theirs.rule}.`
    return pairReport(boundary, pair, {
      message: `${own} is linked to ${other}, but both drive ${pair.a.arrives ? 'towards' : 'away from'} the joint.${others}${rules}`,
      asam: scene.revision >= 8 && pair.links.some((link) => isBackward(link, boundary)) ? [ASAM.oneLink] : [],
    })
  },
}
