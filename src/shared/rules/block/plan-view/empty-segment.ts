import type { Fix } from '../../../finding'
import type { Road } from '../../../model/road'
import type { BlockRule } from '../rule'
import { SCHEMA } from '../schema/violations'
import { fix } from '../subject'
import { segmentName } from './boundary-report'

export const emptySegment: BlockRule = {
  name: 'empty-segment',
  title: 'Segment of no length',
  help: 'A segment of length 0 describes nothing. It is an error for a spiral or a cubic, whose formulas divide by the length, and where the road has no other.',
  severity: 'error',
  asam: [SCHEMA],
  check(subject, report) {
    const { road, plan, violations } = subject
    for (const segment of road?.geometries ?? []) {
      if (segment.length !== 0) continue
      const { node, shape } = segment
      const others = road!.geometries.some(({ length }) => length > 0)
      // A gap across it shows that it once had a length.
      const bridged = plan?.boundaries.find(({ after }) => after.index > segment.index)
      const safe =
        !!plan &&
        (bridged?.gap ?? 0) <= subject.tolerances.gap &&
        (!!bridged || road!.length - plan.length <= subject.tolerances.gap)
      report({
        message: `${segmentName(subject, segment)} has no length.`,
        node,
        attribute: 'length',
        severity: others && (shape.kind === 'line' || shape.kind === 'arc') ? 'warning' : 'error',
        asam: violations.some((each) => each.node === node) ? [SCHEMA] : [],
        fixes: others ? [fix('Remove the segment', safe, subject.remove(node))] : redrawFix(road!),
      })
    }
  },
}

/** Only a connecting road has something to tell where it should run. */
function redrawFix({ id, junction, links }: Road): Fix[] {
  if (junction === undefined || !links.start || !links.end) return []
  return [fix(`Refit connecting road ${id}`, false, { action: 'refit-connecting-road', road: id })]
}
