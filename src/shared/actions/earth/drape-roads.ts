import { z } from 'zod'
import { blocksNamed } from '../../document/document'
import { evaluated } from '../../geometry/least-squares'
import { hermite, knotAt, simplified, type Piece } from '../../geometry/pieces'
import { mix } from '../../geometry/vector'
import { groupedBy } from '../../lists'
import { readRoad } from '../../model/road'
import { defineAction } from '../action'
import { writeProfile } from '../records/profiles'
import { reworkAll } from '../tree'
import { raiseAbsoluteHeights, type RiseNear } from './drape/absolute-heights'
import type { Course } from './drape/courses'
import { fitToGround } from './drape/fit'
import { knotsOf } from './drape/joints'
import type { Knots } from './drape/knots'
import { groundOf, heightGrid } from './drape/terrain'

/** To a bump of the length that is halved. */
const KNOTS_PER_BUMP = 4

export const drapeRoads = defineAction({
  name: 'drape-roads',
  help: 'Gives all roads smooth elevation profiles that follow the ground. Linked ends still meet, and roads that pass over each other keep their clearance. Bridges, tunnels and stretches with no data keep their shape between their ends.',
  parameters: {
    terrain: z.array(heightGrid).min(1).describe("Grids of the ground's heights, in the map's coordinates."),
    smoothing: z
      .number()
      .min(10)
      .max(1000)
      .default(60)
      .describe('Metres. Bumps of this length keep half of their height, and shorter ones hardly any.'),
  },
  movesNothing: true,
  run(edit, { terrain, smoothing }) {
    const knots = knotsOf(edit, smoothing / KNOTS_PER_BUMP)
    const { values, draped } = fitToGround(knots, groundOf(terrain), smoothing)
    const profiles = new Map(draped.map((course) => [course, profileOf(knots, course, values)]))
    const byBlock = new Map(draped.map((course) => [course.block, course]))
    const byJunction = groupedBy(draped, ({ junction }) => junction)
    const junctions = blocksNamed(edit.doc, 'junction').filter(({ id = '' }) => byJunction.has(id))
    reworkAll(edit, [...byBlock.keys(), ...junctions], (root, block) => {
      const course = byBlock.get(block)
      if (course) writeProfile(readRoad(root), 'elevation', profiles.get(course)!, edit.revision)
      raiseAbsoluteHeights(root, riseNear(course ? [course] : byJunction.get(block.id)!, profiles))
    })
  },
})

function profileOf(knots: Knots, course: Course, values: Float64Array): Piece[] {
  const points = course.knots.map((knot) => ({
    s: knot.s,
    value: Number(evaluated(knots.height(knot), values).toFixed(5)),
    slope: Number(evaluated(knots.slope(knot), values).toFixed(7)),
  }))
  return simplified(points.slice(1).map((point, i) => hermite(points[i]!, point)))
}

function riseNear(courses: Course[], profiles: Map<Course, Piece[]>): RiseNear {
  return (x, y) => {
    let [nearest, rise] = [Infinity, 0]
    for (const course of courses) {
      for (const { s, left, right } of course.cuts) {
        const middle = mix(left, right)
        const distance = Math.hypot(middle[0] - x, middle[1] - y)
        if (!(distance < nearest)) continue
        nearest = distance
        rise = knotAt(profiles.get(course)!, s).value - knotAt(course.elevation, s).value
      }
    }
    return rise
  }
}
