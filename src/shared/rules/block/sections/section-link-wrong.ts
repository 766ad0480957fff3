import { drivesTowards, isDrivable } from '../../../model/lanes'
import { asideFix } from '../../targets/foretell'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { boundariesOf, linkNode, linkText, meet, middleOf, names, stateLink } from './boundaries'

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
        if (!link.fault) continue
        const { to, meant, target: id } = link
        const from = link.from!
        const confirmed = !!meant && names(meant, from)
        const sure = !!link.sure && meet(from, meant!, subject)
        const retarget = meant
          ? [fix(`Link to lane ${meant.lane} instead`, sure, stateLink(subject, from, { add: meant.lane, remove: id }))]
          : []
        report({
          message: `${linkText(subject, link)}, ${to ? 'which lies elsewhere' : 'which does not exist'}.${meant ? ` Did you mean lane ${meant.lane}?` : ''}`,
          node: linkNode(link),
          attribute: 'id',
          related: (meant ?? to)?.model.node,
          severity: isDrivable(from.type) ? 'error' : 'warning',
          asam: [to ? GAP : DEFINED, ...(confirmed || (to && !names(to, from)) ? [BOTH_WAYS] : [])],
          points: [from, to].flatMap((lane) => (lane ? middleOf(subject, boundary, lane) : [])),
          variant: !to && drivesTowards(from.model, subject.road!.rule, from.end) ? 'dangling-onward' : undefined,
          workaround: meant ? undefined : asideFix('link', subject.ref, subject.path(linkNode(link))),
          fixes: [...retarget, fix('Remove the link', false, stateLink(subject, from, { remove: id }))],
        })
      }
    }
  },
}
