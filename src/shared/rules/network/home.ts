import { ENDS } from '../../model/end'
import type { LinkedRoad, Listing } from '../../network/network'
import type { Scene } from './rule'

/** The junction that a road lies in: the one that it names, unless its connections and its arms agree on another. */
export function homeOf(road: LinkedRoad, scene: Scene): string | undefined {
  const listings = scene.connectionsInto(road.id)
  if (!listings.length) return road.junction
  for (let i = 0; i < listings.length; i++) if (listings[i]!.junction.id === road.junction) return road.junction
  return agreedHome(road, listings, scene)
}

function agreedHome(road: LinkedRoad, listings: readonly Listing[], scene: Scene): string | undefined {
  const homes = new Set(
    listings.filter(({ junction }) => junction.type !== 'direct').map(({ junction }) => junction.id),
  )
  const [home] = homes
  return homes.size === 1 && ENDS.every((end) => reaches(road, end, home!, scene)) ? home : road.junction
}

function reaches(road: LinkedRoad, end: 'start' | 'end', junction: string, scene: Scene): boolean {
  const { link } = road.ends[end]
  const arm =
    link?.elementType === 'road' && link.contactPoint ? scene.road(link.elementId)?.ends[link.contactPoint] : undefined
  return arm?.link?.elementType === 'junction' && arm.link.elementId === junction
}
