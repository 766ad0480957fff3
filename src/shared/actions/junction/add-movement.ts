import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { commonLayout } from '../layout/layout'
import { sameTurn } from '../layout/movements'
import { addTurns, findTurn } from './change-turns'
import { movement } from './parameters'

export const addMovementAction = defineAction({
  name: 'add-movement',
  help: 'Lets an arriving lane reach a leaving one, on a new connecting road. On one arm, that is a U-turn.',
  parameters: movement,
  run(edit, { junction, from, to }) {
    const layout = commonLayout(edit, junction)
    const turn = findTurn(layout, from, to)
    const twin = layout.turns.find((each) => sameTurn(each, turn))
    if (twin) throw new Refusal(`Road ${twin.road} makes that movement already.`)
    addTurns(edit, layout, [turn])
  },
})
