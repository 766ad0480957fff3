// The path of a movement. It keeps near the streets inside its crossing, such as a slip lane or a small roundabout.
import { armAt, arriving, otherHand } from '../../actions/layout/arm'
import { signOf, turnCourse } from '../../actions/layout/connector'
import { gateAt } from '../../actions/layout/course'
import { turnPath, type Room } from '../../actions/layout/turn-path'
import { apart } from '../../geometry/polygon'
import type { Pose } from '../../geometry/pose'
import { segmentPose } from '../../geometry/reference-line'
import { opposite } from '../../model/end'
import type { Segment } from '../../model/plan-view'
import type { RoutedTurn } from './lane-turns'
import { isRoundabout, modelOf, stationOf } from './street'

/** A connecting road's reference line, and the t of its lane's inner edge at each end. */
export interface Path {
  segments: Segment[]
  offset: [number, number]
}

export interface Movement extends RoutedTurn {
  path: Path
}

/** A place on an inner street, which the path should pass within `leeway` metres. */
interface Guide extends Pose {
  leeway: number
}

/** Metres. */
const GUIDE_STEP = 3
const LEEWAY = { roundabout: 1.5, link: 2.5, other: 4 }
/** Metres from a node within which a turn cuts the corner. */
const CORNER = 7
/** How often a path is split at a guide, and how many guides are tried for each split. */
const [MOST_SPLITS, TRIES] = [3, 3]

export function pathOf(turn: RoutedTurn): Path | undefined {
  const { from, to } = turn
  const guides = guidesOf(turn)
  const direct = turnCourse(turn)
  if (direct && !missed(direct.course.segments, guides).length)
    return { segments: direct.course.segments, offset: direct.offset }
  const inner = otherHand(from.arm.kerb)
  const width = Math.max(from.lane.width, to.lane.width) * signOf(from.arm.kerb)
  const room = { middles: [0, width / 2], edges: [width], side: signOf(inner) }
  const guided =
    guides.length && along(gateAt(from.lane, 'start', inner), gateAt(to.lane, 'end', inner), guides, room, MOST_SPLITS)
  return guided
    ? { segments: guided, offset: [0, 0] }
    : direct && { segments: direct.course.segments, offset: direct.offset }
}

function guidesOf({ route, from }: RoutedTurn): Guide[] {
  const fromKerb = arriving(from.arm).toReversed().indexOf(from.lane)
  return route.via.flatMap((end) => {
    const { street } = end
    const role = isRoundabout(street) ? 'roundabout' : street.stretches[0]!.way.role === 'link' ? 'link' : 'other'
    const margin = role === 'roundabout' ? GUIDE_STEP / 2 : CORNER
    const guides: Guide[] = []
    for (let metres = margin; metres <= street.length - margin; metres += GUIDE_STEP) {
      const arm = armAt(modelOf(street), opposite(end.end), stationOf(end, metres))
      const lanes = arriving(arm).toReversed()
      guides.push({ ...gateAt(lanes[fromKerb] ?? lanes.at(-1)!, 'start', otherHand(arm.kerb)), leeway: LEEWAY[role] })
    }
    return guides
  })
}

/** The guides that a path strays from, the worst first. */
function missed(segments: Segment[], guides: Guide[]): Guide[] {
  if (!guides.length) return guides
  const points = segments.flatMap((segment) =>
    Array.from({ length: Math.ceil(segment.length) + 1 }, (_, i) => segmentPose(segment, Math.min(i, segment.length))),
  )
  return guides
    .map((guide) => ({ guide, miss: Math.min(...points.map((point) => apart(point, guide))) - guide.leeway }))
    .filter(({ miss }) => miss > 0)
    .sort((a, b) => b.miss - a.miss)
    .map(({ guide }) => guide)
}

function along(from: Pose, to: Pose, guides: Guide[], room: Room, splits: number): Segment[] | undefined {
  const direct = turnPath(from, to, room)
  const fromMiddle = (guide: Guide): number => Math.abs(guides.indexOf(guide) - (guides.length - 1) / 2)
  const candidates = direct ? missed(direct, guides) : guides.toSorted((a, b) => fromMiddle(a) - fromMiddle(b))
  for (const guide of splits ? candidates.slice(0, TRIES) : []) {
    const at = guides.indexOf(guide)
    const first = along(from, guide, guides.slice(0, at), room, splits - 1)
    const second = first && along(guide, to, guides.slice(at + 1), room, splits - 1)
    if (second) return [...first, ...second]
  }
  // A path that swings out like a bulb belongs to a U-turn alone.
  return direct && direct.length <= 2 ? direct : undefined
}
