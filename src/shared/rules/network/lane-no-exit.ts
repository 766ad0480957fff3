import { movementRepairs } from './repairs'
import type { NetworkRule, Report } from './rule'
import { strandedAtJunction, strandedAtBoundary, strandedReport, type Stranded } from './stranded'

export const laneNoExit: NetworkRule = {
  name: 'lane-no-exit',
  title: 'Lane with no way on',
  help: 'A lane with traffic arrives at a junction, or at the next road, at full width and nothing takes it on. Vehicles stall there. It is a warning where they could change to a lane that goes on, or where the next road has no lanes for them at all.',
  severity: 'error',
  asam: [],
  junction: (junction, scene) =>
    strandedAtJunction(junction, 'arrives', scene).map((each) => ({
      ...report(each),
      fixes: movementRepairs(each, scene),
    })),
  boundary: (boundary, scene) => strandedAtBoundary(boundary, 'arrives', scene).map(report),
}

function report(stranded: Stranded): Report {
  const { beyond, all, open } = stranded
  return {
    ...strandedReport(stranded, (plural) => `${plural ? 'arrive' : 'arrives'} at ${beyond} with no way on.`),
    severity: all && open ? 'error' : 'warning',
  }
}
