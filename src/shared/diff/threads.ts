// What tells a lane from others that look the same: all that is said of it along its whole road, and at its ends.
import type { MapDocument } from '../document/document'
import { inForce } from '../geometry/cubic'
import { ENDS, type End } from '../model/end'
import { numberOr } from '../model/lane-records'
import { laneById, lanesOf, type Lane } from '../model/lanes'
import { junctionById, roadById } from '../model/lookup'
import { linkedJunction, sectionAtEnd, type Road } from '../model/road'
import { children } from '../xml/node'
import { UNKNOWN } from './schema'
import { spelling } from './tree'
import { covers } from './validities'

/** Lanes that run on as each other share one set. */
export type Threads = Map<Lane, Set<string>>

/** These change when a lane is added beside it. */
const NO_CLUES = new Set(['link', 'border', 'roadMark'])

/** With what is known of the lanes that it leads to, so that two linked roads agree on which lane is new. */
export function threadsOf(road: Road, doc: MapDocument): Threads {
  const threads = ownThreads(road, doc)
  for (const end of ENDS) {
    const [link, section] = [road.links[end], sectionAtEnd(road, end)]
    const next = link?.elementType === 'road' ? roadById(doc, link.elementId) : undefined
    const far = next && link!.contactPoint && sectionAtEnd(next, link!.contactPoint)
    if (!section || !far) continue
    const theirs = ownThreads(next, doc)
    for (const lane of lanesOf(section))
      for (const { id } of lane.links[end])
        for (const clue of theirs.get(laneById(far, id)!) ?? []) threads.get(lane)!.add(`beyond ${clue}`)
  }
  return threads
}

function ownThreads(road: Road, doc: MapDocument): Threads {
  const threads: Threads = new Map()
  road.sections.forEach((section, i) => {
    const earlier = road.sections[i - 1]
    for (const lane of lanesOf(section)) {
      if (threads.has(lane)) continue
      const named = lane.links.start.flatMap(({ id }) => (earlier && laneById(earlier, id)) ?? [])
      const naming = earlier ? lanesOf(earlier).filter(({ links }) => links.end.some(({ id }) => id === lane.id)) : []
      const from = named.find((each) => naming.includes(each))
      const clues = (from && threads.get(from)) ?? new Set<string>()
      threads.set(lane, clues)
      for (const other of [...named, ...naming].filter((each) => each !== from)) {
        clues.add('is joined')
        threads.get(other)?.add('joins')
      }
      for (const node of lane.node.children) if (!NO_CLUES.has(node.name)) clues.add(spelling(node, UNKNOWN))
    }
  })

  for (const end of ENDS) {
    const section = sectionAtEnd(road, end)
    for (const [id, other] of section ? junctionLanes(road, end, doc) : [])
      threads.get(laneById(section!, id)!)?.add(other)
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

/** The lanes that a junction joins at a road's end, each with the road and lane that it is joined to. */
function junctionLanes(road: Road, end: End, doc: MapDocument): [lane: number, other: string][] {
  const id = linkedJunction(road.links[end])
  const found: [number, string][] = []
  for (const connection of (id !== undefined && junctionById(doc, id)?.connections) || []) {
    for (const { from, to } of connection.laneLinks) {
      if (connection.incomingRoad === road.id) found.push([from, `${connection.road} ${to}`])
      if (connection.road === road.id) found.push([to, `${connection.incomingRoad} ${from}`])
    }
    const through = roadById(doc, connection.road ?? '')
    for (const at of through ? ENDS : []) {
      const [link, section] = [through!.links[at], sectionAtEnd(through!, at)]
      if (link?.elementType !== 'road' || link.elementId !== road.id || link.contactPoint !== end || !section) continue
      for (const lane of lanesOf(section))
        for (const each of lane.links[at]) found.push([each.id, `${through!.id} ${lane.id}`])
    }
  }
  return found
}
