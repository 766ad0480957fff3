import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { carriesTraffic, faceName, meet, middleOf, miss, seamsOf, stateLink, type Face } from './seams'

export const sectionLinkMissing: BlockRule = {
  name: 'section-link-missing',
  title: 'Lanes of two sections meet but are not linked',
  help: 'A lane with traffic runs on into the next section, but no link says so. Traffic stops there.',
  severity: 'error',
  asam: [],
  needs: 'sections',
  check(subject, report) {
    for (const seam of seamsOf(subject)) {
      const isFree = (face: Face): boolean =>
        !face.links.length &&
        carriesTraffic(face) &&
        !seam.links.some(({ to, wrong, meant }) => (wrong ? meant : to) === face)
      for (const own of seam.before.filter(isFree)) {
        const other = seam.after.find(
          (each) => isFree(each) && meet(own, each, subject) && each.lane.direction === own.lane.direction,
        )
        if (!other) continue
        const actions = [
          stateLink(subject, own, { add: other.lane.id }),
          stateLink(subject, other, { add: own.lane.id }),
        ]
        report({
          message: `${faceName(own)} of ${subject.name} meets ${faceName(other)}, but they are not linked.`,
          node: own.lane.node,
          related: other.lane.node,
          points: middleOf(subject, seam, own),
          fixes: [fix('Link the lanes', miss(own, other) <= subject.tolerances.gap, ...actions)],
        })
      }
    }
  },
}
