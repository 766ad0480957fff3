import { FIRST_MULTIPLE_LINKS_REVISION } from '../../../catalogue/revisions'
import { hasWidth } from '../../../geometry/lane-edges'
import { LINK_AT } from '../../../model/end'
import { carriesTraffic } from '../../../network/lane-end'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { boundariesOf, linkNode, linkText, meet, middleOf, names, stateLink } from './boundaries'

export const sectionLinkOneWay: BlockRule = {
  name: 'section-link-one-way',
  title: 'One-way link between sections',
  help: 'A lane names a lane of the adjacent section that does not name it back. Simulators follow the links of the lane that they are on.',
  severity: 'error',
  asam: ['road.lane.link.lanes_across_lane_sections'],
  needs: 'sections',
  check(subject, report) {
    for (const boundary of boundariesOf(subject)) {
      for (const { links } of boundary.pairs) {
        const link = links[0]!
        const [from, to, id] = [link.from!, link.to!, link.target]
        if (names(to, from) || boundary.links.some((each) => each.from === to && each.meant === from)) continue
        if (!hasWidth(from) || !hasWidth(to)) continue
        const alone = !to.links.length
        const safe = alone && meet(from, to, subject) && boundary.links.filter((each) => each.to === to).length === 1
        const add = fix(
          `Make lane ${from.lane} a ${LINK_AT[to.end]} of lane ${id}`,
          safe,
          stateLink(subject, to, { add: from.lane }),
        )
        const answer = alone ? `has no ${LINK_AT[to.end]}` : `names lane ${to.links.join(' and ')}`
        report({
          message: `${linkText(subject, link)}, but that lane ${answer}.`,
          node: to.model.node,
          related: linkNode(link),
          severity: alone && carriesTraffic(from) && carriesTraffic(to) ? 'error' : 'warning',
          points: middleOf(subject, boundary, to),
          fixes: [
            ...(alone || subject.revision >= FIRST_MULTIPLE_LINKS_REVISION ? [add] : []),
            fix('Remove the link', false, stateLink(subject, from, { remove: id })),
          ],
        })
      }
    }
  },
}
