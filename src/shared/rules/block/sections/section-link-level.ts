import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { faceName, middleOf, pairsOf, seamsOf } from './seams'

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
    for (const seam of seamsOf(subject)) {
      const unlike = pairsOf(seam).filter(({ from, to }) => from.lane.level !== to.lane.level)
      if (!unlike[0]) continue
      const { from, to } = unlike[0]
      const [level, banked] = from.lane.level ? [from, to] : [to, from]
      report({
        message: `${faceName(level)} of ${subject.name} is level, but continues as ${faceName(banked)}, which is not.${andMore(unlike.length)}`,
        node: level.lane.node,
        attribute: 'level',
        related: banked.lane.node,
        points: middleOf(subject, seam, level),
      })
    }
  },
}
