import { z } from 'zod'
import { constant, plus, simplified } from '../../geometry/pieces'
import { defineAction } from '../action'
import { widthPieces } from '../records/widths'
import { reworkRoad, writePieces } from '../tree'
import { findLane, laneRef } from './find-lane'
import { sideOf } from './renumber'

export const setLaneWidth = defineAction({
  name: 'set-lane-width',
  help: 'Gives a lane one constant width through its section.',
  parameters: { ...laneRef, width: z.number().nonnegative().describe('Metres.') },
  run(edit, { road: roadId, section: index, lane: laneId, width }) {
    reworkRoad(edit, roadId, (road) => {
      const { section, lane } = findLane(road, index, laneId)
      // The standard forbids widths on a side that has borders.
      if (lane.widths.length || !lane.borders.length) writePieces(lane.node, 'width', [constant(lane.s, width)], lane.s)
      else {
        const sign = Math.sign(laneId)
        const inside = section[sideOf(laneId)].filter(({ id }) => Math.abs(id) < Math.abs(laneId))
        const widths = [...inside.map((each) => widthPieces(road, section, each)), [constant(lane.s, width)]]
        const border = widths.reduce((edge, each) => plus(edge, sign, each, lane.s, section.end), road.laneOffset)
        writePieces(lane.node, 'border', simplified(border), lane.s)
      }
    })
  },
})
