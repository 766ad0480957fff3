import { z } from 'zod'
import type { Edit } from '../edit'
import { turnedRound, type Contact } from './contact'
import { meetInHeight } from './meet-in-height'
import { bestBend, fitLanes, writeBent } from './meet-in-plan'

export const share = z
  .number()
  .gt(0)
  .max(1)
  .default(1)
  .describe('The part of the way that this side goes. The other comes the rest.')

/** Closes what lies between two road ends: in plan, in height or in both. */
export function meet(edit: Edit, contact: Contact, what: { plan: boolean; height: boolean }, part: number = 1): void {
  const { road } = contact.own
  // Banking narrows the lanes in plan, and a shift across a banked road lifts them, so heights come before and after.
  if (what.height) meetInHeight(edit, contact, part)
  if (what.plan) writeBent(edit, road, bestBend(road, fitLanes(edit, [contact], part)))
  if (part < 1) meet(edit, turnedRound(contact), what)
  else if (what.plan && what.height) meetInHeight(edit, contact)
}
