import { least } from '../../geometry/pieces'
import { lanesOf } from '../../model/lanes'
import type { LaneLayer, Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { children } from '../../xml/node'
import { defineAction } from '../action'
import { preferWidths, widthPieces } from '../records/widths'
import { reread } from '../tree'
import { completeRoad } from './complete-sections'
import { requireReadable, reworkRoads, someRoads } from './each-road'

/** Metres by which the borders of a lane that tapers away may cross. */
const ROUNDING = 0.01

export const bordersToWidths = defineAction({
  name: 'borders-to-widths',
  help: "Restates each lane's `<border>` records as the widths that give the same edges.",
  parameters: someRoads,
  movesNothing: true,
  run: (edit, given) => reworkRoads(edit, given, /[<:]border[\s/]/, restateBorders),
})

const hasBorders = (layer: LaneLayer | undefined): boolean =>
  !!layer?.sections.some((section) => lanesOf(section).some(({ borders }) => borders.length))

export function restateBorders(road: Road): void {
  if (!hasBorders(road) && !hasBorders(road.temporary)) return
  for (const lanes of children(road.node, 'lanes')) requireReadable(road, lanes)
  // Widths are worked out to the end of their section, which the other side of a one-sided section outlasts.
  completeRoad(road)
  const whole = reread(road)
  for (const layer of whole.temporary ? [whole, whole.temporary] : [whole]) {
    requireOutward(road.id, layer)
    preferWidths({ ...whole, ...layer })
  }
}

function requireOutward(road: string, layer: LaneLayer): void {
  for (const section of layer.sections)
    for (const lane of lanesOf(section).filter(({ widths, borders }) => borders.length && !widths.length))
      if (least(widthPieces(layer, section, lane), section.end) < -ROUNDING)
        throw new Refusal(
          `The border of lane ${lane.id} of road ${road} lies inside the lane's inner edge, and no width can say that. Mend it first.`,
        )
}
