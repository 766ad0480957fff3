import { Refusal } from '../../refusal'
import { defineAction, id, roadEnd } from '../action'
import { releasePartner, writeEnd } from '../references/write-links'

export const linkJunction = defineAction({
  name: 'link-junction',
  help: "Links a road's end to a junction. Its lanes have no links there: the junction's connections state them.",
  parameters: { ...roadEnd.shape, junction: id.describe("The junction's id.") },
  run(edit, { road, end, junction }) {
    if (!edit.has('junction', junction)) throw new Refusal(`There is no junction ${junction}.`)
    if (edit.road(road).junction === junction)
      throw new Refusal(`Road ${road} lies inside junction ${junction}, so it links to roads.`)
    releasePartner(edit, { road, end })
    writeEnd(edit, { road, end }, { junction })
  },
})
