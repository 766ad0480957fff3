import { ASAM } from './asam'
import type { NetworkRule } from './rule'
import { claimAsam, claimReport, claimText, gravity, removeClaim, retarget } from './seam-report'

export const laneLinkDangling: NetworkRule = {
  name: 'lane-link-dangling',
  title: 'Link to no lane',
  help: 'A lane or a connection names a lane that the other road does not have at that end.',
  severity: 'error',
  asam: [ASAM.defined, ASAM.laneLinks],
  seam: (seam, scene) =>
    seam.claims
      .filter(({ fault }) => fault === 'dangling')
      .map((claim) =>
        claimReport(seam, claim, {
          message: `${claimText(claim)}, but ${claim.from ? `road ${claim.other.road.id} has no such lane at its ${claim.other.end}` : 'neither exists there'}.`,
          severity: claim.from ? gravity(claim.from) : 'error',
          asam: claimAsam(seam, claim, scene),
          fixes: [...retarget(claim, seam.claims), removeClaim(claim)],
        }),
      ),
}
