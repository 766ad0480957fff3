import { ASAM } from './asam'
import { planGap } from '../../network/resolve/fit'
import type { NetworkRule } from './rule'
import { laneLinkAsam, laneLinkReport, laneLinkText, gravity, retarget } from './lane-link-report'
import { metres } from './words'

export const laneLinkWrong: NetworkRule = {
  name: 'lane-link-wrong',
  title: 'Link to the wrong lane',
  help: 'A lane faces one lane and is linked to another, often by a wrong sign where two roads meet head to head. Vehicles jump sideways, or into oncoming traffic.',
  severity: 'error',
  asam: [ASAM.laneLinks, ASAM.laneGap, ASAM.oneLink],
  boundary: (boundary, scene) =>
    boundary.links
      .filter(({ fault }) => fault === 'wrong')
      .map((link) =>
        laneLinkReport(boundary, link, {
          message: `${laneLinkText(link)}, which lies ${metres(planGap(link.from!, link.to!))} away. It faces lane ${link.meant!.lane}.`,
          measure: { quantity: 'distance', value: planGap(link.from!, link.to!) },
          severity: gravity(link.from),
          asam: laneLinkAsam(boundary, link, scene),
          fixes: retarget(link, boundary.links),
        }),
      ),
}
