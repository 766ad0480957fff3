import { NO_WIDTH } from '../../../geometry/lane-edges'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { laneName, linkText, middleOf, pairsOf, boundariesOf, stateLink } from './boundaries'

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
      for (const link of pairsOf(boundary)) {
        const { from, to } = link
        const empty = [from, to].filter(({ width }) => width <= NO_WIDTH)
        if (!empty.length) continue
        const both = [link, ...to.links.filter((each) => each.to === from)]
        const asam = both.flatMap((each) => [
          ...(empty.includes(each.from) ? [ZERO_WIDTH[each.from.end]] : []),
          ...(each.from.end === 'end' && empty.includes(each.to!) ? [NEW_LANE] : []),
        ])
        if (both.length < 2) asam.push(BOTH_WAYS)
        report({
          message: `${linkText(subject, link)}, but ${empty[1] ? 'neither has any' : `${laneName(empty[0]!)} has no`} width there.`,
          node: link.node,
          attribute: 'id',
          related: to.lane.node,
          asam: [...new Set(asam)],
          points: middleOf(subject, boundary, empty[0]!),
          fixes: [
            fix('Remove the link', false, ...both.map((each) => stateLink(subject, each.from, { remove: each.id }))),
          ],
        })
      }
    }
  },
}
