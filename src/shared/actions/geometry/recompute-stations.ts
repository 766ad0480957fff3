import { Refusal } from '../../refusal'
import { child, children } from '../../xml/node'
import { defineAction, id } from '../action'
import { adjust, reworkRoad } from '../tree'

/** Metres. A value this near the sum keeps its digits. */
const NEAR_ENOUGH = 1e-5

export const recomputeStations = defineAction({
  name: 'recompute-stations',
  help: "Sets each segment's s, and the road's length, from the segments' lengths in the file's order. Nothing moves.",
  parameters: { road: id.describe("The road's id.") },
  run(edit, { road: roadId }) {
    reworkRoad(edit, roadId, (road) => {
      if (road.geometries.length < children(child(road.node, 'planView'), 'geometry').length)
        throw new Refusal(`A segment of road ${road.id} has a missing or wrong value. Mend that first.`)
      let s = 0
      for (const { node, length } of road.geometries.toSorted((a, b) => a.index - b.index)) {
        adjust(node, { s }, NEAR_ENOUGH)
        s = Number((s + length).toPrecision(15))
      }
      adjust(road.node, { length: s }, NEAR_ENOUGH)
    })
  },
})
