import { z } from 'zod'
import { blocksNamed } from '../../document/document'
import { evaluated } from '../../geometry/least-squares'
import { hermite, knotAt, NEAR_S, simplified, type Piece } from '../../geometry/pieces'
import { apart } from '../../geometry/polygon'
import { mix } from '../../geometry/vector'
import { groupedBy, pushTo } from '../../lists'
import { ENDS } from '../../model/end'
import { junctionOf, roadsIn } from '../../model/lookup'
import { readRoad, sAt } from '../../model/road'
import { connectionPlaces, placeOn } from '../../network/beyond'
import { meantEnd } from '../../network/meant-end'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { writeProfile } from '../records/profiles'
import { reworkAll } from '../tree'
import { raiseAbsoluteHeights, type RiseNear } from './drape/absolute-heights'
import { courseOf, type Course } from './drape/courses'
import { fitToGround } from './drape/fit'
import { Knots } from './drape/knots'
import { groundOf, heightGrid } from './drape/terrain'

/** Metres of road in all. */
const LONGEST = 5_000_000
/** Metres. Reference lines that are further apart do not meet, whatever their links say. */
const FURTHEST_JOINT = 40
const KNOTS_PER_WAVE = 4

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
    const knots = knotsOf(edit, smoothing / KNOTS_PER_WAVE)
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

interface RoadStation {
  road: string
  s: number
}

/** The places that links and connections join. */
function jointsOf(edit: Edit): [RoadStation, RoadStation][] {
  const roads = roadsIn(edit.doc)
  const joints: [RoadStation, RoadStation][] = []
  for (const block of edit.doc.blocks) {
    const road = block.name === 'road' ? readRoad(edit.tree(block)) : undefined
    for (const end of road ? ENDS : []) {
      const link = road!.links[end]
      const other = link?.elementType === 'road' ? roads.road(link.elementId) : undefined
      const there = other && placeOn(other, link!.elementS ?? meantEnd(road!, end, other))
      if (there)
        joints.push([
          { road: road!.id, s: sAt(road!, end) },
          { road: other.id, s: there.end ? sAt(other, there.end) : there.s },
        ])
    }
    const junction = junctionOf(block)
    for (const connection of junction?.connections ?? []) {
      const { from, to } = connectionPlaces(roads, connection, junction!.id)
      if (from && to)
        joints.push(
          [to, from].map(({ road: own, end, s }) => ({ road: own.id, s: end ? sAt(own, end) : s })) as [
            RoadStation,
            RoadStation,
          ],
        )
    }
  }
  return joints
}

function knotsOf(edit: Edit, spacing: number): Knots {
  const joints = jointsOf(edit)
  const pinned = new Map<string, number[]>()
  for (const { road, s } of joints.flat()) pushTo(pinned, road, s)
  let total = 0
  const courses = blocksNamed(edit.doc, 'road').flatMap((block) => {
    const road = readRoad(edit.tree(block))
    if ((total += road.length) > LONGEST) throw new Refusal(`At most ${LONGEST / 1000} km of roads can be draped.`)
    // A road with no place has no ground.
    return road.geometries.length && road.length > 0 ? courseOf(block, road, spacing, pinned.get(road.id) ?? []) : []
  })
  if (!courses.length) throw new Refusal('The map has no road to drape.')
  const byId = groupedBy(courses, ({ block }) => block.id)
  const knotAtPlace = ({ road, s }: RoadStation): Course['knots'][number] | undefined =>
    byId.get(road)?.[0]!.knots.find((knot) => Math.abs(knot.s - s) < NEAR_S)
  return new Knots(
    courses,
    joints.flatMap((joint) => {
      const [a, b] = joint.map(knotAtPlace)
      return a && b && apart(a.pose, b.pose) < FURTHEST_JOINT ? [[a, b] as [typeof a, typeof b]] : []
    }),
  )
}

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
