import { defineAction } from '../action'
import { bankAngle, pointParameters, setProfile } from '../records/profiles'

export const setSuperelevation = defineAction({
  name: 'set-superelevation',
  help: 'Sets the roll angle at `s`, as set-elevation sets the height. Positive raises the left side.',
  parameters: { ...pointParameters, angle: bankAngle.describe('Radians.') },
  run: (edit, given) => setProfile(edit, 'superelevation', given.angle, given),
})
