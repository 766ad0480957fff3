import { hasWidth } from '../../geometry/lane-edges'
import { ASAM } from './asam'
import { laneLinkText, pairReport, removeLaneLink } from './lane-link-report'
import type { NetworkRule, Report } from './rule'

const ZERO_WIDTH = { start: 'road.lane.link.zero_width_at_start', end: 'road.lane.link.zero_width_at_end' }
const NEW_LANE = 'road.lane.link.new_lane_appear'

export const laneLinkNoWidth: NetworkRule = {
  name: 'lane-link-no-width',
  title: 'Link where a lane has no width',
  help: 'A lane is linked to another road at an end where its width is zero. It begins or ends there, and nothing can drive across.',
  severity: 'warning',
  asam: [ZERO_WIDTH.start, ZERO_WIDTH.end, NEW_LANE, ASAM.laneLinks],
  boundary: (boundary) =>
    boundary.pairs
      .filter(({ a, b }) => !hasWidth(a) || !hasWidth(b))
      .map((pair): Report => {
        const asam = pair.links.flatMap(({ side, other, from, to, connection }) => [
          ...(hasWidth(from!) ? [] : [ZERO_WIDTH[side.end]]),
          ...(hasWidth(to!) ? [] : connection ? [NEW_LANE, ZERO_WIDTH[other.end]] : [NEW_LANE]),
        ])
        if (boundary.kind === 'road' && pair.links.length === 1) asam.push(ASAM.laneLinks)
        const [side, lane] = hasWidth(pair.a) ? [boundary.b, pair.b] : [boundary.a, pair.a]
        const which =
          hasWidth(pair.a) || hasWidth(pair.b) ? `lane ${lane.lane} of road ${side.road.id} has no` : 'neither has any'
        return pairReport(boundary, pair, {
          message: `${laneLinkText(pair.links[0]!)}, but ${which} width there.`,
          asam: [...new Set(asam)],
          fixes: [
            {
              title: 'Remove the link',
              safe: false,
              actions: pair.links.toReversed().flatMap((link) => removeLaneLink(link).actions),
            },
          ],
        })
      }),
}
