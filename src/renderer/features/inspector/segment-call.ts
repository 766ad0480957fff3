import type { ActionCall } from '../../../shared/finding'
import { apart } from '../../../shared/geometry/polygon'
import { wrapAngle } from '../../../shared/geometry/pose'
import { endPose } from '../../../shared/geometry/reference-line'
import { shapeAttributes } from '../../../shared/model/plan-view'
import { readRoad } from '../../../shared/model/road'
import { followSettings } from '../../editor/follow'
import type { Subject } from '../../editor/subject'

/** Metres, and radians, by which segments may miss each other and still count as a chain. */
const CHAINED = 0.01

/**
 * With Follow on, the action for an attribute of a segment that takes the later segments along. Where the reference line
 * is broken there is none, since the user is then mending that one value.
 */
export function segmentCall({ trail, node, target }: Subject, name: string, value: number): ActionCall | undefined {
  if (!followSettings.getState().follow || trail[1]?.name !== 'planView' || 'occurrence' in target.in) return undefined
  const { id, geometries, flaws, length } = readRoad(trail[0]!)
  const segment = geometries.find((each) => each.node === trail[2])
  if (!segment || flaws.length) return undefined
  const names = node === segment.node ? ['x', 'y', 'hdg', 'length'] : Object.keys(shapeAttributes(segment.shape))
  const isChain = geometries.every((each, i) => {
    const [end, next] = [endPose(each), geometries[i + 1]]
    const misses = next ? [apart(end, next), wrapAngle(end.hdg - next.hdg)] : []
    return [...misses, each.s + each.length - (next?.s ?? length)].every((miss) => Math.abs(miss) < CHAINED)
  })
  return isChain && names.includes(name)
    ? { action: 'set-geometry', road: id, index: segment.index, [name]: value }
    : undefined
}
