import { Refusal } from '../../refusal'
import { defineAction, end, id } from '../action'
import { sameEnd } from '../references/write-links'
import { attach, commonLayout, cutBack, writeJunction } from './build'
import { distinct, usualTurns } from '../layout/movements'
import { junctionId, MAX_ARMS, wantedRadius } from './parameters'

export const addArm = defineAction({
  name: 'add-arm',
  help: "Joins a road's end to a junction, with the usual movements to and from it. The other movements stay.",
  parameters: {
    junction: junctionId,
    road: id.describe('The id of the road to join.'),
    end: end.describe('The end of it that meets the junction.'),
    radius: wantedRadius,
  },
  run(edit, { junction, radius, ...added }) {
    const before = commonLayout(edit, junction)
    if (before.turns.some(({ from, to }) => sameEnd(from.arm, added) || sameEnd(to.arm, added)))
      throw new Refusal(`The ${added.end} of road ${added.road} is an arm of junction ${junction} already.`)
    if (before.arms.length >= MAX_ARMS) throw new Refusal(`A junction takes at most ${MAX_ARMS} arms.`)
    attach(edit, junction, [added])
    cutBack(edit, commonLayout(edit, junction).arms, radius)
    const layout = commonLayout(edit, junction)
    const fresh = usualTurns(layout.arms).filter(({ from, to }) => sameEnd(from.arm, added) || sameEnd(to.arm, added))
    writeJunction(edit, layout, distinct([...layout.turns, ...fresh]))
  },
})
