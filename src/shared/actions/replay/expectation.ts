// What a recorded action says of the map that it was made on, and of the map that it made.
import { z } from 'zod'
import { pattern } from './pattern'
import { places } from './places'

const named = z.strictObject({
  key: z.string().describe('The key of the action that names it by position.'),
  trail: z.array(pattern).min(1).describe('The top-level element, and each on the way to it.'),
  twins: z.array(z.int().nonnegative()).optional().describe('For each of the trail, which of those alike, from 0.'),
})
export type Named = z.infer<typeof named>

const outcome = z.strictObject({
  holds: z.array(pattern).min(1).describe('Top-level elements, with what was changed in them.'),
  places: places.optional().describe('Where the roads and junctions then lay, if it differs.'),
})
export type Outcome = z.infer<typeof outcome>

export const expectation = z
  .strictObject({
    places: places.optional().describe('Where the roads and junctions that the action names lay.'),
    elements: z.array(named).optional().describe('The elements that it names by position, with their values.'),
    done: z.array(outcome).optional().describe('The action is skipped on a map that is in any of these states.'),
  })
  .describe('What the action was recorded on. It is aimed at the same elements, and refused where they differ.')
export type Expectation = z.infer<typeof expectation>
