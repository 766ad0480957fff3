import { carriesTraffic } from '../../../network/lane-end'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { boundariesOf, laneName, meet, middleOf, miss, stateLink, type BoundaryLane } from './boundaries'

export const sectionLinkMissing: BlockRule = {
  name: 'section-link-missing',
  title: 'Lanes of two sections meet but are not linked',
  help: 'A lane with traffic runs on into the next section, but no link says so. Traffic stops there.',
  severity: 'error',
  asam: [],
  needs: 'sections',
  check(subject, report) {
    for (const boundary of boundariesOf(subject)) {
      const isFree = (lane: BoundaryLane): boolean =>
        !lane.links.length &&
        carriesTraffic(lane) &&
        !boundary.links.some(({ to, fault, meant }) => (fault ? meant : to) === lane)
      for (const own of boundary.a.lanes.filter(isFree)) {
        const other = boundary.b.lanes.find(
          (each) => isFree(each) && meet(own, each, subject) && each.model.direction === own.model.direction,
        )
        if (!other) continue
        const actions = [stateLink(subject, own, { add: other.lane }), stateLink(subject, other, { add: own.lane })]
        report({
          message: `${laneName(own)} of ${subject.name} meets ${laneName(other)}, but they are not linked.`,
          node: own.model.node,
          related: other.model.node,
          points: middleOf(subject, boundary, own),
          fixes: [fix('Link the lanes', miss(own, other) <= subject.tolerances.gap, ...actions)],
        })
      }
    }
  },
}
