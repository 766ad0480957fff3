import { z } from 'zod'
import { distance } from '../../geometry/vector'
import { ENDS, type RoadEnd } from '../../model/end'
import { sAt } from '../../model/road'
import { Refusal } from '../../refusal'
import { defineAction, id } from '../action'
import { splitRoad } from '../cut/split-road'
import { trimRoad } from '../cut/trim-road'
import type { Edit } from '../edit'
import { reachAt, findCrossings, type Crossing } from '../layout/crossings'
import { KERB_RADIUS } from '../layout/setbacks'
import { linkedEnd, sameEnd } from '../references/write-links'
import { buildJunction } from './build'
import { kerbRadius } from './parameters'

/** Metres. Crossings nearer to each other than this are one junction. */
const ONE_JUNCTION = 15
/** Metres of road that make it worth being an arm. */
const SHORTEST_ARM = 2

export const joinCrossings = defineAction({
  name: 'join-crossings',
  help: 'Makes a junction wherever a road crosses or ends on others at their height: they are split and cut back.',
  parameters: {
    road: id.describe('The id of the road that crosses others.'),
    with: z.array(id).optional().describe('The ids of the roads to join it with. By default, all that it meets.'),
    radius: kerbRadius.default(KERB_RADIUS).describe('The radius of the kerb at the corners, in metres.'),
  },
  run(edit, { road, with: among, radius }) {
    if (edit.road(road).junction !== undefined) throw new Refusal(`Road ${road} lies inside a junction.`)
    const crossings = findCrossings(edit.doc, road, among)
    const level = crossings.filter(({ flyover }) => !flyover)
    if (!level.length)
      throw new Refusal(
        crossings[0]
          ? `Road ${road} passes over or under road ${crossings[0].other}, so they do not meet.`
          : `Road ${road} crosses no other road.`,
      )
    for (const ends of cutAt(edit, road, level, radius)) {
      if (ends.length < 3)
        throw new Refusal(`Only roads ${ends.map((end) => end.road).join(' and ')} end there. Join their ends instead.`)
      buildJunction(edit, ends, { radius })
    }
  },
})

interface Cut {
  road: string
  s: number
  /** Less than this beyond the crossing would vanish in the junction. */
  stub: number
  ends: RoadEnd[]
}

/** Splits the roads, and returns the ends that meet at each junction. */
function cutAt(edit: Edit, drawn: string, crossings: Crossing[], radius: number): RoadEnd[][] {
  const sites: { at: Crossing; ends: RoadEnd[] }[] = []
  const cuts: Cut[] = []
  const reach = (road: string, s: number): number => Math.max(...reachAt(edit.road(road), s).map(Math.abs))
  for (const at of crossings) {
    const site =
      sites.find((each) => distance(each.at.point, at.point) < ONE_JUNCTION) ?? sites[sites.push({ at, ends: [] }) - 1]!
    const add = (road: string, s: number, across: number): void => {
      const known = cuts.some(
        (cut) => cut.ends === site.ends && cut.road === road && Math.abs(cut.s - s) < 2 * ONE_JUNCTION,
      )
      if (!known) cuts.push({ road, s, stub: across + radius + SHORTEST_ARM, ends: site.ends })
    }
    add(drawn, at.s, reach(at.other, at.otherS))
    add(at.other, at.otherS, reach(drawn, at.s))
  }
  // From the far end, so that the stations still to be cut keep their road and their s.
  for (const { road: id, s, stub, ends } of cuts.sort((a, b) => b.s - a.s)) {
    const road = edit.road(id)
    const add = (end: RoadEnd | undefined): unknown => end && !ends.some((each) => sameEnd(each, end)) && ends.push(end)
    const short = ENDS.filter((end) => Math.abs(sAt(road, end) - s) < stub)
    const end = short.sort((a, b) => Math.abs(sAt(road, a) - s) - Math.abs(sAt(road, b) - s))[0]
    if (!end) {
      const rest = splitRoad(edit, id, s)
      for (const each of sites.flatMap((site) => site.ends))
        if (sameEnd(each, { road: id, end: 'end' })) each.road = rest
      ends.push({ road: id, end: 'end' }, { road: rest, end: 'start' })
      continue
    }
    const isTaken = sites.some(
      (site) => site.ends !== ends && site.ends.some((each) => sameEnd(each, { road: id, end })),
    )
    if (isTaken || road.links[end]?.elementType === 'junction')
      throw new Refusal(
        `The crossing on road ${id} is too close to another junction. Move it, or add an arm to that one.`,
      )
    add(linkedEnd(edit, { road: id, end }))
    add({ road: id, end })
    if (end === 'start' && s > SHORTEST_ARM) trimRoad(edit, id, s, road.length)
    if (end === 'end' && s < road.length - SHORTEST_ARM) trimRoad(edit, id, 0, s)
  }
  return sites.map(({ ends }) => ends)
}
