import { isDrivable } from '../../../model/lanes'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { isAnswered, linkText, meet, middleOf, names, boundariesOf, stateLink } from './boundaries'

const DEFINED = 'ids.only_ref_defined_ids'
const BOTH_WAYS = 'road.lane.link.lanes_across_lane_sections'
const GAP = 'lane_smoothness.contact_point_no_horizontal_gaps'

export const sectionLinkWrong: BlockRule = {
  name: 'section-link-wrong',
  title: 'Link to the wrong lane of the next section',
  help: 'A lane names a lane that the adjacent section lacks, or one that lies elsewhere while another faces it. Vehicles stop there, or jump sideways. Lane ids are local to a section, so adding a lane shifts them.',
  severity: 'error',
  asam: [DEFINED, BOTH_WAYS, GAP],
  needs: 'sections',
  check(subject, report) {
    for (const boundary of boundariesOf(subject)) {
      for (const link of boundary.links) {
        const { from, to, meant, id, node, wrong } = link
        if (!wrong) continue
        const confirmed = !!meant && names(meant, from)
        const sure = !!meant && meet(from, meant, subject) && (to ? confirmed && !isAnswered(link) : true)
        const retarget = meant
          ? [
              fix(
                `Link to lane ${meant.lane.id} instead`,
                sure,
                stateLink(subject, from, { add: meant.lane.id, remove: id }),
              ),
            ]
          : []
        report({
          message: `${linkText(subject, link)}, ${to ? 'which lies elsewhere' : 'which does not exist'}.${meant ? ` Did you mean lane ${meant.lane.id}?` : ''}`,
          node,
          attribute: 'id',
          related: (meant ?? to)?.lane.node,
          severity: isDrivable(from.lane.type) ? 'error' : 'warning',
          asam: [to ? GAP : DEFINED, ...(confirmed || (to && !isAnswered(link)) ? [BOTH_WAYS] : [])],
          points: [from, to].flatMap((lane) => (lane ? middleOf(subject, boundary, lane) : [])),
          fixes: [...retarget, fix('Remove the link', false, stateLink(subject, from, { remove: id }))],
        })
      }
    }
  },
}
