import { metres } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { laneName } from './words'

export const widthStart: BlockRule = {
  name: 'width-start',
  title: "A lane's width starts late",
  help: "A lane's first width or border must have an sOffset of 0, which counts from its section's start. Before it, each simulator guesses differently.",
  severity: 'error',
  asam: ['road.lane.width.width_defined_whole_section'],
  check(subject, report) {
    for (const { section, lanes } of subject.sides) {
      for (const lane of lanes) {
        const first = lane.widths[0] ?? lane.borders[0]
        const late = first ? first.s - lane.s : 0
        if (late <= subject.tolerances.length || lane.node.children.some((node) => subject.isFlawed(node))) continue
        const absolute = Math.abs(late - lane.s) <= subject.tolerances.length
        report({
          message: `${laneName(subject, section, lane)} has no width for its first ${metres(late)}.${absolute ? " sOffset counts from the section's start, not the road's." : ''}`,
          measure: { quantity: 'length', value: late },
          node: first!.node,
          attribute: 'sOffset',
          severity: late > subject.tolerances.gap ? 'error' : 'warning',
          fixes: [fix('Set sOffset="0"', false, subject.set(first!.node, { sOffset: 0 }))],
        })
      }
    }
  },
}
