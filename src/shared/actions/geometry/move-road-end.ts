import { z } from 'zod'
import { referencePose } from '../../geometry/reference-line'
import { sAt } from '../../model/road'
import { defineAction, end } from '../action'
import { coordinate, road } from '../parameters'
import { soundRoad } from '../tree'
import { moveEnd } from './move-end'

export const moveRoadEnd = defineAction({
  name: 'move-road-end',
  help: "Moves or turns one end of a road; the other stays. `hdg` points along s. Without it, the road's last leg swings.",
  parameters: {
    road,
    end: end.describe('The end that moves.'),
    x: coordinate('x').optional(),
    y: coordinate('y').optional(),
    hdg: z.number().optional().describe('The heading along s, in radians from east.'),
    follow: z
      .boolean()
      .optional()
      .describe('Whether neighbours keep meeting the road. One that is too short to bend then moves as a whole.'),
  },
  run(edit, { road: id, end, x, y, hdg, follow }) {
    const road = soundRoad(edit, id)
    const now = referencePose(road, sAt(road, end))
    if ((x ?? y ?? hdg) !== undefined) moveEnd(edit, id, end, { x: x ?? now.x, y: y ?? now.y, hdg }, follow)
  },
})
