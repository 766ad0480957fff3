// What tells a lane from others that look the same: all that is said of it along its whole road, and at its ends.
import type { MapDocument } from '../document/document'
import { inForce } from '../geometry/cubic'
import { ENDS } from '../model/end'
import { covers, numberOr } from '../model/lane-records'
import { laneById, lanesOf, type Lane } from '../model/lanes'
import { roadsIn, type Roads } from '../model/lookup'
import { linkedJunction, sectionAtEnd, type Road } from '../model/road'
import { linkedPlace, pairsBeyond, placeOn, statedPairs } from '../network/beyond'
import { children } from '../xml/node'
import { UNKNOWN } from './schema'
import { spelling } from './tree'

/** The clues to each lane. Lanes that continue each other from section to section share one set. */
export type Threads = Map<Lane, Set<string>>

/** These children of a lane change when another is added beside it, so they are no clue. */
const NO_CLUES = new Set(['link', 'border', 'roadMark'])

/** A lane also gets the clues of the lanes that it leads to, so that two linked roads agree on which lane is new. */
export function threadsOf(road: Road, doc: MapDocument): Threads {
  const roads = roadsIn(doc)
  const threads = ownThreads(road, roads)
  for (const end of ENDS) {
    const [here, there] = [placeOn(road, end), linkedPlace(roads, road, end)]
    if (!here || !there?.end) continue
    const theirs = ownThreads(there.road, roads)
    for (const pair of statedPairs(here, there).filter(({ stated }) => stated !== 'there'))
      for (const clue of theirs.get(pair.there)!) threads.get(pair.here)!.add(`beyond ${clue}`)
  }
  return threads
}

function ownThreads(road: Road, roads: Roads): Threads {
  const threads: Threads = new Map()
  road.sections.forEach((section, i) => {
    const earlier = road.sections[i - 1]
    const pairs = earlier ? statedPairs({ section, end: 'start' }, { section: earlier, end: 'end' }) : []
    for (const lane of lanesOf(section)) {
      if (threads.has(lane)) continue
      const own = pairs.filter(({ here }) => here === lane)
      const from = own.find(({ stated }) => stated === 'both')
      const clues = (from && threads.get(from.there)) ?? new Set<string>()
      threads.set(lane, clues)
      for (const { there } of own.filter((each) => each !== from)) {
        clues.add('is joined')
        threads.get(there)?.add('joins')
      }
      for (const node of lane.node.children) if (!NO_CLUES.has(node.name)) clues.add(spelling(node, UNKNOWN))
    }
  })

  for (const end of ENDS) {
    const section = sectionAtEnd(road, end)
    const junction = roads.junction(linkedJunction(road.links[end]))
    if (!section || !junction) continue
    // A connection that leads nowhere still tells its lanes apart.
    const dangling = junction.connections.filter((each) => each.incomingRoad === road.id && !roads.road(each.road))
    for (const { from, to } of dangling.flatMap(({ laneLinks }) => laneLinks))
      threads.get(laneById(section, from)!)?.add(`nowhere ${to}`)
    for (const { here, there, place } of pairsBeyond(roads, road, section, end))
      threads.get(here)!.add(`${place.road.id} ${there.id}`)
  }
  for (const item of ['signals', 'objects'].flatMap((name) =>
    children(road.node, name).flatMap((each) => each.children),
  ))
    for (const validity of children(item, 'validity')) {
      const section = inForce(road.sections, numberOr(item, 's', 0))
      for (const lane of section ? lanesOf(section) : [])
        if (covers(validity, lane.id)) threads.get(lane)!.add(`${item.name} ${item.attrs.id}`)
    }
  return threads
}
