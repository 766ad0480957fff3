import { isTrue } from '../../model/reader'
import type { Road } from '../../model/road'
import { children } from '../../xml/node'
import { defineAction } from '../action'
import { completeSections } from '../records/sections'
import { put } from '../tree'
import { requireReadable, reworkRoads, someRoads } from './each-road'

export const completeSectionsAction = defineAction({
  name: 'complete-sections',
  help: 'Writes out the side that a `singleSide` lane section takes from the one before, so that each section stands alone.',
  parameters: someRoads,
  movesNothing: true,
  run: (edit, given) => reworkRoads(edit, given, /singleSide/, completeRoad),
})

export function completeRoad(road: Road): void {
  for (const lanes of children(road.node, 'lanes')) {
    const oneSided = children(lanes, 'laneSection').filter(({ attrs }) => isTrue(attrs.singleSide))
    if (!oneSided.length) continue
    requireReadable(road, lanes)
    completeSections(lanes)
    // A first section has none before it to take a side from.
    for (const section of oneSided) put(section, { singleSide: undefined })
  }
}
