import { Refusal } from '../../refusal'
import { children } from '../../xml/node'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { SNAP } from '../records/profiles'
import { road, station } from '../parameters'
import { requireStation } from '../references/stations'
import { reworkRoad, soundRoad } from '../tree'
import { completeSections, cutSection } from '../records/sections'

export const splitSection = defineAction({
  name: 'split-section',
  help: 'Starts a new lane section at `s`, with the same lanes, linked to those before it.',
  parameters: { road, s: station },
  movesNothing: true,
  run(edit, { road: id, s }) {
    const { doc } = edit
    const at = seamAt(edit, id, s)
    if (edit.doc === doc) throw new Refusal(`A section of road ${id} already starts or ends at s=${at}.`)
  },
})

/** Makes sections meet at s, and returns where they do: a seam or an end that is all but there will serve. */
export function seamAt(edit: Edit, id: string, s: number): number {
  const road = soundRoad(edit, id)
  requireStation(road, s)
  const near = [...road.sections.map((section) => section.s), road.length].find((each) => Math.abs(each - s) < SNAP)
  if (near !== undefined) return near
  reworkRoad(edit, id, ({ node }) => {
    const lanes = children(node, 'lanes').find(({ attrs }) => attrs.layer !== 'temporary')!
    completeSections(lanes)
    cutSection(lanes, s)
  })
  return s
}
