import { hasWidth } from '../../../geometry/lane-edges'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { boundariesOf, laneName, linkNode, linkText, middleOf, names, stateLink } from './boundaries'

const ZERO_WIDTH = { start: 'road.lane.link.zero_width_at_start', end: 'road.lane.link.zero_width_at_end' }
const NEW_LANE = 'road.lane.link.new_lane_appear'
const BOTH_WAYS = 'road.lane.link.lanes_across_lane_sections'

export const sectionLinkNoWidth: BlockRule = {
  name: 'section-link-no-width',
  title: 'Link between sections where a lane has no width',
  help: 'A lane is linked to the adjacent section at an end where its width is zero. It begins or ends there, and nothing can drive across.',
  severity: 'warning',
  asam: [ZERO_WIDTH.start, ZERO_WIDTH.end, NEW_LANE, BOTH_WAYS],
  needs: 'sections',
  check(subject, report) {
    for (const boundary of boundariesOf(subject)) {
      for (const { links } of boundary.pairs) {
        const link = links[0]!
        const empty = [link.from!, link.to!].filter((lane) => !hasWidth(lane))
        if (!empty.length) continue
        const asam = links.flatMap(({ from, to }) => [
          ...(hasWidth(from!) ? [] : [ZERO_WIDTH[from!.end]]),
          ...(from!.end === 'end' && !hasWidth(to!) ? [NEW_LANE] : []),
        ])
        if (!names(link.to!, link.from!)) asam.push(BOTH_WAYS)
        report({
          message: `${linkText(subject, link)}, but ${empty[1] ? 'neither has any' : `${laneName(empty[0]!)} has no`} width there.`,
          node: linkNode(link),
          attribute: 'id',
          related: link.to!.model.node,
          asam: [...new Set(asam)],
          points: middleOf(subject, boundary, empty[0]!),
          fixes: [
            fix(
              'Remove the link',
              false,
              ...links.map(({ from, target }) => stateLink(subject, from!, { remove: target })),
            ),
          ],
        })
      }
    }
  },
}
