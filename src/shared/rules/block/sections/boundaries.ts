// Where two lane sections of one road meet. Both share the reference line there, so lanes are compared by t alone.
import { JUST_INSIDE } from '../../../geometry/cubic'
import { memoised } from '../../../memo'
import type { ActionCall, Point } from '../../../finding'
import { laneEdges, NARROWEST_USABLE, NO_WIDTH, widthOf, type LaneEdges } from '../../../geometry/lane-edges'
import { LINK_AT, type End } from '../../../model/end'
import { isDrivable, type LaneSection } from '../../../model/lanes'
import type { LaneLayer } from '../../../model/road'
import type { XmlNode } from '../../../xml/node'
import { pointAt } from '../position'
import type { Subject } from '../subject'

/** A lane at the end of its section that lies at the seam. */
export interface BoundaryLane extends LaneEdges {
  section: LaneSection
  end: End
  width: number
  links: Link[]
}

export interface Link {
  from: BoundaryLane
  id: number
  node: XmlNode
  to: BoundaryLane | undefined
  /** It names no lane, or one that lies elsewhere while `meant` faces it. */
  wrong: boolean
  meant?: BoundaryLane
}

export interface SectionBoundary {
  s: number
  before: BoundaryLane[]
  after: BoundaryLane[]
  links: Link[]
}

export function carriesTraffic({ lane, width }: BoundaryLane): boolean {
  return width >= NARROWEST_USABLE && isDrivable(lane.type)
}

/** How far the worse edge misses its counterpart. */
export function miss(a: Pick<BoundaryLane, 'inner' | 'outer'>, b: Pick<BoundaryLane, 'inner' | 'outer'>): number {
  const [low, high] = [Math.min, Math.max].map((edge) => Math.abs(edge(a.inner, a.outer) - edge(b.inner, b.outer)))
  return Math.max(low!, high!)
}

/** Near enough to be meant as one lane. */
export function meet(a: BoundaryLane, b: BoundaryLane, { tolerances }: Subject): boolean {
  return a.lane.id * b.lane.id > 0 && miss(a, b) < Math.min(tolerances.touchDistance, a.width / 2, b.width / 2)
}

export function names(from: BoundaryLane, to: BoundaryLane): boolean {
  return from.links.some((link) => link.to === to)
}

export function isAnswered({ from, to }: Link): boolean {
  return names(to!, from)
}

/** One link for each pair of lanes that is rightly linked, whichever side says so. */
export function pairsOf({ links }: SectionBoundary): (Link & { to: BoundaryLane })[] {
  return links.filter(
    (link): link is Link & { to: BoundaryLane } =>
      !link.wrong &&
      (link.from.end === 'end' || !isAnswered(link)) &&
      !link.to!.links.some(({ wrong, to }) => wrong && to === link.from),
  )
}

export function laneName({ lane, section }: BoundaryLane): string {
  return `lane ${lane.id} of section ${section.index}`
}

/** "lane -1 of section 0 of road 12 names lane -2 as its successor" */
export function linkText(subject: Subject, { from, id }: Link): string {
  return `${laneName(from)} of ${subject.name} names lane ${id} as its ${LINK_AT[from.end]}`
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
  return { action: 'state-lane-link', road: road!.id, section: section.index, lane: lane.id, end, ...change }
}

export const boundariesOf = memoised((subject: Subject): SectionBoundary[] => {
  const { road } = subject
  if (!road || road.sections.length < 2 || road.flaws.some(({ node }) => node !== road.node)) return []
  // Which section follows which is in doubt while they are out of order.
  if (road.sections.some(({ index }, i) => index !== i)) return []
  return road.sections.slice(1).flatMap((after, i) => boundary(subject, road, road.sections[i]!, after) ?? [])
})

function boundary(
  subject: Subject,
  layer: LaneLayer,
  first: LaneSection,
  second: LaneSection,
): SectionBoundary | undefined {
  const { s } = second
  if (s > subject.road!.length || !isNumbered(first) || !isNumbered(second)) return undefined
  // A side that a singleSide section leaves alone has no seam here.
  const lanes = (section: LaneSection, end: End, within: number): BoundaryLane[] =>
    laneEdges(layer, section, s, within)
      .filter(({ lane }) => (lane.id > 0 ? first.left !== second.left : first.right !== second.right))
      .map((edges) => {
        const defining = section.s === edges.lane.s ? section : layer.sections.find((each) => each.s === edges.lane.s)!
        return {
          lane: edges.lane,
          inner: edges.inner,
          outer: edges.outer,
          section: defining,
          end,
          width: widthOf(edges),
          links: [],
        }
      })
  // An offset that is meant to change with the section often has an s that is rounded differently.
  const near = layer.laneOffset.find((record) => Math.abs(record.s - s) <= subject.tolerances.length)?.s ?? s
  const before = lanes(first, 'end', Math.max(first.s, Math.min(s, near) - JUST_INSIDE))
  const after = lanes(second, 'start', Math.max(s, near))
  const links: Link[] = []
  for (const from of [...before, ...after]) {
    const others = from.end === 'end' ? after : before
    for (const { id, node } of from.lane.links[from.end]) {
      if (node.attrs.layer === 'temporary') continue
      const link = { from, id, node, to: others.find(({ lane }) => lane.id === id), wrong: false }
      from.links.push(link)
      links.push(link)
    }
  }
  for (const link of links) diagnose(subject, link, link.from.end === 'end' ? after : before)
  return { s, before, after, links }
}

function isNumbered({ left, right }: LaneSection): boolean {
  return left.every(({ id }, i) => id === i + 1) && right.every(({ id }, i) => id === -i - 1)
}

function diagnose(subject: Subject, link: Link, others: BoundaryLane[]): void {
  const { from, to } = link
  // Lanes that overlap, or of which one has no width, are linked on purpose, however badly they fit.
  if (to && (from.width <= NO_WIDTH || to.width <= NO_WIDTH || miss(from, to) < 0.9 * Math.max(from.width, to.width)))
    return
  const alike = (each: BoundaryLane): boolean => names(each, from) || each.lane.type === from.lane.type
  const facing = others.find((each) => meet(from, each, subject) && alike(each))
  // A lane that also names the one it faces splits.
  if (to && (!facing || names(from, facing))) return
  link.wrong = true
  link.meant = facing ?? others.find((each) => names(each, from))
}
