import { lanesOf, type Lane, type LaneSection } from '../../shared/model/lanes'
import { readRoad, type Road } from '../../shared/model/road'
import type { Subject } from './subject'

export interface SelectedLane {
  road: Road
  section: LaneSection
  lane: Lane
  /** How an action names it. */
  ref: { road: string; section: number; lane: number }
}

/** The side lane that the subject is, or lies in. */
export function selectedLane({ trail }: Subject): SelectedLane | undefined {
  if (trail[0]!.name !== 'road') return undefined
  const road = readRoad(trail[0]!)
  const section = road.sections.find(({ node }) => node === trail[2])
  const lane = section && lanesOf(section).find(({ node }) => node === trail[4])
  return lane && { road, section, lane, ref: { road: road.id, section: section.index, lane: lane.id } }
}
