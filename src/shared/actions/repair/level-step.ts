import { Station } from '../../geometry/station'
import { defineAction } from '../action'
import { faceOf, sameKnot, sideAt } from '../follow/face'
import { eased, piecesOf, writeProfile } from '../profile/profiles'
import { reworkRoad } from '../road/tree'
import { findJoint, jointParameters, laneGate, senseOf } from './joint'

/** Metres. A step is spread over at least this, and over this much for each metre of it. */
const SHORTEST_RAMP = 20
const RUN_PER_RISE = 30

export function runFor(rise: number): number {
  return Math.max(SHORTEST_RAMP, RUN_PER_RISE * Math.abs(rise))
}

export const levelStep = defineAction({
  name: 'level-step',
  help: "Brings a road's end to the height, slope and banking of the road that it meets, over a stretch long enough to drive.",
  parameters: jointParameters,
  run(edit, given) {
    const joint = findJoint(edit, given)
    const [side, sense] = [sideAt(joint.own.road, joint.own.end), senseOf(joint)]
    const lead = faceOf(edit.road(joint.other.road), sideAt(joint.other.road, joint.other.end))
    const bank = { value: sense * lead.superelevation.value, slope: lead.superelevation.slope }
    const bring = (profile: 'elevation' | 'superelevation', knot: typeof bank): void =>
      reworkRoad(edit, side.road, (road) => {
        const face = faceOf(road, side)
        if (sameKnot(face[profile], knot)) return
        const run = Math.min(road.length, runFor(knot.value - face[profile].value))
        const pieces = eased(piecesOf(road, profile), side.end, { s: face.s, ...knot }, run, road.length)
        writeProfile(road, profile, pieces, edit.revision)
      })
    bring('superelevation', bank)

    // Measured at a lane, since the reference lines need not meet, and a cambered lane lies below its own.
    const road = edit.road(side.road)
    const face = faceOf(road, side)
    const [gate, lane] = [laneGate(edit, joint), face.lanes.find((each) => each.lane.id === joint.pairs[0]?.[1])]
    let value = lead.elevation.value
    if (gate && lane) {
      const z = new Station(road, face.s).point(lane.middle)[2]
      value = face.elevation.value + gate.z + lane.middle * Math.sin(gate.roll) - z
    }
    bring('elevation', { value, slope: sense * lead.elevation.slope })
  },
})
