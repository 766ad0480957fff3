// Where two lane sections of one road meet. Both share the reference line there, so lanes are compared by t alone.
import type { ActionCall, Point } from '../../../finding'
import { JUST_INSIDE } from '../../../geometry/cubic'
import { laneEdges, widthOf } from '../../../geometry/lane-edges'
import { memoised } from '../../../memo'
import { LINK_AT, type End } from '../../../model/end'
import { permanentLinks, type Lane, type LaneSection } from '../../../model/lanes'
import type { Road } from '../../../model/road'
import { addLaneLinks, linkedLanes, type LaneLink, type LinkedLanes } from '../../../network/lane-links'
import { diagnose } from '../../../network/resolve/lane-link'
import type { XmlNode } from '../../../xml/node'
import { pointAt } from '../position'
import type { Subject } from '../subject'

/** A lane at the end of its section that lies at the boundary. */
export interface BoundaryLane {
  lane: number
  type: string
  /** The t of its edges. */
  inner: number
  outer: number
  width: number
  /** The lanes that it names on the other side. */
  links: number[]
  model: Lane
  /** The section that defines it. */
  section: LaneSection
  end: End
}

interface Side {
  lanes: BoundaryLane[]
}

export type SectionLink = LaneLink<Side>

/** Side a is the earlier section. */
export interface SectionBoundary {
  s: number
  a: Side
  b: Side
  links: SectionLink[]
  pairs: LinkedLanes<Side>[]
}

type Edges = Pick<BoundaryLane, 'inner' | 'outer'>

/** How far the worse edge misses its counterpart. */
export function miss(a: Edges, b: Edges): number {
  const [low, high] = [Math.min, Math.max].map((edge) => Math.abs(edge(a.inner, a.outer) - edge(b.inner, b.outer)))
  return Math.max(low!, high!)
}

/** Near enough to be meant as one lane. */
export function meet(a: BoundaryLane, b: BoundaryLane, { tolerances }: Subject): boolean {
  return a.lane * b.lane > 0 && miss(a, b) < Math.min(tolerances.touchDistance, a.width / 2, b.width / 2)
}

export function names(from: BoundaryLane, to: BoundaryLane): boolean {
  return from.links.includes(to.lane)
}

export function laneName({ lane, section }: BoundaryLane): string {
  return `lane ${lane} of section ${section.index}`
}

/** "lane -1 of section 0 of road 12 names lane -2 as its successor" */
export function linkText(subject: Subject, { from, target }: SectionLink): string {
  return `${laneName(from!)} of ${subject.name} names lane ${target} as its ${LINK_AT[from!.end]}`
}

/** The `<predecessor>` or `<successor>` that states a link. */
export function linkNode({ from, index }: SectionLink): XmlNode {
  return permanentLinks(from!.model, from!.end)[index]!.node
}

export function pointOf({ road }: Subject, { s }: SectionBoundary, t: number): Point[] {
  return pointAt(road!, s, 0, t)
}

export function middleOf(subject: Subject, boundary: SectionBoundary, { inner, outer }: BoundaryLane): Point[] {
  return pointOf(subject, boundary, (inner + outer) / 2)
}

export function stateLink(
  { road }: Subject,
  { lane, section, end }: BoundaryLane,
  change: { add?: number; remove?: number },
): ActionCall {
  return { action: 'state-lane-link', road: road!.id, section: section.index, lane, end, ...change }
}

export const boundariesOf = memoised((subject: Subject): SectionBoundary[] => {
  const { road } = subject
  if (!road || road.sections.length < 2 || road.flaws.some(({ node }) => node !== road.node)) return []
  // Which section follows which is in doubt while they are out of order.
  if (road.sections.some(({ index }, i) => index !== i)) return []
  return road.sections.slice(1).flatMap((after, i) => boundary(subject, road, road.sections[i]!, after) ?? [])
})

function boundary(subject: Subject, road: Road, first: LaneSection, second: LaneSection): SectionBoundary | undefined {
  const { s } = second
  if (s > road.length || !isNumbered(first) || !isNumbered(second)) return undefined
  const sideOf = (section: LaneSection, end: End, within: number): Side => ({
    lanes: laneEdges(road, section, s, within)
      // The lanes that a singleSide section leaves alone run on across the boundary.
      .filter(({ lane }) => (lane.id > 0 ? first.left !== second.left : first.right !== second.right))
      .map((edges) => {
        const { lane: model, inner, outer } = edges
        const defining = section.s === model.s ? section : road.sections.find((each) => each.s === model.s)!
        const links = permanentLinks(model, end).map(({ id }) => id)
        return {
          lane: model.id,
          type: model.type,
          inner,
          outer,
          width: widthOf(edges),
          links,
          model,
          section: defining,
          end,
        }
      }),
  })
  // An offset that is meant to change with the section often has an s that is rounded differently.
  const near = road.laneOffset.find((record) => Math.abs(record.s - s) <= subject.tolerances.length)?.s ?? s
  const a = sideOf(first, 'end', Math.max(first.s, Math.min(s, near) - JUST_INSIDE))
  const b = sideOf(second, 'start', Math.max(s, near))
  const links: SectionLink[] = []
  addLaneLinks(links, a, b)
  addLaneLinks(links, b, a)
  const meets = (p: BoundaryLane, q: BoundaryLane): boolean => meet(p, q, subject)
  diagnose(links, {
    gap: miss,
    meet: meets,
    coincide: meets,
    continues: (p, q) => p.type === q.type,
    opposed: () => false,
  })
  return { s, a, b, links, pairs: linkedLanes(links, a) }
}

function isNumbered({ left, right }: LaneSection): boolean {
  return left.every(({ id }, i) => id === i + 1) && right.every(({ id }, i) => id === -i - 1)
}
