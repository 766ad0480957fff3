import { inForce, valueAt } from '../../../geometry/cubic'
import { laneEdges, outerEdge, widthOf } from '../../../geometry/lane-edges'
import { isDrivable, type Lane, type LaneSection } from '../../../model/lanes'
import type { Geometry } from '../../../model/plan-view'
import type { Road } from '../../../model/road'
import { cubicCurveOf } from '../../../geometry/reference-line'
import { metres, rounded } from '../../words'
import { pointAt } from '../position'
import type { BlockRule } from '../rule'
import { laneName } from './words'

const PROBES = [0.02, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 0.98]
/** Metres. Few roads reach this far to one side, so gentler bends are passed over. */
const WIDEST_SIDE = 60
/** A kerb that turns on the spot ends exactly at the bend's centre, which is no fold. */
const SLACK = 0.05

export const laneFold: BlockRule = {
  name: 'lane-fold',
  title: 'A lane folds over in a bend',
  help: "A lane reaches further to the inside than the bend's radius, so its edge runs backwards and its surface overlaps itself. For a lane without traffic it is only info.",
  severity: 'warning',
  asam: ['road.no_overlap_self'],
  check(subject, report) {
    const { road, plan } = subject
    let worst:
      | {
          lane: Lane
          section: LaneSection
          segment: Geometry
          s: number
          radius: number
          reach: number
          driven: boolean
        }
      | undefined
    for (const segment of plan?.segments ?? []) {
      if (segment.shape.kind === 'line' || !segment.length || plan!.meantRange(segment)) continue
      const curvatureAt = curvatureAlong(segment)
      for (const part of PROBES) {
        const curvature = curvatureAt(part)
        const radius = 1 / Math.abs(curvature)
        const s = segment.s + part * segment.length
        const section = radius < WIDEST_SIDE && inForce(road!.sections, s)
        if (!section) continue
        if (reachOf(road!, section, s) <= radius + SLACK) continue
        for (const edges of laneEdges(road!, section, s)) {
          const reach = Math.max(edges.inner * curvature, edges.outer * curvature) * radius
          if (reach <= radius + SLACK || reach > WIDEST_SIDE || widthOf(edges) < SLACK) continue
          const driven = isDrivable(edges.lane.type)
          if (!worst || (driven === worst.driven ? reach - radius > worst.reach - worst.radius : driven))
            worst = { lane: edges.lane, section, segment, s, radius, reach, driven }
        }
      }
    }
    if (!worst) return
    const { lane, section, segment, s, radius, reach, driven } = worst
    report({
      message: `${laneName(subject, section, lane)} folds over near s = ${rounded(s)}: it reaches ${metres(reach)} to the inside of a bend whose radius is ${metres(radius)}.`,
      measure: { quantity: 'overlap', value: reach - radius },
      node: lane.node,
      related: segment.node,
      severity: driven ? 'warning' : 'info',
      points: pointAt(road!, s, lane.id),
    })
  },
}

/** How far from the reference line the farthest edge of a lane lies. */
function reachOf(road: Road, { left, right }: LaneSection, s: number): number {
  const offset = valueAt(road.laneOffset, s)
  let reach = Math.abs(offset)
  for (let i = 0, t = offset; i < left.length; i++)
    reach = Math.max(reach, Math.abs((t = outerEdge(left[i]!, t, s, s))))
  for (let i = 0, t = offset; i < right.length; i++)
    reach = Math.max(reach, Math.abs((t = outerEdge(right[i]!, t, s, s))))
  return reach
}

/** By the share of a segment that lies behind. A cubic is probed by its parameter, which is near enough to s. */
function curvatureAlong(segment: Geometry): (part: number) => number {
  const { shape, length } = segment
  if (shape.kind === 'arc') return () => shape.curvature
  if (shape.kind === 'spiral') return (part) => shape.curvStart + part * (shape.curvEnd - shape.curvStart)
  const cubic = cubicCurveOf(segment)!
  const last =
    shape.kind === 'poly3'
      ? cubic.parameterAt(length)
      : shape.kind === 'paramPoly3' && shape.pRange === 'normalized'
        ? 1
        : length
  return (part) => cubic.curvatureAt(part * last)
}
