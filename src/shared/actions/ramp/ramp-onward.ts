// Leads a new ramp's free end on to a road that is there.
import { z } from 'zod'
import { ahead } from '../../geometry/polygon'
import { fitPoses, lengthOf } from '../../geometry/fit-poses'
import { constant, hermite } from '../../geometry/pieces'
import { valueAt } from '../../geometry/cubic'
import { referencePose } from '../../geometry/reference-line'
import { toLocal } from '../../geometry/pose'
import type { RoadEnd } from '../../model/end'
import { id, roadEnd } from '../action'
import type { Edit } from '../edit'
import { KERB_RADIUS } from '../layout/setbacks'
import { station } from '../parameters'
import { requireStation } from '../references/stations'
import { anchorsOf, layBetween } from '../road/continue-road'
import { joinRoads } from '../road/join-roads'
import { soundRoad } from '../tree'
import { joinCrossings } from '../junction/join-crossings'

export const rampGoal = z.union([roadEnd, z.strictObject({ road: id.describe("The road's id."), s: station })])

/** Metres for which the ramp runs straight into the side of a road, so that the junction has room. */
const APPROACH = 25

/** A free end is linked. At a station, the ramp arrives square to the road, and a T-junction is made. */
export function leadOn(edit: Edit, from: RoadEnd, goal: z.infer<typeof rampGoal>): void {
  if ('end' in goal) return joinRoads.run(edit, { from, to: goal })
  const other = soundRoad(edit, goal.road)
  requireStation(other, goal.s)
  const anchors = anchorsOf(edit, from, undefined)
  const { pose, elevation } = anchors.start!
  const met = referencePose(other, goal.s)
  const square = { ...met, hdg: met.hdg - (Math.sign(toLocal(met, pose).y || 1) * Math.PI) / 2 }
  const approach = ahead(square, -APPROACH)
  const curve = fitPoses(pose, approach)
  const [bent, z] = [lengthOf(curve), valueAt(other.elevation, goal.s)]
  const road = layBetween(edit, [...curve, { ...approach, length: APPROACH, shape: { kind: 'line' } }], anchors, {
    elevation: [hermite({ ...elevation, s: 0 }, { s: bent, value: z, slope: 0 }), constant(bent, z)],
  })
  joinCrossings.run(edit, { road, with: [goal.road], radius: KERB_RADIUS })
}
