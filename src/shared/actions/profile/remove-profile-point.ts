import { z } from 'zod'
import { defineAction } from '../action'
import { road, station } from '../parameters'
import { piecesOf, PROFILES, withoutPoint, writeProfile } from '../records/profiles'
import { reworkRoad, soundRoad } from '../tree'

export const removeProfilePoint = defineAction({
  name: 'remove-profile-point',
  help: 'Removes the point at `s` from the elevation, superelevation or lane offset. One cubic joins its neighbours.',
  parameters: { road, profile: z.enum(PROFILES).describe('The profile that has the point.'), s: station },
  run(edit, { road: id, profile, s }) {
    soundRoad(edit, id)
    reworkRoad(edit, id, (road) =>
      writeProfile(road, profile, withoutPoint(piecesOf(road, profile), 0, road.length, s), edit.revision),
    )
  },
})
