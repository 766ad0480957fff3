import { z } from 'zod'
import { Refusal } from '../refusal'
import { id } from './action'
import type { Edit } from './edit'

export const road = id.describe("The road's id.")
export const station = z.number().describe('The distance along the road from its start, in metres.')
export const newId = (what: string): z.ZodOptional<typeof id> =>
  id.optional().describe(`The id of the new ${what}. Without it, the next free number.`)
export const coordinate = (axis: 'x' | 'y'): z.ZodNumber =>
  z.number().describe(`Metres ${axis === 'x' ? 'east' : 'north'} of the origin.`)

/** One road or many. */
export const selection = {
  road: id.optional().describe("The road's id, where it is only one."),
  roads: z.array(id).optional().describe('The ids of several roads.'),
}

export function selected(edit: Edit, { road, roads = [] }: { road?: string; roads?: string[] }): string[] {
  const ids = [...new Set(road === undefined ? roads : [road, ...roads])]
  if (!ids.length) throw new Refusal('Name a "road", or several "roads".')
  for (const each of ids) edit.road(each)
  return ids
}

export const shift = {
  dx: z.number().optional().describe('Metres to the east.'),
  dy: z.number().optional().describe('Metres to the north.'),
  dz: z.number().optional().describe('Metres upward.'),
}
