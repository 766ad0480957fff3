import { z } from 'zod'
import { index } from '../action'
import { road } from '../parameters'

export const segmentRef = { road, index: index.describe('The place of the segment in the reference line, from 0.') }

export const curvatures = {
  curvature: z.number().optional().describe("An arc's curvature in 1/m. Positive turns left."),
  curvStart: z.number().optional().describe("A spiral's curvature at its start."),
  curvEnd: z.number().optional().describe("A spiral's curvature at its end."),
}

export const follow = z
  .boolean()
  .optional()
  .describe('Whether neighbours keep meeting the road, and what lies along it stretches with it.')
