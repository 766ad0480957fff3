import { movementRepairs } from './repairs'
import type { NetworkRule, Report } from './rule'
import { strandedAtJunction, strandedAtBoundary, strandedReport, type Stranded } from './stranded'

export const laneUnreachable: NetworkRule = {
  name: 'lane-unreachable',
  title: 'Lane that cannot be reached',
  help: 'A lane with traffic leaves a junction, or the road before, and no lane leads into it. Only the first lane of such a stretch is named. It is info where a lane change reaches it.',
  severity: 'warning',
  asam: [],
  junction: (junction, scene) =>
    strandedAtJunction(junction, 'departs', scene).map((each) => ({
      ...report(each),
      fixes: movementRepairs(each, scene),
    })),
  boundary: (boundary, scene) => strandedAtBoundary(boundary, 'departs', scene).map(report),
}

function report(stranded: Stranded): Report {
  const { beyond, all } = stranded
  return {
    ...strandedReport(
      stranded,
      () => `${all ? 'cannot be reached' : 'can be reached only by changing lanes'}: no lane of ${beyond} leads there.`,
    ),
    severity: all ? 'warning' : 'info',
  }
}
