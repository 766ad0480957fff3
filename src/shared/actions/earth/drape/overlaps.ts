// Where roads cover the same ground: inside junctions, side by side, and one above another.
import Flatbush from 'flatbush'
import { clamp } from '../../../clamp'
import type { Point } from '../../../finding'
import { encloses, mix, planDistance } from '../../../geometry/vector'
import type { Course, Cut } from './courses'

/** Metres. Roads that come this near touch. */
const REACH = 0.25
/** Metres along a road, within which its stretches are neighbours and no loop. */
const SHORTEST_LOOP = 30

/** A point of a road's surface. `lift` is its height above the reference line. */
export interface SurfacePlace {
  course: Course
  s: number
  lift: number
}

/** Pairs of places that are the same in plan: an edge or the middle of one road, and what lies there of another. */
export function* overlapsOf(courses: Course[]): Generator<[own: SurfacePlace, other: SurfacePlace, atEdge: boolean]> {
  const patches = courses.flatMap((course) =>
    course.cuts.slice(1).map((to, i) => ({ course, from: course.cuts[i]!, to })),
  )
  const index = new Flatbush(patches.length)
  for (const { from, to } of patches) {
    const [xs, ys] = [0, 1].map((axis) => [from.left[axis]!, from.right[axis]!, to.left[axis]!, to.right[axis]!])
    index.add(Math.min(...xs!), Math.min(...ys!), Math.max(...xs!), Math.max(...ys!))
  }
  index.finish()
  for (const course of courses) {
    for (const { s, left, right } of course.cuts) {
      const beyond = REACH / Math.max(planDistance(left, right), REACH)
      for (const share of [-beyond, 0.5, 1 + beyond]) {
        const point = mix(left, right, share)
        for (const i of index.search(point[0], point[1], point[0], point[1])) {
          const { course: other, from, to } = patches[i]!
          if (other === course && Math.abs(from.s - s) < SHORTEST_LOOP) continue
          if (encloses([from.left, from.right, to.right, to.left], point))
            yield [{ course, s, lift: point[2] }, placeBetween(other, from, to, point), share !== 0.5]
        }
      }
    }
  }
}

function placeBetween(course: Course, from: Cut, to: Cut, point: Point): SurfacePlace {
  const distanceTo = ({ left: [x, y], right }: Cut): number =>
    Math.abs((right[0] - x) * (point[1] - y) - (right[1] - y) * (point[0] - x)) / Math.hypot(right[0] - x, right[1] - y)
  const [behind, ahead] = [distanceTo(from), distanceTo(to)]
  const share = behind + ahead > 0 ? behind / (behind + ahead) : 0.5
  const [left, right] = [mix(from.left, to.left, share), mix(from.right, to.right, share)]
  const across = clamp(planDistance(left, point) / planDistance(left, right) || 0, 0, 1)
  return { course, s: from.s + share * (to.s - from.s), lift: mix(left, right, across)[2] }
}
