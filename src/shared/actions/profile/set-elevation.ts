import { z } from 'zod'
import { defineAction } from '../action'
import { pointParameters, setProfile } from '../records/profiles'

export const setElevation = defineAction({
  name: 'set-elevation',
  help: 'Sets the height at `s`, smoothly between the points beside it; with no `s`, of the whole road. `from` moves a point.',
  parameters: { ...pointParameters, z: z.number().describe('The height in metres.') },
  run: (edit, given) => setProfile(edit, 'elevation', given.z, given),
})
