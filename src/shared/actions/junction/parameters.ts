import { z } from 'zod'
import { end, id, laneId, roadEnd } from '../action'

/** More arms than this are no junction that anyone drives, and the movements grow with their square. */
const MAX_ARMS = 12

export const armEnds = z.array(roadEnd).min(3, 'a junction needs three or more ends').max(MAX_ARMS)

/** Of the kerb at the corners, in metres. */
export const kerbRadius = z.number().positive().max(500)

/** A lane at a junction. `end` is needed only where both ends of the road meet it. */
export const armLane = z.strictObject({ road: id, end: end.optional(), lane: laneId })
export type ArmLaneRef = z.infer<typeof armLane>
