// A lane with no width or no type takes that of the lane that it is linked to.
import type { ActionCall } from '../../finding'
import { edgesOfLane, widthOf } from '../../geometry/lane-edges'
import { ENDS } from '../../model/end'
import { isDrivable, lanesOf, type Lane, type LaneSection } from '../../model/lanes'
import { roadsIn, type Roads } from '../../model/lookup'
import type { Road } from '../../model/road'
import { lanesBeyond, type LaneBeyond } from '../../network/beyond'
import { counted, metres, tidy } from '../../rules/words'
import { toNumber, type AttributeValues, type XmlNode } from '../../xml/node'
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

/** As `widths`, for an attribute that is missing or unreadable: a lane's type, or the `a` of its only width record. */
export const laneValues: Remedy = {
  name: 'lane-value',
  stage: 'values',
  rules: ['missing-value', 'bad-value'],
  *propose(at) {
    const roads = roadsIn(at.doc)
    for (const [subject, errors] of errorsByRoad(at)) {
      const road = subject.road!
      const lanes = road.sections.flatMap((section) => lanesOf(section).map((lane) => ({ section, lane })))
      const types = lanes.flatMap(({ section, lane }): Change[] => {
        const beyond = lane.node.attrs.type === undefined ? linkedTo(roads, road, section, lane) : []
        const [type, other] = new Set(beyond.flatMap((each) => each.lane.node.attrs.type ?? []))
        return type && !other ? [[lane.node, { type }]] : []
      })
      const starts = lanes.flatMap(({ section, lane }): Change[] => {
        const [only, second] = lane.widths
        const isBlank = only && !second && Number.isNaN(toNumber(only.node.attrs.a)) && !(only.b || only.c || only.d)
        const a = isBlank ? linkedWidth(roads, road, section, lane) : undefined
        return a === undefined ? [] : [[only!.node, { a: tidy(a) }]]
      })
      for (const [what, changes] of Object.entries({ type: types, width: starts })) {
        const mends = errors.filter(({ place }) => changes.some(([node]) => subject.path(node) === place.path))
        if (!mends.length) continue
        yield {
          cause: `${subject.name} ${what}`,
          title: `Give ${counted(changes.length, 'lane')} of ${subject.name} a ${what}`,
          reason: `Its own cannot be read, so it gets the ${what} of the lane that it is linked to.`,
          mends,
          actions: [subject.setEach(changes)],
        }
      }
    }
  },
}

type Change = [XmlNode, AttributeValues]

function linkedTo(roads: Roads, road: Road, section: LaneSection, lane: Lane): LaneBeyond[] {
  return ENDS.flatMap((end) => lanesBeyond(roads, road, section, lane, end)).filter((each) => each.lane !== lane)
}

function linkedWidth(roads: Roads, road: Road, section: LaneSection, lane: Lane): number | undefined {
  return linkedTo(roads, road, section, lane)
    .flatMap((each) => edgesOfLane(each.road, each.section, each.lane.id, each.s) ?? [])
    .map(widthOf)
    .find((width) => width > 0)
}

function meantWidth(roads: Roads, road: Road, section: LaneSection, lane: Lane): { width?: number; reason: string } {
  const linked = linkedWidth(roads, road, section, lane)
  if (linked) return { width: linked, reason: `Lane ${lane.id} is linked to a lane that is ${metres(linked)} wide.` }
  if (!isDrivable(lane.type))
    return {
      width: 0,
      reason: `Lane ${lane.id} carries no traffic, and readers take its width for 0, so nothing moves.`,
    }
  const width = road.sections.flatMap(lanesOf).find((each) => each.type === lane.type && each.widths[0]?.a)?.widths[0]!
    .a
  return { width, reason: `Another ${lane.type} lane of the road is ${metres(width ?? 0)} wide.` }
}
