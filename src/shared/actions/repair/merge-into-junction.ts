import type { RoadEnd } from '../../model/end'
import { endsNaming } from '../../network/beyond'
import { Refusal } from '../../refusal'
import { defineAction, end, id } from '../action'
import { buildJunction } from '../junction/build'
import { MAX_ARMS, newJunctionId } from '../junction/parameters'
import { linkedEnd, sameEnd } from '../references/write-links'

export const mergeIntoJunction = defineAction({
  name: 'merge-into-junction',
  help: 'Makes a junction where several roads are linked to one road end. They are cut back until they are clear of each other.',
  parameters: {
    road: id.describe('The id of the road that the others name.'),
    end: end.describe('The end that they share.'),
    id: newJunctionId,
  },
  run(edit, { id: junction, ...shared }) {
    const ends: RoadEnd[] = [shared]
    for (const known of ends) {
      for (const each of [linkedEnd(edit, known), ...endsNaming(edit.doc, edit.road(known.road), known.end)])
        if (each && !ends.some((other) => sameEnd(other, each))) ends.push(each)
      if (ends.length > MAX_ARMS) throw new Refusal(`A junction takes at most ${MAX_ARMS} arms.`)
    }
    if (ends.length < 3)
      throw new Refusal(
        `At most one road is linked to the ${shared.end} of road ${shared.road}, so it needs no junction.`,
      )
    buildJunction(edit, ends, { id: junction })
  },
})
