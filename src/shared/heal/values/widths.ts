// A lane with no width takes that of the lane that it is linked to.
import { isDrivable, lanesOf, type Lane, type LaneSection } from '../../model/lanes'
import { ENDS } from '../../model/end'
import { roadsIn, type Roads } from '../../model/lookup'
import type { Road } from '../../model/road'
import { edgesOfLane, widthOf } from '../../geometry/lane-edges'
import { lanesBeyond } from '../../network/beyond'
import { metres, tidy } from '../../rules/words'
import type { ActionCall } from '../../finding'
import type { Remedy } from '../remedy'
import { errorsByRoad } from '../subject'

export const widths: Remedy = {
  name: 'width',
  stage: 'values',
  rules: ['missing-element'],
  *propose(at) {
    for (const [subject, errors] of errorsByRoad(at)) {
      const road = subject.road!
      const bare = road.sections.flatMap((section) =>
        lanesOf(section)
          .filter((lane) => !lane.widths.length && !lane.borders.length && lane.s === section.s)
          .map((lane) => ({ lane, ...meantWidth(roadsIn(at.doc), road, section, lane) })),
      )
      const mends = errors.filter(({ place }) => bare.some(({ lane }) => subject.path(lane.node) === place.path))
      if (!mends.length) continue
      if (bare.some(({ width }) => width === undefined)) {
        yield { reason: 'No lane that it is linked to, or that is like it, has a width. Give it one.', mends }
        continue
      }
      yield {
        cause: subject.name,
        title: `Give ${bare.length > 1 ? `${bare.length} lanes` : `lane ${bare[0]!.lane.id}`} of ${subject.name} a width`,
        reason: bare[0]!.reason,
        mends,
        actions: bare.map(({ lane, width }): ActionCall => ({
          action: 'add-element',
          in: subject.ref,
          path: subject.path(lane.node),
          xml: `<width sOffset="0" a="${tidy(width!)}" b="0" c="0" d="0"/>`,
        })),
      }
    }
  },
}

function meantWidth(roads: Roads, road: Road, section: LaneSection, lane: Lane): { width?: number; reason: string } {
  const isMeasured = ({ widths: records, borders }: Lane): boolean => records.length + borders.length > 0
  const linked = ENDS.flatMap((end) => lanesBeyond(roads, road, section, lane, end)).find((each) =>
    isMeasured(each.lane),
  )
  if (linked) {
    const width = widthOf(edgesOfLane(linked.road, linked.section, linked.lane.id, linked.s)!)
    return { width, reason: `Lane ${lane.id} is linked to a lane that is ${metres(width)} wide.` }
  }
  if (!isDrivable(lane.type))
    return {
      width: 0,
      reason: `Lane ${lane.id} carries no traffic, and readers take its width for 0, so nothing moves.`,
    }
  const width = road.sections.flatMap(lanesOf).find((each) => each.type === lane.type && each.widths[0]?.a)?.widths[0]!
    .a
  return { width, reason: `Another ${lane.type} lane of the road is ${metres(width ?? 0)} wide.` }
}
