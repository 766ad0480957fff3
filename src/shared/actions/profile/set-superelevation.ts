import { z } from 'zod'
import { defineAction } from '../action'
import { pointParameters, setProfile } from '../records/profiles'

/** Radians. */
const STEEPEST_BANK = 1.5

export const setSuperelevation = defineAction({
  name: 'set-superelevation',
  help: 'Sets the roll angle at `s`, as set-elevation sets the height. Positive raises the left side.',
  parameters: { ...pointParameters, angle: z.number().min(-STEEPEST_BANK).max(STEEPEST_BANK).describe('Radians.') },
  run: (edit, given) => setProfile(edit, 'superelevation', given.angle, given),
})
