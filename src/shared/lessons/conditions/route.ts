import { z } from 'zod'
import { findRoute, laneEnds } from '../../traffic/route'
import { finish } from '../../traffic/search'
import type { Condition } from './condition'

const LANE = /^(.+):([+-]?\d+)$/s
const HOW = 'write a road and a lane, such as 12:-1'

const laneName = z
  .string(HOW)
  .regex(LANE, HOW)
  .transform((text) => {
    const [, road, lane] = LANE.exec(text)!
    return { road: road!, lane: Number(lane), name: `lane ${lane} of road ${road}` }
  })
const trip = z.strictObject({ from: laneName, to: laneName })

/** Both lanes have to exist either way, so that deleting a road does not satisfy `no-route`. */
function routed({ from, to }: z.infer<typeof trip>, wanted: boolean): Condition {
  return ({ graph }) => {
    const [starts, ends] = [laneEnds(graph, from.road, from.lane, 'first'), laneEnds(graph, to.road, to.lane, 'last')]
    if (!starts.length || !ends.length) return `There is no ${(starts.length ? to : from).name} to drive on.`
    if (!!finish(findRoute(graph, starts, ends)) === wanted) return undefined
    return `A car ${wanted ? 'cannot' : 'can still'} get from ${from.name} to ${to.name}.`
  }
}

export const route = z.strictObject({ route: trip }).transform((given) => routed(given.route, true))
export const noRoute = z.strictObject({ 'no-route': trip }).transform((given) => routed(given['no-route'], false))
