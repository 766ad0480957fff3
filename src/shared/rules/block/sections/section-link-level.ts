import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { boundariesOf, laneName, middleOf } from './boundaries'

const SINCE = 7

export const sectionLinkLevel: BlockRule = {
  name: 'section-link-level',
  title: 'Level lane linked to a banked one in the next section',
  help: 'Of two lanes that continue each other along a road, only one is kept level, so they part wherever the road is banked.',
  severity: 'warning',
  asam: ['road.lane.level_true_one_side'],
  needs: 'sections',
  check(subject, report) {
    if (subject.revision < SINCE) return
    for (const boundary of boundariesOf(subject)) {
      const unlike = boundary.pairs.filter(({ a, b }) => a.model.level !== b.model.level)
      if (!unlike[0]) continue
      const { a, b } = unlike[0]
      const [level, banked] = a.model.level ? [a, b] : [b, a]
      report({
        message: `${laneName(level)} of ${subject.name} is level, but continues as ${laneName(banked)}, which is not.${andMore(unlike.length)}`,
        node: level.model.node,
        attribute: 'level',
        related: banked.model.node,
        points: middleOf(subject, boundary, level),
      })
    }
  },
}
