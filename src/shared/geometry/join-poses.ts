// Straights and arcs of a given radius that leave one pose and arrive at another.
import type { Segment } from '../model/plan-view'
import { Refusal } from '../refusal'
import { chain, lengthOf, tangentLengths } from './fit-poses'
import { ahead, apart, bearing } from './polygon'
import { wrapAngle, type Pose } from './pose'

/** Metres and radians of rounding noise. */
const NOISE = 1e-7

type Course = Pick<Segment, 'shape' | 'length'>
const line = (length: number): Course => ({ length, shape: { kind: 'line' } })
const arc = (turn: number, radius: number): Course => ({
  length: Math.abs(turn) * radius,
  shape: { kind: 'arc', curvature: Math.sign(turn) / radius },
})

/** One arc between two straights where the ends' tangents cross with room for it, or else a straight between two arcs. */
export function joinWithRadius(from: Pose, to: Pose, radius: number): Segment[] {
  const turn = wrapAngle(to.hdg - from.hdg)
  const legs = Math.abs(Math.sin(turn)) > NOISE ? tangentLengths(from, to) : undefined
  const reach = Math.tan(Math.abs(turn) / 2)
  const largest = legs && Math.min(...legs) / reach
  const courses =
    legs && radius <= largest! + NOISE
      ? [line(legs[0] - radius * reach), arc(turn, radius), line(legs[1] - radius * reach)]
      : twoArcs(from, to, radius)
  const real = courses?.filter(({ length }) => length > NOISE)
  if (real?.length) return chain(from, real)
  const advice = largest ? ` One bend fits up to ${Math.floor(largest * 100) / 100} m.` : ''
  throw new Refusal(`A radius of ${radius} m is too large for the room between the two ends.${advice}`)
}

/** The shortest way along a tangent of the circles that the two ends turn on, if neither arc is over half a turn. */
function twoArcs(from: Pose, to: Pose, radius: number): Course[] | undefined {
  const centre = (pose: Pose, side: number): Pose => ahead({ ...pose, hdg: pose.hdg + Math.PI / 2 }, side * radius)
  const ways = [1, -1].flatMap((first) =>
    [1, -1].flatMap((second) => {
      const [a, b] = [centre(from, first), centre(to, second)]
      const across = (first - second) * radius
      if (apart(a, b) < Math.abs(across) - NOISE) return []
      const straight = Math.sqrt(Math.max(0, apart(a, b) ** 2 - across ** 2))
      const hdg = apart(a, b) > NOISE ? bearing(a, b) + Math.atan2(across, straight) : from.hdg
      const turns = [first * wrapAngle(hdg - from.hdg), second * wrapAngle(to.hdg - hdg)].map((each) =>
        each < NOISE - Math.PI ? Math.PI : each,
      )
      if (turns.some((each) => each < -NOISE)) return []
      const [out, back] = turns.map((each) => (each < NOISE ? 0 : each)) as [number, number]
      return [[arc(first * out, radius), line(straight), arc(second * back, radius)]]
    }),
  )
  return ways.sort((a, b) => lengthOf(a) - lengthOf(b))[0]
}
