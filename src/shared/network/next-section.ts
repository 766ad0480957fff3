import type { MapDocument } from '../document/document'
import { opposite, type End } from '../model/end'
import type { Lane, LaneSection } from '../model/lanes'
import { roadById } from '../model/lookup'
import { sectionAtEnd, type Road } from '../model/road'

/** A lane section, and the end of it that touches where one came from. */
export interface Beyond {
  road: Road
  section: LaneSection
  end: End
  /** False where that side states no lane links back, as a junction's arm does not. */
  linksBack: boolean
}

/** The section in which a lane's links at one end name lanes: the next on its road, or one of the linked road. */
export function sectionBeyond(doc: MapDocument, road: Road, lane: Lane, end: End): Beyond | undefined {
  const holds = (section: LaneSection): boolean => section[lane.id > 0 ? 'left' : 'right'].includes(lane)
  const inRoad =
    road.sections[end === 'end' ? road.sections.findLastIndex(holds) + 1 : road.sections.findIndex(holds) - 1]
  if (inRoad) return { road, section: inRoad, end: opposite(end), linksBack: true }

  const link = road.links[end]
  const other = link?.elementType === 'road' ? roadById(doc, link.elementId) : undefined
  const section = other && link?.contactPoint && sectionAtEnd(other, link.contactPoint)
  if (!section) return undefined
  const back = other.links[link.contactPoint!]
  return {
    road: other,
    section,
    end: link.contactPoint!,
    linksBack: back?.elementType === 'road' && back.elementId === road.id,
  }
}
