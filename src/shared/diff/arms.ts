// The arms and lanes that a connection joins, whichever connecting road carries it. Those of both maps are named as
// the later map names them, so that they can be compared.
import { opposite } from '../model/end'
import type { Connection, ConnectionLaneLink } from '../model/junction'
import { laneById, permanentLinks } from '../model/lanes'
import { roadsIn } from '../model/lookup'
import { connectionPlaces, laneAfter, linkedPlace, type SectionPlace } from '../network/beyond'
import type { Comparison } from './comparison'
import type { Side } from './pairing'
import { laterId } from './runs'

export interface Arms {
  /** Equal for connections from the same arm to the same arm. */
  key: string
  /** For a lane link: equal for all that join the same two lanes of those arms, in either direction. */
  lanes(link: ConnectionLaneLink): string | undefined
}

/** Undefined where the connecting road does not lead from one road to another. */
export function armsOf(connection: Connection, junction: string, side: Side, comparison: Comparison): Arms | undefined {
  const roads = roadsIn(comparison.versions[side].doc)
  const { from, to: entry } = connectionPlaces(roads, connection, junction)
  if (!from || !entry) return undefined
  const exit = opposite(entry.end!)
  const onward = linkedPlace(roads, entry.road, exit)
  if (!onward) return undefined

  const name = ({ road, end }: SectionPlace): string => {
    const later =
      side === 'before' && end && comparison.roads.endOf(comparison.versions.before.roadBlock(road.id)!, end)
    return later ? `${later.block.id} ${later.end}` : `${comparison.roads.laterName(road.id, side)} ${end}`
  }
  const laneName = (arm: SectionPlace, id: number): string =>
    `${name(arm)} ${side === 'before' && arm.end ? laterId(comparison.lanesAt(arm.road.id, arm.end) ?? [], id) : id}`
  return {
    key: `${name(from)}>${name(onward)}`,
    lanes(link) {
      let lane = laneById(entry.section, link.to)
      for (const section of exit === 'end' ? entry.road.sections : entry.road.sections.toReversed())
        lane &&= laneAfter(lane, exit, section)
      const [last] = lane ? permanentLinks(lane, exit) : []
      return last && [laneName(from, link.from), laneName(onward, last.id)].sort().join()
    },
  }
}
