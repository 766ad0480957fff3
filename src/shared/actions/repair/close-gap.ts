import { apart } from '../../geometry/polygon'
import { wrapAngle, type Pose } from '../../geometry/pose'
import { defineAction } from '../action'
import { moveEnd } from '../geometry/move-end'
import { matchLanes } from '../lane/match-lanes'
import { sectionEndOf, sideAt, UNCHANGED } from '../lane/section-end'
import { findMisfit, misfitParameters, laneGate, senseOf } from './misfit'

/** Metres. Reference lines that the lanes would put closer together than this are meant to meet. */
const SAME_LINE = 1

export const closeGap = defineAction({
  name: 'close-gap',
  help: "Closes a gap or kink between two roads by refitting the last stretch of one, and tapering its lanes to the other's widths.",
  parameters: misfitParameters,
  run(edit, given) {
    const misfit = findMisfit(edit, given)
    const [follower, leader] = [sideAt(misfit.own.road, misfit.own.end), sideAt(misfit.other.road, misfit.other.end)]
    const [now, { x, y, hdg }] = [follower, leader].map((side) => sectionEndOf(edit.road(side.road), side).pose) as [
      Pose,
      Pose,
    ]
    const line = { x, y, hdg: hdg + (senseOf(misfit) > 0 ? 0 : Math.PI) }
    const gate = laneGate(edit, misfit)
    const pose = gate && apart(gate, line) > SAME_LINE ? { x: gate.x, y: gate.y, hdg: gate.hdg } : line
    if (apart(now, pose) > UNCHANGED || Math.abs(wrapAngle(now.hdg - pose.hdg)) > UNCHANGED)
      moveEnd(edit, follower.road, follower.end, pose)
    matchLanes(edit, { leader, follower, pairs: misfit.pairs })
  },
})
