import type { NetworkRule } from './rule'
import { laneName, lanePlace, seamReport, worstPair } from './seam-report'
import { capitalised } from './words'

export const laneLinkLevel: NetworkRule = {
  name: 'lane-link-level',
  title: 'Level lane linked to a banked one',
  help: 'Of two lanes that continue each other on different roads, only one is kept level, so they part wherever the roads are banked.',
  severity: 'warning',
  asam: ['road.lane.level_true_one_side'],
  seam(seam, { revision }) {
    const worst = revision >= 7 && worstPair(seam.pairs, ({ a, b }) => Number(a.level !== b.level), 0)
    if (!worst) return undefined
    const { a, b } = worst.pair
    const [side, level, otherSide, other] = a.level ? [seam.a, a, seam.b, b] : [seam.b, b, seam.a, a]
    return seamReport(seam, [level], {
      message: `${capitalised(laneName(side, level.lane))} is level, but continues as ${laneName(otherSide, other.lane)}, which is not.${worst.others}`,
      place: lanePlace(side, level, 'level'),
      related: lanePlace(otherSide, other, 'level'),
    })
  },
}
