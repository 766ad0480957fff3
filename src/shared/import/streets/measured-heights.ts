// Heights of streets whose nodes have them. The arms of a junction share the height of its nodes.
import { fitProfile } from '../../geometry/fit/fit-profile'
import { between, type Piece } from '../../geometry/pieces'
import { ENDS } from '../../model/end'
import { nodesOf } from './chains'
import { isDeadEnd, stationOf, type Street } from './street'

/** Metres. */
const TOLERANCE = 0.2

/** The elevation of a street's road, if any of its nodes has a height. */
export function measuredHeights({ legs, stations, length, ends, stretches }: Street): Piece[] | undefined {
  const heights = nodesOf(legs).flatMap(({ z }, i) => (z === undefined ? [] : { s: stations[i]!, z }))
  if (!heights.length) return undefined
  const [start, end] = ENDS.map((each) => (isDeadEnd(ends[each]) ? undefined : ends[each].node.z))
  const tolerance = Math.max(...stretches.map(({ way }) => way.heightTolerance ?? TOLERANCE))
  const [from, to] = [stationOf(ends.start), stationOf(ends.end)]
  return between(fitProfile(heights, length, tolerance, { start, end }), from, to).map((piece) => ({
    ...piece,
    s: piece.s - from,
  }))
}
