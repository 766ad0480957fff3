// The junctions round one ring make a group.
import { ENDS } from '../../model/end'
import { element, type XmlNode } from '../../xml/node'
import { farEnd, isRoundabout, type Crossing, type Street } from './street'
import type { Writing } from './street-road'

export function roundaboutGroups(
  streets: Street[],
  junctionIds: Map<Crossing, string>,
  { nextId }: Writing,
): XmlNode[] {
  const seen = new Set<Crossing>()
  return streets.filter(isRoundabout).flatMap((street) => {
    if (seen.has(street.ends.start.crossing)) return []
    const ring = new Set(ENDS.map((end) => street.ends[end].crossing))
    for (const crossing of ring) {
      seen.add(crossing)
      for (const end of crossing.ends) if (isRoundabout(end.street)) ring.add(farEnd(end).crossing)
    }
    const members = [...ring].flatMap((crossing) => junctionIds.get(crossing) ?? [])
    const values = { name: street.stretches[0]!.way.name ?? 'Roundabout', id: nextId(), type: 'roundabout' }
    const references = members.map((junction) => element('junctionReference', { junction }))
    return members.length ? [element('junctionGroup', values, references)] : []
  })
}
