import { z } from 'zod'
import { USUAL_SPIRALS } from '../../geometry/polygon'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { findPoint, pointRef } from './handles'
import { reshape, roadSpans, withCorners } from './reshape'

export const setRoadRadius = defineAction({
  name: 'set-road-radius',
  help: "Sets the radius of the bend at one of a road's corners, and whether spirals lead into it.",
  parameters: {
    ...pointRef,
    radius: z.number().positive().describe('Metres.'),
    spirals: z.boolean().optional().describe('Whether spirals lead in and out. Without it, as before.'),
  },
  run(edit, { road: id, index, radius, spirals }) {
    const { road, spans } = roadSpans(edit, id)
    const { kind, at } = findPoint(road, spans, index)
    if (kind !== 'corner')
      throw new Refusal(`Point ${index} of road ${id} is a knot of a free curve, which has no radius.`)
    const corner = { ...spans[at]!.corner!, radius, exact: true }
    if (spirals !== undefined) corner.spirals = spirals ? USUAL_SPIRALS : [0, 0]
    reshape(edit, road, spans, withCorners(spans, at, [corner]))
  },
})
