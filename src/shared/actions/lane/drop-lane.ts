import { z } from 'zod'
import { inForce } from '../../geometry/cubic'
import { NO_WIDTH } from '../../geometry/lane-edges'
import { between, constant, knotAt, least, NEAR_S, plus, through } from '../../geometry/pieces'
import { opposite } from '../../model/end'
import { drivesTowards, laneById } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { defineAction, end, laneId } from '../action'
import { road, station } from '../parameters'
import { findLane } from './find-lane'
import { TAPER } from './match-lanes'
import { rearrange, sideOf } from './renumber'
import { laneOnward, makeRoom, takeLane, writeRowWidth } from './rows'
import { boundaryAt } from './split-section'

export const dropLane = defineAction({
  name: 'drop-lane',
  help: 'Tapers a lane to nothing at `s`, and removes it from there on. The driving lanes on its side stay in place.',
  parameters: {
    road,
    lane: laneId.describe("The lane's id where it tapers."),
    s: station.describe('The s at which it has closed.'),
    taper: z
      .number()
      .positive()
      .optional()
      .describe('The length of the taper: 30 m unless given, or all the room that there is.'),
    towards: end
      .optional()
      .describe('The end of the road towards which it is gone. Without it, the one that its traffic drives to.'),
  },
  deletes: true,
  run(edit, { road: id, lane: laneId, ...given }) {
    const s = boundaryAt(edit, id, given.s)
    rearrange(edit, id, (rows, road) => {
      const isReversed = laneById(inForce(road.sections, s)!, laneId)?.direction === 'reversed'
      const direction = isReversed ? 'reversed' : 'standard'
      const { towards = drivesTowards({ id: laneId, direction }, road.rule, 'end') ? 'end' : 'start' } = given
      const way = towards === 'end' ? 1 : -1
      const section = inForce(road.sections, s - way * NEAR_S)!
      const [at, { lane }] = [road.sections.indexOf(section), findLane(road, section.index, laneId)]
      const [kept, gone] = [laneOnward(rows, at, lane, opposite(towards)), laneOnward(rows, at, lane, towards).slice(1)]
      const places = [...kept, ...gone].sort(([a], [b]) => a.section.s - b.section.s)
      const [first, last] = [places[0]![0].section.s, places.at(-1)![0].section.end]
      const room = way > 0 ? s - first : last - s
      const { taper = Math.min(TAPER, room) } = given
      if (room < NEAR_S || taper > room + NEAR_S)
        throw new Refusal(`Lane ${laneId} has only ${room.toFixed(1)} m before s=${s} to taper in.`)
      const old = places.flatMap(([{ section }, { widths }]) => between(widths, section.s, section.end))
      const [full, closed] = [
        { ...knotAt(old, s - way * taper, way < 0), slope: 0 },
        { s, value: 0, slope: 0 },
      ]
      const widths =
        way > 0
          ? [...through(old, [full, closed], s), constant(s, 0)]
          : [constant(first, 0), ...through(old, [closed, full], last).filter((piece) => piece.s > s - NEAR_S)]
      if (least(widths, last) < -NO_WIDTH)
        throw new Refusal(`Lane ${laneId} of road ${id} would have a negative width.`)
      const gain = [...plus(widths, -1, old, first, last), constant(last, 0)]
      const lanes = new Map(places.map(([row, { node }]) => [row, node]))
      makeRoom(road, lanes, sideOf(laneId), gain, edit.revision)
      for (const [row, { node }] of kept) writeRowWidth(row, node, widths)
      for (const [row, each] of gone) takeLane(row, each)
    })
  },
})
