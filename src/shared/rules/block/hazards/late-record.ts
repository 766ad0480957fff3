import type { Cubic } from '../../../model/reader'
import { element } from '../../../xml/node'
import { metres, rounded, tidy } from '../../words'
import type { Subject } from '../subject'
import { lanesIn } from './contents'
import { hazard, type Addition, type Sighting } from './hazard'

/** Metres over which a step is written as a slope, so that the surface stays as it is and the records still join. */
const RISER = 0.01

export const lateRecord = hazard({
  name: 'late-record',
  title: 'No record at the very start',
  help: 'An elevation or a lane offset is 0 before its first record. A reader that looks up the record in force finds none there, even where the first is late only by rounding. Where the first record starts with a step, the safe fix keeps that as a slope 1 cm long, and a second fix levels it.',
  severity: 'error',
  *find(subject) {
    const { road, tolerances } = subject
    if (!road) return
    for (const [first] of [road.elevation, road.laneOffset]) if (first && first.s > 0) yield lateProfile(subject, first)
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
  return {
    variant: node.name,
    node,
    attribute,
    who: `${subject.name}'s first ${node.name}`,
    fact: `starts at ${attribute} = ${rounded(by)}`,
    mend: { title: `Set ${attribute}="0"`, values: { [attribute]: 0 } },
  }
}

function lateProfile(subject: Subject, first: Cubic): Sighting {
  const { node, s, a } = first
  const sighting = late(subject, first, s)
  if (s <= subject.tolerances.length) return sighting
  const parent = subject.parentOf(node)!
  const record = (start: number, value: number, slope: number): Addition => ({
    parent,
    node: element(node.name, { s: tidy(start), a: value, b: tidy(slope), c: 0, d: 0 }),
    index: 0,
  })
  if (Math.abs(a) <= Math.min(subject.tolerances.step, subject.tolerances.gap))
    return { ...sighting, mend: { title: 'Add a record of 0 at the start', add: [record(0, 0, 0)] } }
  const run = Math.min(RISER, s / 2)
  return {
    ...sighting,
    fact: `${sighting.fact}, with a step of ${metres(Math.abs(a))}`,
    mend: { title: 'Keep 0 up to the step', add: [record(0, 0, 0), record(s - run, 0, a / run)] },
    otherwise: { title: `Hold ${metres(a)} from the start`, choice: true, add: [record(0, a, 0)] },
  }
}
