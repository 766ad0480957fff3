import { apart } from '../../geometry/polygon'
import { referencePose } from '../../geometry/reference-line'
import { opposite, type End } from '../../model/end'
import { sAt, type Road } from '../../model/road'

/** Metres by which an end must be nearer. Both ends of a ring lie at one place. */
const PLAINLY = 0.05

/** From one road's end to another's, along their reference lines. Infinity where either has none. */
export function endsApart(a: Road, aEnd: End, b: Road, bEnd: End): number {
  if (!a.geometries.length || !b.geometries.length) return Infinity
  return apart(referencePose(a, sAt(a, aEnd)), referencePose(b, sAt(b, bEnd)))
}

/**
 * The end of `target` that a road's link to it means. Some exporters leave out the contact point or give the wrong one,
 * which shows in that the other end is nearer and names the road back, or is nearer by far.
 */
export function meantEnd(road: Road, end: End, target: Road): End | undefined {
  const stated = road.links[end]?.contactPoint
  const namesBack = (each: End): boolean => {
    const { elementType, elementId } = target.links[each] ?? {}
    return elementId !== undefined && elementId === (elementType === 'junction' ? road.junction : road.id)
  }
  if (stated && namesBack(stated)) return stated
  const [first, other] = [stated ?? 'start', opposite(stated ?? 'start')]
  const [away, otherAway] = [first, other].map((each) => endsApart(road, end, target, each)) as [number, number]
  if (otherAway + PLAINLY < away / (!stated || namesBack(other) ? 1 : 3)) return other
  return away < Infinity ? first : stated
}
