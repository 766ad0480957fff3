import { ENDS, type End } from '../../../model/end'
import { drivesTowards, isDrivable, lanesOf, type Lane } from '../../../model/lanes'
import type { Road } from '../../../model/road'

const TRAVELLED = new Set(['biking', 'tram', 'rail'])
const STOOD_IN = new Set(['parking', 'stop', 'roadWorks'])

/** Whether vehicles of any kind travel along a lane. */
export const hasTraffic = ({ type }: Lane): boolean => isDrivable(type) || TRAVELLED.has(type)

/** Whether it matters which way a lane runs, as it does not for a pavement, a shoulder or a median. */
export const isDirected = (lane: Lane): boolean => hasTraffic(lane) || STOOD_IN.has(lane.type)

/** The sides of a road that have such lanes, by the sign of their ids. */
export function directedSides({ sections }: Road): (1 | -1)[] {
  return ([1, -1] as const).filter((side) =>
    sections.some(({ left, right }) => (side > 0 ? left : right).some(isDirected)),
  )
}

/** The ends of a road that its one-way lanes run towards. */
export function endsDrivenTo({ sections, rule }: Road): End[] {
  const oneWay = sections.flatMap(lanesOf).filter((lane) => isDirected(lane) && lane.direction !== 'both')
  return ENDS.filter((end) => oneWay.some((lane) => drivesTowards(lane, rule, end)))
}
