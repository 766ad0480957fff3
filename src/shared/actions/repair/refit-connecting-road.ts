import { Refusal } from '../../refusal'
import { defineAction, id } from '../action'
import { refitRoad } from '../junction/refit-road'
import { layoutOf } from '../layout/layout'
import { soundRoad } from '../tree'

export const refitConnectingRoad = defineAction({
  name: 'refit-connecting-road',
  help: 'Makes a connecting road meet the lanes that it is linked to, in plan, height and width. Its marks and signals stay.',
  parameters: { road: id.describe('The id of the connecting road.') },
  run(edit, { road }) {
    const { junction } = soundRoad(edit, road)
    if (junction === undefined) throw new Refusal(`Road ${road} lies in no junction.`)
    const inner = layoutOf(edit, junction).inner.find((each) => each.road.id === road)
    if (!inner?.arms.start && !inner?.arms.end)
      throw new Refusal(`Road ${road} is linked to no arm of its junction. Link it first.`)
    refitRoad(edit, inner)
  },
})
