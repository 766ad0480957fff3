import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { laneName, middleOf, pairsOf, boundariesOf } from './boundaries'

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
      const unlike = pairsOf(boundary).filter(({ from, to }) => from.lane.level !== to.lane.level)
      if (!unlike[0]) continue
      const { from, to } = unlike[0]
      const [level, banked] = from.lane.level ? [from, to] : [to, from]
      report({
        message: `${laneName(level)} of ${subject.name} is level, but continues as ${laneName(banked)}, which is not.${andMore(unlike.length)}`,
        node: level.lane.node,
        attribute: 'level',
        related: banked.lane.node,
        points: middleOf(subject, boundary, level),
      })
    }
  },
}
