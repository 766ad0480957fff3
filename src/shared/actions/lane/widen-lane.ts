import { z } from 'zod'
import { cubicRange } from '../../geometry/cubic'
import { edgesOfLane, widthOf } from '../../geometry/lane-edges'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { findLane, laneRef } from './find-lane'

/** Decimals kept in a sum, so that 3.5 + 0.15 is not written as 3.6500000000000004. */
const DECIMALS = 12

export const widenLane = defineAction({
  name: 'widen-lane',
  help: "Moves a lane's outer edge outward by the same distance through its section, keeping any taper. Negative narrows.",
  parameters: { ...laneRef, by: z.number().describe('Metres.') },
  run(edit, { road: roadId, section: index, lane: laneId, by }) {
    edit.changeRoad(roadId, (draft, road) => {
      const { section, lane } = findLane(road, index, laneId)
      const { widths, borders } = lane
      if (!widths.length && !borders.length)
        throw new Refusal(`Lane ${laneId} of road ${road.id} has no width to change.`)
      const least = widths.length
        ? widths.map((record, i) => cubicRange(record, record.s, widths[i + 1]?.s ?? section.end).min)
        : [...borders.map(({ s }) => s), section.end].map((s) => widthOf(edgesOfLane(road, section, laneId, s)!))
      const narrowest = least.reduce((a, b) => Math.min(a, b))
      if (by < 0 && narrowest + by < -1e-9) {
        throw new Refusal(`Lane ${laneId} is only ${Math.max(0, narrowest).toFixed(2)} m wide at its narrowest.`)
      }
      if (!by) return
      const shift = widths.length ? by : by * Math.sign(laneId)
      for (const { node, a } of widths.length ? widths : borders)
        draft.set(node, { a: Number((a + shift).toFixed(DECIMALS)) })
    })
  },
})
