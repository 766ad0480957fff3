import { Refusal } from '../../refusal'
import { defineAction, end, id } from '../action'
import type { Turn } from '../layout/arm'
import { commonLayout } from '../layout/layout'
import { distinct, usualTurns } from '../layout/movements'
import { sameEnd } from '../references/write-links'
import { attach, layOutJunction } from './build'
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
    const isNew = ({ from, to }: Turn): boolean => sameEnd(from.arm, added) || sameEnd(to.arm, added)
    if (before.turns.some(isNew))
      throw new Refusal(`The ${added.end} of road ${added.road} is an arm of junction ${junction} already.`)
    if (before.arms.length >= MAX_ARMS) throw new Refusal(`A junction takes at most ${MAX_ARMS} arms.`)
    attach(edit, junction, [added])
    layOutJunction(edit, {
      read: () => commonLayout(edit, junction),
      turns: ({ arms, turns }) => distinct([...turns, ...usualTurns(arms).filter(isNew)]),
      kerb: radius ?? 'least',
    })
  },
})
