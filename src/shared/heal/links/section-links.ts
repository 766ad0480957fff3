// The lane links between the sections of a road, settled on both sides by where the lanes lie.
import type { ActionCall } from '../../finding'
import { carriesTraffic } from '../../network/lane-end'
import {
  boundariesOf,
  meet,
  miss,
  stateLink,
  type BoundaryLane,
  type SectionBoundary,
} from '../../rules/block/sections/boundaries'
import type { Subject } from '../../rules/block/subject'
import { isDrivable } from '../../model/lanes'
import type { Remedy } from '../remedy'
import { errorsByRoad } from '../subject'
import { meantBy, restated } from './meant-lanes'

type Pair = readonly [BoundaryLane, BoundaryLane]

const FIT = {
  gap: miss,
  continues: (a: BoundaryLane, b: BoundaryLane): boolean =>
    a.lane * b.lane > 0 && (a.type === b.type || (isDrivable(a.type) && isDrivable(b.type))),
}

export const sectionLinks: Remedy = {
  name: 'section-links',
  stage: 'links',
  rules: ['section-link-wrong', 'section-link-one-way', 'section-link-missing', 'section-gap'],
  *propose(at) {
    for (const [subject, mends] of errorsByRoad(at)) {
      const paths = new Set(mends.flatMap(({ place }) => /^.*?\/lane(\[\d+\])?(?=\/|$)/.exec(place.path)?.[0] ?? []))
      const isFaulty = ({ a, b }: SectionBoundary): boolean =>
        [...a.lanes, ...b.lanes].some(({ model }) => paths.has(subject.path(model.node)))
      const actions = boundariesOf(subject)
        .filter(isFaulty)
        .flatMap((boundary) => relink(subject, boundary))
      if (!actions.length) continue
      yield {
        cause: subject.name,
        title: `Link the lanes of ${subject.name} from section to section as they lie`,
        reason: 'Each lane now names the one that it runs into, or none where it ends.',
        mends,
        actions,
      }
    }
  },
}

function relink(subject: Subject, { a, b, links }: SectionBoundary): ActionCall[] {
  const pairs = links.flatMap((link): Pair[] => {
    const from = link.from!
    let meant = meantBy(link, FIT)
    // No lane crosses the centre line, so the sign is wrong.
    if (meant && meant.lane * from.lane < 0) meant = link.other.lanes.find(({ lane }) => lane === -link.target)
    return meant ? [link.side === a ? [from, meant] : [meant, from]] : []
  })
  const isFree = (lane: BoundaryLane): boolean => carriesTraffic(lane) && !pairs.some((pair) => pair.includes(lane))
  for (const lane of a.lanes) {
    const other = isFree(lane) && b.lanes.find((each) => isFree(each) && meet(lane, each, subject))
    if (other && other.model.direction === lane.model.direction) pairs.push([lane, other])
  }
  return [
    ...restated(a, pairs, FIT),
    ...restated(
      b,
      pairs.map(([p, q]): Pair => [q, p]),
      FIT,
    ),
  ].map(({ lane, ...change }) => stateLink(subject, lane, change))
}
