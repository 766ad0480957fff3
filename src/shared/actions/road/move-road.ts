import { defineAction } from '../action'
import { transformRoads, withConnectingRoads } from '../geometry/transform'
import { selected, selection, shift } from '../parameters'

export const moveRoad = defineAction({
  name: 'move-road',
  help: 'Moves roads as they are, with the connecting roads between them.',
  parameters: { ...selection, ...shift },
  run: (edit, { dx = 0, dy = 0, dz, ...given }) =>
    transformRoads(edit, withConnectingRoads(edit.doc, selected(edit, given)), { x: dx, y: dy, hdg: 0 }, dz),
})
