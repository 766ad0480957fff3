import { z } from 'zod'
import { defineAction, index } from '../action'
import { road } from '../parameters'
import { findSection } from './find-lane'
import { newLane, newLaneSpec, placesAlong } from './new-lane'
import { linkAmong } from './pair-ends'
import { rearrange } from './renumber'
import { inSeries, insertLane } from './rows'

export const addLane = defineAction({
  name: 'add-lane',
  help: 'Adds a lane along a road. Lanes outside it move outward, and are renumbered wherever they are named.',
  parameters: {
    road,
    section: index.default(0).describe('The lane section whose numbering `lane` uses, counted from 0.'),
    ...newLane,
    only: z.boolean().optional().describe('Whether to add it to that section alone.'),
  },
  run(edit, { road: id, section, only, ...given }) {
    rearrange(edit, id, (rows, road) => {
      const first = rows[road.sections.indexOf(findSection(road, section))]!
      const spec = newLaneSpec(road, first, given)
      const places = placesAlong(rows, first, given.lane)
      return inSeries((only ? [first] : rows).map((row) => insertLane(row, places.get(row)!, spec, edit.revision)))
    })
    if (!only) linkAmong(edit, [id])
  },
})
