import { inForce } from '../../../geometry/cubic'
import { laneEdges } from '../../../geometry/lane-edges'
import { lookOf } from '../../../mesh/furniture/looks'
import { OVERHEAD } from '../../../mesh/furniture/signals'
import { isDrivable } from '../../../model/lanes'
import { readObjects, type RoadObject, type Stance } from '../../../model/objects'
import type { Road } from '../../../model/road'
import { readSignals } from '../../../model/signals'
import { child, type XmlNode } from '../../../xml/node'
import { metres } from '../../words'
import { pointAt } from '../position'
import type { BlockRule } from '../rule'
import { fix } from '../subject'

/** Metres. Lanes often reach a little past the paint, up to a post or a rail. */
const MARGIN = 0.3
/** Metres from the kerb at which the fix stands it. */
const CLEARANCE = 0.75
/** A rail or a row is probed at this step in metres, and at so many places at most. */
const [STEP, MOST_PROBES] = [5, 200]

type Foot = Pick<Stance, 's' | 't' | 'zOffset'>

export const standsInLane: BlockRule = {
  name: 'stands-in-lane',
  title: 'A pole or rail stands in a driving lane',
  help: 'A sign, a light, a pole, a tree or a rail stands in a driving lane of its own road, where vehicles would hit it. What hangs overhead does not count, nor does a signal at t = 0, which only says where it takes effect.',
  severity: 'warning',
  asam: [],
  needs: 'roadside',
  check(subject, report) {
    const { road } = subject
    if (!road?.sections.length) return
    const signals = readSignals(road.node)
      .filter(({ kind, t, inertial }) => t && !inertial && !['stop-line', 'crossing', 'arrow'].includes(kind))
      // A sign that nothing is known of, and that lies on the ground, may be paint.
      .filter(({ kind, zOffset }) => kind !== 'other' || zOffset > 0.1)
      .map((signal): [XmlNode, Foot[]] => [signal.node, [signal]])
    const objects = readObjects(road.node).map((object): [XmlNode, Foot[]] => [object.node, feetOf(object, road)])
    for (const [node, feet] of [...signals, ...objects]) {
      const hit = feet.map((foot) => intrusion(road, foot)).find(Boolean)
      if (!hit) continue
      const { s, t, lane, depth, clear } = hit
      const { id } = node.attrs
      const movable = id !== undefined && !child(node, 'repeat') && !child(node, 'positionRoad')
      const element = node.name === 'signal' ? 'signal' : 'object'
      report({
        message: `${subject.describe(node)} stands in driving lane ${lane}, ${metres(depth)} from the edge of the carriageway.`,
        measure: { quantity: 'overlap', value: depth },
        node,
        attribute: 't',
        points: pointAt(road, s, 0, t),
        fixes: movable
          ? [fix('Move it to the roadside', false, { action: 'move-item', element, id, road: road.id, t: clear })]
          : [],
      })
    }
  },
}

/** Cones and single barriers are put in lanes on purpose. */
function feetOf(object: RoadObject, { length }: Road): Foot[] {
  const { form, model = '' } = lookOf(object)
  const isRail = form === 'rail' || (form === 'fence' && object.repeats.some(({ distance }) => !distance))
  if (!isRail && form !== 'lamp' && !['pole', 'guide-post', 'tree', 'conifer'].includes(model)) return []
  if (!object.repeats.length) return object.outlines.length ? [] : [object]
  return object.repeats.flatMap((repeat) => {
    const reach = Math.min(repeat.length, length - repeat.s)
    const unit = repeat.distance || STEP
    const step = unit * Math.max(1, Math.ceil(reach / unit / MOST_PROBES))
    return Array.from({ length: Math.max(0, Math.floor(reach / step) + 1) }, (_, i) => repeat.at(i * step))
  })
}

function intrusion(
  road: Road,
  { s, t, zOffset }: Foot,
): { s: number; t: number; lane: number; depth: number; clear: number } | undefined {
  if (zOffset > OVERHEAD || s < 0 || s > road.length) return undefined
  const lanes = laneEdges(road, inForce(road.sections, s)!, s).filter(({ inner, outer }) => inner !== outer)
  const at = lanes.findIndex(({ lane, inner, outer }) => isDrivable(lane.type) && (t - inner) * (t - outer) <= 0)
  if (at < 0) return undefined
  let [first, last] = [at, at]
  while (isDrivable(lanes[first - 1]?.lane.type ?? '')) first--
  while (isDrivable(lanes[last + 1]?.lane.type ?? '')) last++
  const [left, right] = [
    Math.max(lanes[first]!.inner, lanes[first]!.outer),
    Math.min(lanes[last]!.inner, lanes[last]!.outer),
  ]
  const depth = Math.min(left - t, t - right)
  const clear = Number((left - t < t - right ? left + CLEARANCE : right - CLEARANCE).toFixed(3))
  return depth > MARGIN ? { s, t, lane: lanes[at]!.lane.id, depth, clear } : undefined
}
