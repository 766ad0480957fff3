// What repairs change, drawn over the map: the lane edges that move, and the lane links that go and come.
import type { MapDocument } from '../../../shared/document/document'
import type { Point } from '../../../shared/finding'
import type { Repair } from '../../../shared/heal/healing'
import { ENDS, type End } from '../../../shared/model/end'
import { drivesTowards, isDrivable, lanesOf, type Lane, type LaneSection } from '../../../shared/model/lanes'
import { roadById, roadsIn } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import { lanesBeyond } from '../../../shared/network/beyond'
import type { Figure, Ink } from '../../viewport/figures'
import { linkArrow } from '../../viewport/highlight/link-arrow'
import { laneLine, lanePoint, stub } from '../../viewport/road-figures'

/** More roads than this, as a repair of the whole file has, are only listed. */
const MOST_ROADS = 40
/** How far into each lane the arrow of a link reaches, in metres. */
const REACH = 4

export function repairFigures(repairs: readonly Repair[], before: MapDocument, after: MapDocument): Figure[] {
  const some = (ids: string[]): string[] => [...new Set(ids)].slice(0, MOST_ROADS)
  const moved = some(repairs.flatMap(({ moves }) => moves.map(({ road }) => road)))
  const roads = some(repairs.flatMap((repair) => repair.roads))
  const [was, now] = [linksOf(before, roads), linksOf(after, roads)]
  const only = (links: typeof was, others: typeof was, ink: Ink): Figure[] =>
    [...links].flatMap(([name, [from, to]]) => (others.has(name) ? [] : linkArrow(from, to, ink)))
  return [
    ...moved.flatMap((id) => edgesOf(roadById(before, id), 'error')),
    ...moved.flatMap((id) => edgesOf(roadById(after, id), 'guide')),
    ...only(was, now, 'error'),
    ...only(now, was, 'guide'),
    ...repairs
      .flatMap(({ points }) => points.slice(0, 1))
      .map((point): Figure => ({ kind: 'dot', point, ink: 'related', radius: 4.5, hollow: true })),
  ]
}

function edgesOf(road: Road | undefined, ink: Ink): Figure[] {
  if (!road?.geometries.length) return []
  return road.sections.flatMap((section) =>
    [...lanesOf(section), ...(section.center ? [section.center] : [])].map((lane): Figure => ({
      kind: 'line',
      points: laneLine(road, section, lane, 1),
      ink,
      dashed: ink === 'error',
    })),
  )
}

/** The steps from one driving lane to the next that start or end on these roads, by a name that holds in both maps. */
function linksOf(doc: MapDocument, ids: string[]): Map<string, [Point, Point]> {
  const links = new Map<string, [Point, Point]>()
  const inside = (road: Road, section: LaneSection, lane: Lane, end: End): [name: string, point: Point] => {
    const s = stub(section, end, Math.min(REACH, (section.end - section.s) / 2))[end === 'start' ? 1 : 0]
    return [`${road.id} ${section.index} ${lane.id} ${end}`, lanePoint(road, section, lane, 0.5, s)]
  }
  for (const road of ids.flatMap((id) => roadById(doc, id) ?? []).filter(({ geometries }) => geometries.length))
    for (const section of road.sections)
      for (const lane of lanesOf(section).filter(({ type }) => isDrivable(type)))
        for (const end of ENDS)
          for (const beyond of lanesBeyond(roadsIn(doc), road, section, lane, end)) {
            if (!beyond.end || !beyond.road.geometries.length || beyond.lane === lane) continue
            const ends = [
              inside(road, section, lane, end),
              inside(beyond.road, beyond.section, beyond.lane, beyond.end),
            ]
            const [from, to] = drivesTowards(lane, road.rule, end) ? ends : ends.reverse()
            links.set(`${from![0]} ${to![0]} ${beyond.stated === 'both'}`, [from![1], to![1]])
          }
  return links
}
