import { z } from 'zod'
import { toWorld } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import { defineAction } from '../action'
import { transformRoads, withConnectingRoads } from '../geometry/transform'
import { selected, selection } from '../parameters'
import { soundRoad } from '../tree'

export const rotateRoad = defineAction({
  name: 'rotate-road',
  help: 'Turns roads about a point, with the connecting roads between them.',
  parameters: {
    ...selection,
    angle: z.number().describe('Radians, counter-clockwise.'),
    about: z
      .tuple([z.number(), z.number()])
      .optional()
      .describe("The [x, y] that stays put. Without it, the mean of the roads' ends."),
  },
  run(edit, { angle, about, ...given }) {
    const ids = selected(edit, given)
    const ends = ids
      .map((id) => soundRoad(edit, id))
      .flatMap((road) => [0, road.length].map((s) => referencePose(road, s)))
    const mean = (axis: 'x' | 'y'): number => ends.reduce((sum, pose) => sum + pose[axis], 0) / ends.length
    const [x, y] = about ?? [mean('x'), mean('y')]
    transformRoads(edit, withConnectingRoads(edit.doc, ids), toWorld({ x, y, hdg: angle }, { x: -x, y: -y, hdg: 0 }))
  },
})
