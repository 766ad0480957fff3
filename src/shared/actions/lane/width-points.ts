import { z } from 'zod'
import { NO_WIDTH } from '../../geometry/lane-edges'
import { least, NEAR_S, type Knot, type Piece } from '../../geometry/pieces'
import type { Lane, LaneSection } from '../../model/lanes'
import type { Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { station } from '../parameters'
import { pointParameters, pointsOf, withoutPoint, withPoint } from '../records/profiles'
import { keepingRoom } from '../records/room'
import { widthPieces, writeWidth } from '../records/widths'
import { reworkRoad, soundRoad } from '../tree'
import { findLane, laneRef } from './find-lane'

/** A lane's width handles. Their s counts from the road's start. */
export function widthPoints(road: Road, section: LaneSection, lane: Lane): Knot[] {
  return pointsOf(widthPieces(road, section, lane), section.s, section.end)
}

export const setWidthPoint = defineAction({
  name: 'set-width-point',
  help: "Sets a lane's width at `s`, smoothly between the points beside it.",
  parameters: {
    ...laneRef,
    s: station,
    width: z.number().nonnegative().describe('Metres.'),
    from: pointParameters.from,
  },
  run: (edit, { s, width, from, ...ref }) =>
    changeWidth(edit, ref, (old, section) => {
      if (s < section.s - NEAR_S || s > section.end + NEAR_S)
        throw new Refusal(
          `s=${s} is not in section ${ref.section}, which runs from ${section.s.toFixed(2)} to ${section.end.toFixed(2)}.`,
        )
      const pieces = from === undefined || from === s ? old : withoutPoint(old, section.s, section.end, from)
      const smooth = withPoint(pieces, section.s, section.end, { s, value: width })
      return least(smooth, section.end) > -NO_WIDTH
        ? smooth
        : withPoint(pieces, section.s, section.end, { s, value: width, slope: 0 })
    }),
})

export const removeWidthPoint = defineAction({
  name: 'remove-width-point',
  help: "Removes the point at `s` from a lane's width. One cubic joins its neighbours.",
  parameters: { ...laneRef, s: station },
  run: (edit, { s, ...ref }) => changeWidth(edit, ref, (old, section) => withoutPoint(old, section.s, section.end, s)),
})

function changeWidth(
  edit: Edit,
  ref: z.infer<z.ZodObject<typeof laneRef>>,
  change: (old: Piece[], section: LaneSection) => Piece[],
): void {
  soundRoad(edit, ref.road)
  keepingRoom(edit, ref.road, () =>
    reworkRoad(edit, ref.road, (road) => {
      const { section, lane } = findLane(road, ref.section, ref.lane)
      writeWidth(road, section, lane, change(widthPieces(road, section, lane), section))
    }),
  )
}
