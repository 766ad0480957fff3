import { distance } from '../../geometry/vector'
import { carriesTraffic } from '../../network/lane-end'
import { adjoin } from '../../network/resolve/fit'
import { ASAM } from './asam'
import { laneGapAt, laneStepAt, referenceLinesMiss } from './misfit'
import { boundaryRepairs, differInHeight } from './repairs'
import type { NetworkRule } from './rule'
import { capitalised, endName, linkPlace, metres, roadsOf } from './words'

export const linkedRoadsApart: NetworkRule = {
  name: 'linked-roads-apart',
  title: 'Linked roads do not meet',
  help: 'The reference lines of two linked roads outside junctions end at different points. From OpenDRIVE 1.7 they must meet, even where the lanes do.',
  severity: 'error',
  asam: [ASAM.contactPoint],
  boundary(boundary, scene) {
    const { a, b, pairs } = boundary
    if (!referenceLinesMiss(boundary, scene) || laneGapAt(boundary, scene) || laneStepAt(boundary, scene))
      return undefined
    const works = pairs.length > 0 || adjoin(a, b, scene)
    if (works && scene.revision < 7) return undefined
    const points = [a.pose!.point, b.pose!.point]
    const gap = distance(points[0]!, points[1]!)
    return {
      message: `${capitalised(endName(a))} is linked to ${endName(b)}, but their reference lines are ${metres(gap)} apart.`,
      measure: { quantity: 'gap', value: gap },
      severity: works || !a.lanes.some(carriesTraffic) ? 'warning' : 'error',
      place: linkPlace(a),
      related: linkPlace(b),
      points,
      roads: roadsOf(a, b),
      fixes:
        works || !boundary.settled
          ? []
          : boundaryRepairs(boundary, { plan: true, height: differInHeight(boundary, scene) }),
    }
  },
}
