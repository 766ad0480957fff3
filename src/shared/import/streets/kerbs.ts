// The corners of a junction whose turns follow its inner streets, or whose arms lie far apart.
import type { Arm, Turn } from '../../actions/layout/arm'
import { signOf, type Connector } from '../../actions/layout/connector'
import { corners } from '../../actions/layout/corners'
import { ease } from '../../actions/layout/course'
import { cubicValue } from '../../geometry/cubic'
import { apart, type Vertex } from '../../geometry/polygon'
import { toWorld } from '../../geometry/pose'
import { segmentPose } from '../../geometry/reference-line'
import type { XmlNode } from '../../xml/node'

/** Metres. */
const PROBE_STEP = 1.5
/** Metres from the middle of a lane to that of a kerb or a shoulder. */
const CLEARANCE = 1.1

/** The usual corners, but for those that traffic would run over. */
export function clearCorners(arms: Arm[], turns: Turn[], driven: Connector[]): Connector[] {
  const found = corners(arms, turns).flatMap((corner) => besideTurn(corner, driven) ?? [])
  const paths = found.length ? driven.map((turn) => ({ turn, points: probes(turn, 0) })) : []
  return found.filter((corner) => {
    const kerb = probes(
      corner,
      corner.lanes.findIndex(({ from, to }) => from ?? to),
    )
    const isOwn = ({ from, to }: Connector): boolean =>
      [from, to].every((arm) => arm === corner.from || arm === corner.to)
    const isHit = (point: Vertex): boolean => kerb.some((other) => apart(point, other) < CLEARANCE)
    return !paths.some(({ turn, points }) => !isOwn(turn) && points.some(isHit))
  })
}

/** A corner follows the turn along its kerb, which may keep to a slip lane. It is left out where it would fold. */
function besideTurn(corner: Connector, driven: Connector[]): Connector | undefined {
  const joins = (a: Arm, b: Arm): boolean => a === corner.from && b === corner.to
  const turn = driven.find(({ from, to, outermost }) => joins(from, to) && outermost!.includes(from.kerb))
  if (!turn || turn.course.segments.length <= 2 || turn.offset[0] || !corner.offset[0]) return corner
  const reach = corner.lanes.reduce((sum, { from, to }) => sum + Math.max(from?.width ?? 0, to?.width ?? 0), 0)
  const t = Math.sign(corner.offset[0]) * (reach + Math.max(...corner.offset.map(Math.abs)))
  const folds = turn.course.segments.some(({ shape }) => shape.kind === 'arc' && shape.curvature * t >= 1)
  // The heights of its kerb are placed by its length.
  const records = (nodes: XmlNode[]): XmlNode[] => nodes.filter(({ attrs }) => !(Number(attrs.sOffset) > 0))
  const lanes = corner.lanes.map((lane) => ({ ...lane, records: records(lane.records) }))
  return folds ? undefined : { ...corner, course: turn.course, lanes }
}

/** Along the middle of one of a connecting road's lanes. */
function probes({ from, course, offset, lanes }: Connector, index: number): Vertex[] {
  const [first, last] = (['from', 'to'] as const).map((end, i) => {
    const widths = lanes.slice(0, index + 1).map((lane) => lane.widths?.[i] ?? lane[end]?.width ?? 0)
    return offset[i]! + signOf(from.kerb) * (widths.reduce((sum, width) => sum + width, 0) - widths[index]! / 2)
  })
  const across = ease(first!, last!, course.length)
  const points: Vertex[] = []
  let w = PROBE_STEP / 2
  for (const segment of course.segments) {
    for (; w < segment.length; w += PROBE_STEP)
      points.push(
        toWorld(segmentPose(segment, w), { x: 0, y: cubicValue(across, (points.length + 0.5) * PROBE_STEP), hdg: 0 }),
      )
    w -= segment.length
  }
  return points
}
