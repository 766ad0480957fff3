import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { SCHEMA } from '../schema/violations'
import { fix } from '../subject'
import { laneName } from './words'

const WITH_WIDTH = 'road.lane.border.exclusive_width_border'
const WITH_OFFSET = 'road.lane.border.exclusive_offset_border'

export const borderMix: BlockRule = {
  name: 'border-mix',
  title: 'Borders mixed with widths or an offset',
  help: 'One side of a section uses either widths or borders, and a road with borders has no laneOffset. Readers disagree on what a mixture means.',
  severity: 'warning',
  asam: [WITH_WIDTH, WITH_OFFSET, SCHEMA],
  needs: 'borders',
  check(subject, report) {
    const bordered = subject.sides.filter(({ lanes }) => lanes.some(({ borders }) => borders.length))
    const refused = (kind: string): string[] => (subject.violations.some((each) => each.kind === kind) ? [SCHEMA] : [])
    const mixed = bordered.filter(({ lanes }) => lanes.some(({ widths }) => widths.length))
    if (mixed[0]) {
      const { section, lanes } = mixed[0]
      const lane = lanes.find(({ borders }) => borders.length)!
      const idle = mixed.flatMap((side) => side.lanes.flatMap(({ widths, borders }) => (widths.length ? borders : [])))
      report({
        message: `${laneName(subject, section, lane)} has a border, on a side that also uses widths.${andMore(mixed.length)}`,
        node: lane.borders[0]!.node,
        asam: [WITH_WIDTH, ...refused('excluded')],
        fixes: idle.length
          ? [fix('Remove the borders that widths override', false, subject.remove(...idle.map(({ node }) => node)))]
          : [],
      })
    }
    const offsets = bordered.find(({ layer }) => layer.laneOffset.length)?.layer.laneOffset
    if (!offsets) return
    report({
      message: `${subject.name} has a laneOffset, although its lanes use borders.`,
      node: offsets[0]!.node,
      asam: [WITH_OFFSET, ...refused('assertion')],
      fixes: [fix('Remove the laneOffset', false, subject.remove(...offsets.map(({ node }) => node)))],
    })
  },
}
