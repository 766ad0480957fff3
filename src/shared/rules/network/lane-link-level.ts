import type { NetworkRule } from './rule'
import { laneName, lanePlace, boundaryReport, worstPair } from './lane-link-report'
import { capitalised } from './words'

export const laneLinkLevel: NetworkRule = {
  name: 'lane-link-level',
  title: 'Level lane linked to a banked one',
  help: 'Of two lanes that continue each other on different roads, only one is kept level, so they part wherever the roads are banked.',
  severity: 'warning',
  asam: ['road.lane.level_true_one_side'],
  boundary(boundary, { revision }) {
    const worst = revision >= 7 && worstPair(boundary.pairs, ({ a, b }) => Number(a.level !== b.level), 0)
    if (!worst) return undefined
    const { a, b } = worst.pair
    const [side, level, otherSide, other] = a.level ? [boundary.a, a, boundary.b, b] : [boundary.b, b, boundary.a, a]
    return boundaryReport(boundary, [level], {
      message: `${capitalised(laneName(side, level.lane))} is level, but continues as ${laneName(otherSide, other.lane)}, which is not.${worst.others}`,
      place: lanePlace(side, level, 'level'),
      related: lanePlace(otherSide, other, 'level'),
    })
  },
}
