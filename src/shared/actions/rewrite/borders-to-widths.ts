import { lanesOf } from '../../model/lanes'
import type { LaneLayer, Road } from '../../model/road'
import { children } from '../../xml/node'
import { defineAction } from '../action'
import { preferWidths } from '../records/widths'
import { reread } from '../tree'
import { completeRoad } from './complete-sections'
import { requireReadable, reworkRoads, someRoads } from './each-road'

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
  preferWidths(whole)
  if (whole.temporary) preferWidths({ ...whole, ...whole.temporary })
}
