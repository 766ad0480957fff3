import type { Lane, LaneSection } from '../../../model/lanes'
import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { laneName } from './words'

const SINCE = 7

export const levelSide: BlockRule = {
  name: 'level-side',
  title: 'A banked lane outside a level one',
  help: 'Once a lane is level, all lanes further out on its side must be level too, or they no longer meet it on a banked road. Before 1.7 it is only info.',
  severity: 'warning',
  asam: ['road.lane.level_true_one_side'],
  check(subject, report) {
    const found: { section: LaneSection; lane: Lane; level: Lane }[] = []
    for (const { section, lanes } of subject.sides) {
      let level: Lane | undefined
      for (const lane of lanes) {
        if (lane.level) level ??= lane
        else if (level) found.push({ section, lane, level })
      }
    }
    if (!found[0]) return
    const { section, lane, level } = found[0]
    const spelling = level.node.attrs.level
    report({
      message: `${laneName(subject, section, lane)} is not level, although lane ${level.id} inside it is.${andMore(found.length)}`,
      node: lane.node,
      attribute: 'level',
      related: level.node,
      ...(subject.revision < SINCE && { severity: 'info', asam: [] }),
      fixes: [
        fix(
          'Make the outer lanes level',
          false,
          subject.setEach(found.map((each) => [each.lane.node, { level: spelling }])),
        ),
      ],
    })
  },
}
