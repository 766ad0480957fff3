// A virtual junction may link a side road straight to the main road, so that a car jumps from lane to lane. A common
// junction needs a road for each movement. So the side road is cut back, and turns are laid for just those movements.
import { apart, type Vertex } from '../../../geometry/polygon'
import { project } from '../../../geometry/project'
import { ENDS } from '../../../model/end'
import { entryOf, type Junction } from '../../../model/junction'
import { lanesOf } from '../../../model/lanes'
import { roadsIn } from '../../../model/lookup'
import type { Road } from '../../../model/road'
import { linkedPairs, linkedPlace, placeOn, type StatedPair } from '../../../network/beyond'
import { Refusal } from '../../../refusal'
import { DEFAULT_TOLERANCES } from '../../../rules/rule'
import { children } from '../../../xml/node'
import { crop } from '../../cut/crop'
import type { Edit } from '../../edit'
import { addTurns } from '../../junction/change-turns'
import { cutTo } from '../../junction/make-room'
import { armAt, cutBack, inTurn, shareKerb, type Arm, type ArmLane, type Turn } from '../../layout/arm'
import { turnCourse } from '../../layout/connector'
import { writeEnd } from '../../references/write-links'
import { drop, put, rework, reworkRoad, soundRoad } from '../../tree'
import { hasTraffic } from '../sides/lane-kinds'
import { bareCopy } from './connecting-roads'
import { roadsOfJunction } from './stretches'

/** Metres along each road, from the place of the link, that a turn takes at the least and at the most. */
const [SHORTEST_LEAD, LONGEST_LEAD] = [5, 30]

/** Sees to one such side road of the junction, and says whether there was one. */
export function layMissingTurns(edit: Edit, junction: Junction, nextId: () => string): boolean {
  const roads = roadsIn(edit.doc)
  for (const side of roadsOfJunction(edit, junction).filter((road) => road.junction === undefined)) {
    for (const end of ENDS) {
      const there = linkedPlace(roads, side, end)
      if (!there || there.end) continue
      const [main, mouth] = [soundRoad(edit, there.road.id), armAt(soundRoad(edit, side.id), end)]
      const pairs = linkedPairs(roads, placeOn(side, end)!, there, junction)
      if (turnsBetween(mouth, armsAround(main, there.s, 0), pairs).every(isSeamless)) continue
      layTurns(edit, junction.id, mouth, main, there.s, pairs, nextId)
      return true
    }
  }
  return false
}

const armsAround = (main: Road, s: number, lead: number): Arm[] => [
  armAt(main, 'end', s - lead),
  armAt(main, 'start', s + lead),
]

/** `pairs` has a lane of the side road, and one of the main road. */
function turnsBetween(side: Arm, main: Arm[], pairs: StatedPair[]): Turn[] {
  const laneOf = ({ lanes }: Arm, id: number): ArmLane | undefined =>
    lanes.find((lane) => lane.id === id && lane.drivable)
  return pairs.flatMap(({ here, there }) =>
    main.flatMap((arm) => {
      const [own, other] = [laneOf(side, here.id), laneOf(arm, there.id)]
      if (!own || !other) return []
      const [a, b] = [
        { arm: side, lane: own },
        { arm, lane: other },
      ]
      return [
        { from: a, to: b },
        { from: b, to: a },
      ].filter(({ from, to }) => from.lane.arrives && to.lane.departs)
    }),
  )
}

/** Each arm's left is that of someone who drives into the junction. */
function isSeamless({ from: { lane: from }, to: { lane: to } }: Turn): boolean {
  return Math.max(apart(from.left, to.right), apart(from.right, to.left)) <= DEFAULT_TOLERANCES.gap
}

function layTurns(
  edit: Edit,
  junction: string,
  mouth: Arm,
  main: Road,
  s: number,
  pairs: StatedPair[],
  nextId: () => string,
): void {
  const wanted = turnsBetween(mouth, armsAround(main, s, 0), pairs).length
  const room = Math.min(LONGEST_LEAD, s, main.length - s, mouth.model.length) - 1
  for (let lead = SHORTEST_LEAD; lead <= room; lead++) {
    const [along, cut] = [armsAround(main, s, lead), cutBack(mouth, lead)]
    shareKerb([...along, cut])
    const turns = turnsBetween(cut, along, pairs)
    const isOnMain = ({ x, y }: Vertex): boolean => project(main, x, y).some(({ lane }) => lane)
    const isClear = lead + 1 > room || !cut.lanes.some(({ left, right }) => isOnMain(left) || isOnMain(right))
    if (!isClear || turns.length < wanted || !turns.every(turnCourse)) continue

    rework(edit, edit.block({ element: 'junction', id: junction }), (root) =>
      drop(root, (node) => entryOf(node).road === cut.road && entryOf(node).contactPoint === cut.end),
    )
    writeEnd(edit, cut, { junction })
    keepPaving(edit, junction, cut, nextId())
    cutTo(edit, [cut])
    const arm = armAt(edit.road(cut.road), cut.end)
    const known = new Set(edit.junction(junction).connections.map(({ road }) => road))
    const layout = { junction: edit.junction(junction), arms: inTurn(shareKerb([...along, arm])), inner: [], turns: [] }
    addTurns(edit, layout, turnsBetween(arm, along, pairs))
    // No connecting road was replaced, so what stands on the others needs no new place.
    edit.pending.junctions.delete(junction)
    const turn = edit.junction(junction).connections.find(({ road }) => !known.has(road))!.road
    rework(edit, edit.block({ element: 'junction', id: junction }), (root) => {
      for (const node of children(root, 'priority'))
        for (const name of ['high', 'low']) if (node.attrs[name] === cut.road) put(node, { [name]: turn })
    })
    return
  }
  throw new Refusal(
    `Junction ${junction} links road ${mouth.road} to road ${main.id} with no turn between their lanes, and there is no room for one.`,
  )
}

/** What is cut off the side road stays in the junction as asphalt that no traffic uses. */
function keepPaving(edit: Edit, junction: string, { road, end, s, model }: Arm, id: string): void {
  bareCopy(edit, road, id)
  for (const each of ENDS) writeEnd(edit, { road: id, end: each }, undefined)
  reworkRoad(edit, id, (copy) => {
    for (const lane of copy.sections.flatMap(lanesOf).filter(hasTraffic)) put(lane.node, { type: 'restricted' })
    put(copy.node, { junction })
    crop(copy, end === 'start' ? 0 : s, end === 'start' ? s : model.length, edit.revision)
  })
}
