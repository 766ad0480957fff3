import { z } from 'zod'
import { bankingAlong, USUAL_RUNOFF } from '../../geometry/banking'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { segmentsOf } from '../geometry/plan'
import { road } from '../parameters'
import { bankAngle, bankPercent, writeProfile } from '../records/profiles'
import { reworkRoad, soundRoad } from '../tree'

export const bankRoad = defineAction({
  name: 'bank-road',
  help: "Raises the outside of a road's bends, in place of the superelevation that it had. The banking runs up evenly through the spirals.",
  parameters: {
    road,
    percent: bankPercent.optional().describe('The full banking in per cent.'),
    angle: bankAngle.optional().describe('The full banking in radians, in place of `percent`.'),
    radius: z
      .number()
      .positive()
      .optional()
      .describe(
        'Bends that are wider than this many metres get less, in proportion. Without it, every arc gets it all.',
      ),
    runoff: z
      .number()
      .min(1)
      .default(USUAL_RUNOFF)
      .describe('The metres over which it runs up before an arc that has no spiral.'),
  },
  run(edit, { road: id, percent, angle, radius, runoff }) {
    if ((percent === undefined) === (angle === undefined)) throw new Refusal('Give either "percent" or "angle".')
    const pieces = bankingAlong(segmentsOf(soundRoad(edit, id)), angle ?? Math.atan(percent! / 100), radius, runoff)
    if (!pieces.length) throw new Refusal(`Road ${id} has no length.`)
    reworkRoad(edit, id, (road) => writeProfile(road, 'superelevation', pieces, edit.revision))
  },
})
