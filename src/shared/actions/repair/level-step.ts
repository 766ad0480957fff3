import { Station } from '../../geometry/station'
import { defineAction } from '../action'
import { sectionEndOf, sameKnot, sideAt } from '../lane/section-end'
import { eased, piecesOf, writeProfile } from '../records/profiles'
import { reworkRoad } from '../tree'
import { findMisfit, misfitParameters, laneGate, senseOf } from './misfit'

/** Metres. A step is spread over at least this, and over this much for each metre of it. */
const SHORTEST_RAMP = 20
const RUN_PER_RISE = 30

export function runFor(rise: number): number {
  return Math.max(SHORTEST_RAMP, RUN_PER_RISE * Math.abs(rise))
}

export const levelStep = defineAction({
  name: 'level-step',
  help: "Brings a road's end to the height, slope and banking of the road that it meets, over a stretch long enough to drive.",
  parameters: misfitParameters,
  run(edit, given) {
    const misfit = findMisfit(edit, given)
    const [side, sense] = [sideAt(misfit.own.road, misfit.own.end), senseOf(misfit)]
    const lead = sectionEndOf(edit.road(misfit.other.road), sideAt(misfit.other.road, misfit.other.end))
    const bank = { value: sense * lead.superelevation.value, slope: lead.superelevation.slope }
    const bring = (profile: 'elevation' | 'superelevation', knot: typeof bank): void =>
      reworkRoad(edit, side.road, (road) => {
        const sectionEnd = sectionEndOf(road, side)
        if (sameKnot(sectionEnd[profile], knot)) return
        const run = Math.min(road.length, runFor(knot.value - sectionEnd[profile].value))
        const pieces = eased(piecesOf(road, profile), side.end, { s: sectionEnd.s, ...knot }, run, road.length)
        writeProfile(road, profile, pieces, edit.revision)
      })
    bring('superelevation', bank)

    // Measured at a lane, since the reference lines need not meet, and a cambered lane lies below its own.
    const road = edit.road(side.road)
    const sectionEnd = sectionEndOf(road, side)
    const [gate, lane] = [
      laneGate(edit, misfit),
      sectionEnd.lanes.find((each) => each.lane.id === misfit.pairs[0]?.[1]),
    ]
    let value = lead.elevation.value
    if (gate && lane) {
      const z = new Station(road, sectionEnd.s).point(lane.middle)[2]
      value = sectionEnd.elevation.value + gate.z + lane.middle * Math.sin(gate.roll) - z
    }
    bring('elevation', { value, slope: sense * lead.elevation.slope })
  },
})
