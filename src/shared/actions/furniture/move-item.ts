import { inForce } from '../../geometry/cubic'
import { laneById } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { child } from '../../xml/node'
import { defineAction } from '../action'
import { keepFacedLanes } from '../carry/validity'
import { renumberValidity } from '../lane/renumber'
import { station } from '../parameters'
import { groundAt, tidy } from '../records/lanes-at'
import { requireStation } from '../references/stations'
import { numberOf, put, remap, soundRoad, walk } from '../tree'
import { itemRef, reworkItem } from './find-item'
import { across } from './placing'

export const moveItem = defineAction({
  name: 'move-item',
  help: 'Moves a signal or an object along and across its road, with its outline and repeats. It keeps its height above the ground.',
  parameters: { ...itemRef, s: station.optional(), t: across.optional() },
  movesNothing: true,
  run(edit, given) {
    reworkItem(edit, given, (node, { id }) => {
      const road = soundRoad(edit, id)
      const [oldS, oldT] = [numberOf(node, 's') || 0, numberOf(node, 't') || 0]
      const { s = oldS, t = oldT } = given
      requireStation(road, s)
      const rise = tidy(groundAt(road, s, t) - groundAt(road, Math.min(oldS, road.length), oldT))
      const by = (step: number) => (value: number) => (step ? tidy(value + step) : value)
      put(node, { s, t })
      remap(node, ['zOffset'], by(rise))
      walk(node, (each) => {
        if (!['repeat', 'cornerRoad', 'vertexRoad'].includes(each.name)) return
        remap(each, ['s'], by(s - oldS))
        remap(each, ['t', 'tStart', 'tEnd'], by(t - oldT))
        remap(each, ['dz', 'zOffsetStart', 'zOffsetEnd'], by(rise))
        const [first, last] = [numberOf(each, 's'), numberOf(each, 's') + (numberOf(each, 'length') || 0)]
        if ((s < oldS && first < 0) || (s > oldS && last > road.length + 1e-6))
          throw new Refusal(`Part of ${node.name} ${given.id} would lie beyond the end of road ${id}.`)
      })
      keepFacedLanes(node, { item: node, road, s: oldS }, road, s)
      const alone = { ...node, children: [{ ...node, name: 'signals', children: [node] }] }
      if (child(node, 'validity'))
        renumberValidity(alone, (at, lane) => laneById(inForce(road.sections, at)!, lane)?.id)
    })
  },
})
