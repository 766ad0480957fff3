import { z } from 'zod'
import { defineAction } from '../action'
import { contactParameters, findContact } from './contact'
import { meet, share } from './meet'

export const closeGap = defineAction({
  name: 'close-gap',
  help: "Closes a gap or kink between two roads by bringing the last stretch of one to the other's lanes. It moves by about the size of the gap.",
  parameters: {
    ...contactParameters,
    share,
    level: z.boolean().default(false).describe('Also does what `level-step` does.'),
  },
  run: (edit, given) => meet(edit, findContact(edit, given), { plan: true, height: given.level }, given.share),
})
