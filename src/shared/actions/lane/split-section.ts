import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { road, station } from '../parameters'
import { SNAP } from '../records/profiles'
import { startSection } from '../records/sections'
import { requireStation } from '../references/stations'
import { reworkRoad, soundRoad } from '../tree'

export const splitSection = defineAction({
  name: 'split-section',
  help: 'Starts a new lane section at `s`, with the same lanes, linked to those before it.',
  parameters: { road, s: station },
  movesNothing: true,
  run(edit, { road: id, s }) {
    const { doc } = edit
    const at = boundaryAt(edit, id, s)
    if (edit.doc === doc) throw new Refusal(`A section of road ${id} already starts or ends at s=${at}.`)
  },
})

/** Makes sections meet at s, and returns where they do: a boundary or an end within a centimetre will serve. */
export function boundaryAt(edit: Edit, id: string, s: number): number {
  const road = soundRoad(edit, id)
  requireStation(road, s)
  const near = [...road.sections.map((section) => section.s), road.length].find((each) => Math.abs(each - s) < SNAP)
  if (near !== undefined) return near
  reworkRoad(edit, id, ({ node }) => startSection(node, s, ['permanent']))
  return s
}
