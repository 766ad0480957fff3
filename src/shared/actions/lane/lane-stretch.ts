// A stretch of one lane, which may run through several lane sections.
import { z } from 'zod'
import { inForce } from '../../geometry/cubic'
import { NEAR_S } from '../../geometry/pieces'
import { ENDS } from '../../model/end'
import type { Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { SNAP } from '../records/profiles'
import { findLane, findSection, laneRef } from './find-lane'
import { rowsOf } from './renumber'
import { laneOnward } from './rows'

export const stretch = {
  ...laneRef,
  section: laneRef.section
    .optional()
    .describe('The lane section that `lane` is an id of, counted from 0. Without it, the one at `from`.'),
  from: z
    .number()
    .optional()
    .describe("The s at which it starts. Without it, the section's start, or else the road's."),
  to: z
    .number()
    .optional()
    .describe(
      "The s at which what held before holds again. Without it, the section's end, or else the road's. The lane is followed into other sections.",
    ),
}
export type Stretch = z.infer<z.ZodObject<typeof stretch>>

/** The stretch in each section that it runs through, with the lane's id there. With no `to`, it may end where the lane does. */
export function sectionParts(road: Road, given: Stretch): Required<Stretch>[] {
  const named = given.section === undefined ? undefined : findSection(road, given.section)
  const { from = named?.s ?? 0, to = named?.end ?? road.length } = given
  if (!(from > -SNAP && to < Math.max(road.length, named?.end ?? 0) + SNAP && from < to))
    throw new Refusal(`s=${from} to ${to} is no stretch of road ${road.id}, which is ${road.length.toFixed(2)} m long.`)
  const home = named ?? inForce(road.sections, from + NEAR_S) ?? findSection(road, 0)
  const lane = given.lane ? findLane(road, home.index, given.lane).lane : undefined
  const rows = rowsOf(road)
  const course = lane && ENDS.flatMap((end) => laneOnward(rows, road.sections.indexOf(home), lane, end))
  const ids = new Map(course?.map(([{ section }, { id }]) => [section, id]))
  const parts = road.sections.flatMap((section) => {
    const part = {
      road: road.id,
      section: section.index,
      from: Math.max(from, section.s),
      to: Math.min(to, section.end),
    }
    const id = lane ? ids.get(section) : 0
    if (part.to - part.from < NEAR_S && !(section === home && part.to > part.from)) return []
    if (id !== undefined) return { ...part, lane: id }
    if (!named && given.to === undefined) return []
    throw new Refusal(`Lane ${given.lane} is not linked into the section that starts at s=${section.s.toFixed(2)}.`)
  })
  if (!parts.length) throw new Refusal(`Road ${road.id} has no lanes from s=${from} to ${to}.`)
  return parts
}
