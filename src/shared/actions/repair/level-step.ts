import { defineAction } from '../action'
import { contactParameters, findContact } from './contact'
import { meet, share } from './meet'

export const levelStep = defineAction({
  name: 'level-step',
  help: "Brings a road's end to the height, slope and banking of the road that it meets, over a stretch long enough to drive.",
  parameters: { ...contactParameters, share },
  run: (edit, given) => meet(edit, findContact(edit, given), { plan: false, height: true }, given.share),
})
