// What a connecting road that is written anew takes over from those that served its movement.
import { ENDS, opposite, type End } from '../../model/end'
import { isDrivable, laneById, lanesOf } from '../../model/lanes'
import { sectionAtEnd, type Road } from '../../model/road'
import { child, children, detached, type XmlNode } from '../../xml/node'
import { isNote, turnTravelDirection } from '../carry/notes'
import { mirrorRun } from '../records/mirror-records'
import { ENDLESS } from '../records/records'
import { put, remap } from '../tree'
import type { Arm } from '../layout/arm'
import { copiedMark, type Connector, type ConnectorLane } from '../layout/connector'

interface Source {
  road: Road
  /** Its end at the arm that the new road starts from. */
  entry: End
}

const meets = ({ links }: Road, end: End, arm: Arm): boolean =>
  links[end]?.elementId === arm.road && links[end].contactPoint === arm.end

/** The connector with the guide lines, speeds, materials, access rules and user data of its lanes, and its road's type. */
export function withInherited(connector: Connector, among: Road[]): Connector & { type?: XmlNode } {
  const sources = among.flatMap((road) =>
    ENDS.filter((entry) => meets(road, entry, connector.from) && meets(road, opposite(entry), connector.to)).map(
      (entry) => ({ road, entry }),
    ),
  )
  const lanes = connector.lanes.map((lane) => ({
    ...lane,
    records: [
      ...lane.records,
      ...(lane.records.length ? [] : [guideLine(sources, lane, 'outer') ?? []].flat()),
      ...recordsFor(lane, sources, connector.course.length),
    ],
  }))
  const centreMark = connector.centreMark ?? guideLine(sources, connector.lanes[0]!, 'inner')
  const [type] = sources.flatMap(({ road, entry }) => children(road.node, 'type').at(entry === 'start' ? 0 : -1) ?? [])
  return { ...connector, lanes, centreMark, type: type && put(detached(type), { s: 0 }) }
}

/** A broken line that led this very movement through the junction. Solid edge lines are drawn anew round the corners. */
function guideLine(sources: Source[], { type, from, to }: ConnectorLane, edge: 'inner' | 'outer'): XmlNode | undefined {
  for (const { road, entry } of isDrivable(type) ? sources : []) {
    const [section, last] = [sectionAtEnd(road, entry), sectionAtEnd(road, opposite(entry))]
    const lane = section && lanesOf(section).find(({ links }) => links[entry].some(({ id }) => id === from?.id))
    if (!lane || !lanesOf(last!).some(({ links }) => links[opposite(entry)].some(({ id }) => id === to?.id))) continue
    const inside = laneById(section, lane.id - Math.sign(lane.id))
    // A line between two movements is drawn by one of them.
    const opposed = inside && !inside.id && isDrivable(laneById(section, -lane.id)?.type ?? '')
    const isOthers = opposed ? lane.id > 0 : !!inside?.id && isDrivable(inside.type)
    const mark = child((edge === 'outer' ? lane : isOthers ? undefined : inside)?.node, 'roadMark')
    if (mark?.attrs.type?.includes('broken')) return copiedMark(mark)
  }
  return undefined
}

function recordsFor({ type, from, to }: ConnectorLane, sources: Source[], length: number): XmlNode[] {
  const candidates = sources.flatMap(({ road, entry }) => {
    const section = sectionAtEnd(road, entry)
    return (section ? lanesOf(section) : []).flatMap((lane) => {
      const continues = lane.links[entry].some(({ id }) => id === from?.id)
      const arrives = road.sections.length > 1 || lane.links[opposite(entry)].some(({ id }) => id === to?.id)
      const usable = isDrivable(type) ? isDrivable(lane.type) : continues && lane.type === type
      return usable ? [{ lane, entry, span: section!.end - lane.s, rank: 2 * Number(continues) + Number(arrives) }] : []
    })
  })
  const [best] = candidates.sort((a, b) => b.rank - a.rank)
  if (!best || !(best.span > 0)) return []
  const copy = detached(best.lane.node)
  if (best.entry === 'end') {
    for (const name of ENDLESS) mirrorRun(copy, name, 'sOffset', best.span)
    turnTravelDirection(copy)
  }
  // A lane beside it lends its speed limit, but neither who may use it nor its user data.
  const own = best.rank >= 2
  const records = copy.children.filter((each) =>
    own ? ENDLESS.includes(each.name) || isNote(each) : each.name === 'speed',
  )
  for (const record of records) if (!isNote(record)) remap(record, ['sOffset'], (s) => (s * length) / best.span)
  return records
}
