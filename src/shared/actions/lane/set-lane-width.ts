import { z } from 'zod'
import { inForce, rebased } from '../../geometry/cubic'
import type { Lane, LaneSection } from '../../model/lanes'
import type { Road } from '../../model/road'
import { children, element, type AttributeValues } from '../../xml/node'
import { defineAction } from '../action'
import { findLane, laneRef } from './find-lane'

export const setLaneWidth = defineAction({
  name: 'set-lane-width',
  help: 'Gives a lane one constant width through its section.',
  parameters: { ...laneRef, width: z.number().nonnegative().describe('Metres.') },
  run(edit, { road: roadId, section: index, lane: laneId, width }) {
    edit.changeRoad(roadId, (draft, road) => {
      const { section, lane } = findLane(road, index, laneId)
      // The standard forbids widths on a side that has borders.
      const byBorder = lane.borders.length > 0 && !lane.widths.length
      const name = byBorder ? 'border' : 'width'
      const records = byBorder ? bordersFor(road, section, lane, width) : [{ sOffset: 0, a: width, b: 0, c: 0, d: 0 }]
      const old = children(lane.node, name)
      records.forEach((values, i) => (old[i] ? draft.set(old[i], values) : draft.add(lane.node, element(name, values))))
      for (const node of old.slice(records.length).reverse()) draft.remove(node)
    })
  },
})

/** Border records that run `width` outside the lane's inner edge. */
function bordersFor(road: Road, section: LaneSection, lane: Lane, width: number): AttributeValues[] {
  const side = Math.sign(lane.id)
  const inner = section[side > 0 ? 'left' : 'right'].filter(({ id }) => Math.abs(id) < Math.abs(lane.id))
  const base = inner.findLastIndex((each) => !each.widths.length && each.borders.length)
  const terms = [
    { sign: 1, records: inner[base]?.borders ?? road.laneOffset },
    ...inner.slice(base + 1).map((each) => ({ sign: side, records: each.widths })),
  ]
  const starts = terms.flatMap(({ records }) => records.map(({ s }) => s)).filter((s) => s > lane.s && s < section.end)
  return [...new Set([lane.s, ...starts])]
    .sort((a, b) => a - b)
    .map((s) => {
      const sum = [side * width, 0, 0, 0]
      for (const { sign, records } of terms) {
        const record = inForce(records, s)
        if (record) rebased(record, s).forEach((value, power) => (sum[power]! += sign * value))
      }
      return { sOffset: s - lane.s, a: sum[0], b: sum[1], c: sum[2], d: sum[3] }
    })
}
