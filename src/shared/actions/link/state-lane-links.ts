import { z } from 'zod'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { stateLaneLink, stateLink } from './state-lane-link'

const { road, ...change } = stateLaneLink.parameters

export const stateLaneLinks = defineAction({
  name: 'state-lane-links',
  help: 'As state-lane-link, for several lane ends of one road at once.',
  parameters: { road, changes: z.array(z.strictObject(change)).describe('One for each lane end.') },
  run(edit, { road: id, changes }) {
    const ends = new Set(changes.map(({ section, lane, end }) => `${section} ${lane} ${end}`))
    if (ends.size < changes.length) throw new Refusal('Two of the changes are for the same end of one lane.')
    edit.changeRoad(id, (draft, model) => {
      for (const each of changes) stateLink(draft, model, each)
    })
  },
})
