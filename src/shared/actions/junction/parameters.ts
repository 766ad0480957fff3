import { z } from 'zod'
import { end, id, laneId, roadEnd } from '../action'

/** More arms than this are no junction that anyone drives, and the movements grow with their square. */
export const MAX_ARMS = 12

export const junctionId = id.describe('The id of the junction.')
export const newJunctionId = id.optional().describe('The id of the new junction. By default, the next free number.')

export const armEnds = z.array(roadEnd).min(3, 'a junction needs three or more ends').max(MAX_ARMS)
export const armEnd = end.optional().describe('Which end of the road. Needed only where both meet the junction.')

export const kerbRadius = z.number().positive().max(500)
export const wantedRadius = kerbRadius
  .optional()
  .describe('The radius of the kerb at the corners, in metres. Without it, arms that leave room are not cut back.')

const armLane = z.strictObject({
  road: id.describe('The id of the arm.'),
  end: armEnd,
  lane: laneId.describe('The id of the lane where it meets the junction.'),
})
export type ArmLaneRef = z.infer<typeof armLane>

export const movement = {
  junction: junctionId,
  from: armLane.describe('The arriving lane.'),
  to: armLane.describe('The leaving lane.'),
}
