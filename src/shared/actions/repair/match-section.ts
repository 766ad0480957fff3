import { JUST_INSIDE } from '../../geometry/cubic'
import { laneEdges, type LaneEdges } from '../../geometry/lane-edges'
import { opposite, type End } from '../../model/end'
import type { LaneSection } from '../../model/lanes'
import type { Road } from '../../model/road'
import { statedPairs } from '../../network/beyond'
import type { IdPair } from '../../network/pair-lanes'
import { Refusal } from '../../refusal'
import { DEFAULT_TOLERANCES } from '../../rules/rule'
import { defineAction, end, id, index } from '../action'
import type { Edit } from '../edit'
import { soundRoad } from '../tree'
import { pairsWithWidth } from './contact'
import { share } from './meet'
import { shiftLanes } from './shift-lanes'
import { edgesOf, wantedEdges } from './wanted-edges'

export const matchSection = defineAction({
  name: 'match-section',
  help: 'Closes the gaps between two lane sections by tapering the lanes of one to the edges of those that they are linked to.',
  parameters: {
    road: id.describe('The id of the road.'),
    section: index.describe('The section that is changed, counted from 0.'),
    end: end.describe('The end of it that meets the other section.'),
    share,
  },
  run: (edit, { road, section, end, share }) => meetSection(edit, road, section, end, share),
})

function meetSection(edit: Edit, roadId: string, at: number, end: End, part: number): void {
  const road = soundRoad(edit, roadId)
  const next = at + (end === 'end' ? 1 : -1)
  const [own, other] = [road.sections[at], road.sections[next]]
  if (!own || !other) throw new Refusal(`Road ${roadId} has no section that meets the ${end} of section ${at}.`)
  const ids = statedPairs({ section: own, end }, { section: other, end: opposite(end) }).map(
    ({ here, there }): IdPair => [here.id, there.id],
  )
  if (!ids.length) throw new Refusal(`No lane of section ${at} of road ${roadId} is linked at its ${end}.`)
  const lanes = lanesAt(road, own, end)
  const pairs = pairsWithWidth(lanes, lanesAt(road, other, opposite(end)), ids)
  const now = edgesOf(lanes)
  const shifts = wantedEdges(lanes, pairs, (t) => t, true).map((t, edge) => part * (t - now[edge]!))
  shiftLanes(edit, roadId, at, end, shifts)
  if (part < 1) meetSection(edit, roadId, next, opposite(end), 1)
}

function lanesAt(road: Road, section: LaneSection, end: End): LaneEdges[] {
  const s = end === 'start' ? section.s : section.end
  // An offset that is meant to change with the section often has an s that is rounded differently.
  const near = road.laneOffset.find((record) => Math.abs(record.s - s) <= DEFAULT_TOLERANCES.length)?.s ?? s
  const within = end === 'start' ? Math.max(s, near) : Math.max(section.s, Math.min(s, near) - JUST_INSIDE)
  return laneEdges(road, section, s, within)
}
