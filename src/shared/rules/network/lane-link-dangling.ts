import { laneLinkPlace } from '../../network/resolve/boundary'
import { asideFix } from '../targets/foretell'
import { ASAM } from './asam'
import type { NetworkRule } from './rule'
import { laneLinkAsam, laneLinkReport, laneLinkText, gravity, removeLaneLink, retarget } from './lane-link-report'

export const laneLinkDangling: NetworkRule = {
  name: 'lane-link-dangling',
  title: 'Link to no lane',
  help: 'A lane or a connection names a lane that the other road does not have at that end.',
  severity: 'error',
  asam: [ASAM.defined, ASAM.laneLinks],
  boundary: (boundary, scene) =>
    boundary.links
      .filter(({ fault }) => fault === 'dangling')
      .map((link) =>
        laneLinkReport(boundary, link, {
          message: `${laneLinkText(link)}, but ${link.from ? `road ${link.other.road.id} has no such lane at its ${link.other.end}` : 'neither exists there'}.`,
          severity: link.from ? gravity(link.from) : 'error',
          asam: laneLinkAsam(boundary, link, scene),
          variant: !link.connection && link.from?.arrives ? 'onward' : undefined,
          workaround:
            link.meant || !boundary.settled
              ? undefined
              : asideFix('link', { element: 'road', id: link.side.road.id }, laneLinkPlace(link).path),
          fixes: [...retarget(link, boundary.links), removeLaneLink(link)],
        }),
      ),
}
