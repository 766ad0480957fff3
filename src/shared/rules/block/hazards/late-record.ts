import type { Cubic } from '../../../model/reader'
import { element } from '../../../xml/node'
import { rounded } from '../../words'
import type { Subject } from '../subject'
import { lanesIn } from './contents'
import { hazard, type Sighting } from './hazard'

export const lateRecord = hazard({
  name: 'late-record',
  title: 'No record at the very start',
  help: 'An elevation or a lane offset is 0 before its first record. A reader that looks up the record in force finds none there, even where the first is late only by rounding.',
  severity: 'error',
  *find(subject) {
    const { road, tolerances } = subject
    if (!road) return
    for (const [first] of [road.elevation, road.laneOffset])
      if (first && first.s > 0) yield late(subject, first, first.s)
    // From the tolerance on, these are faults of the map, which other rules report.
    const [segment] = road.geometries
    if (segment && segment.s > 0 && segment.s <= tolerances.length) yield late(subject, segment, segment.s)
    for (const {
      s,
      widths: [first],
    } of lanesIn(subject))
      if (first && first.s > s && first.s - s <= tolerances.length) yield late(subject, first, first.s - s, 'sOffset')
  },
})

function late(subject: Subject, { node }: Pick<Cubic, 'node'>, by: number, attribute: string = 's'): Sighting {
  const zeros = element(node.name, { s: 0, a: 0, b: 0, c: 0, d: 0 })
  return {
    variant: node.name,
    node,
    attribute,
    who: `${subject.name}'s first ${node.name}`,
    fact: `starts at ${attribute} = ${rounded(by)}`,
    mend:
      by > subject.tolerances.length
        ? { title: 'Add a record of 0 at the start', add: [{ parent: subject.parentOf(node)!, node: zeros, index: 0 }] }
        : { title: `Set ${attribute}="0"`, values: { [attribute]: 0 } },
  }
}
