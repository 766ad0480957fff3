import { blocksNamed } from '../../../document/document'
import { NEAR_S } from '../../../geometry/pieces'
import { apart } from '../../../geometry/polygon'
import { groupedBy, pushTo } from '../../../lists'
import { ENDS } from '../../../model/end'
import { junctionOf, roadsIn } from '../../../model/lookup'
import { readRoad, sAt } from '../../../model/road'
import { connectionPlaces, placeOn } from '../../../network/beyond'
import { meantEnd } from '../../../network/meant-end'
import { Refusal } from '../../../refusal'
import type { Edit } from '../../edit'
import { courseOf, type Course } from './courses'
import { Knots } from './knots'

/** Metres of road in all. */
const LONGEST = 5_000_000
/** Metres. Reference lines that are further apart do not meet, whatever their links say. */
const FURTHEST_JOINT = 40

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

/** The knots of all roads, at most `spacing` metres apart, and joined where the roads are. */
export function knotsOf(edit: Edit, spacing: number): Knots {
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
