import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { laneName } from './walk'

const SINCE = 7

export const levelSide: BlockRule = {
  name: 'level-side',
  title: 'A banked lane outside a level one',
  help: 'Once a lane is level, all lanes further out on its side must be level too, or they no longer meet it on a banked road. Before 1.7 it is only info.',
  severity: 'warning',
  asam: ['road.lane.level_true_one_side'],
  check(subject, report) {
    const found = subject.sides.flatMap(({ section, lanes }) => {
      const first = lanes.findIndex(({ level }) => level)
      return first < 0
        ? []
        : lanes.slice(first).flatMap((lane) => (lane.level ? [] : { section, lane, level: lanes[first]! }))
    })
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
