import { NO_WIDTH } from '../../../geometry/lane-edges'
import { LINK_AT } from '../../../model/end'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { carriesTraffic, isAnswered, linkText, meet, middleOf, pairsOf, boundariesOf, stateLink } from './boundaries'

const MULTIPLE_LINKS_SINCE = 5

export const sectionLinkOneWay: BlockRule = {
  name: 'section-link-one-way',
  title: 'One-way link between sections',
  help: 'A lane names a lane of the adjacent section that does not name it back. Simulators follow the links of the lane that they are on.',
  severity: 'error',
  asam: ['road.lane.link.lanes_across_lane_sections'],
  needs: 'sections',
  check(subject, report) {
    for (const boundary of boundariesOf(subject)) {
      for (const link of pairsOf(boundary)) {
        const { from, to, id } = link
        if (isAnswered(link) || to.links.some(({ meant }) => meant === from)) continue
        if (from.width <= NO_WIDTH || to.width <= NO_WIDTH) continue
        const alone = !to.links.length
        const safe = alone && meet(from, to, subject) && boundary.links.filter((each) => each.to === to).length === 1
        const add = fix(
          `Make lane ${from.lane.id} a ${LINK_AT[to.end]} of lane ${id}`,
          safe,
          stateLink(subject, to, { add: from.lane.id }),
        )
        const answer = alone
          ? `has no ${LINK_AT[to.end]}`
          : `names lane ${to.links.map((each) => each.id).join(' and ')}`
        report({
          message: `${linkText(subject, link)}, but that lane ${answer}.`,
          node: to.lane.node,
          related: link.node,
          severity: alone && carriesTraffic(from) && carriesTraffic(to) ? 'error' : 'warning',
          points: middleOf(subject, boundary, to),
          fixes: [
            ...(alone || subject.revision >= MULTIPLE_LINKS_SINCE ? [add] : []),
            fix('Remove the link', false, stateLink(subject, from, { remove: id })),
          ],
        })
      }
    }
  },
}
