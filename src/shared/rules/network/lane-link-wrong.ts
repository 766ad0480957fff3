import { ASAM } from './asam'
import { planGap } from './measure'
import type { NetworkRule } from './rule'
import { claimAsam, claimReport, claimText, gravity, retarget } from './seam-report'
import { metres } from './words'

export const laneLinkWrong: NetworkRule = {
  name: 'lane-link-wrong',
  title: 'Link to the wrong lane',
  help: 'A lane faces one lane and is linked to another, often by a wrong sign where two roads meet head to head. Vehicles jump sideways, or into oncoming traffic.',
  severity: 'error',
  asam: [ASAM.laneLinks, ASAM.laneGap, ASAM.oneLink],
  seam: (seam, scene) =>
    seam.claims
      .filter(({ fault }) => fault === 'wrong')
      .map((claim) =>
        claimReport(seam, claim, {
          message: `${claimText(claim)}, which lies ${metres(planGap(claim.from!, claim.to!))} away. It faces lane ${claim.meant!.lane}.`,
          severity: gravity(claim.from),
          asam: claimAsam(seam, claim, scene),
          fixes: retarget(claim, seam.claims),
        }),
      ),
}
