// Virtual and crossing junctions, whose roads run through them uncut.
import { clamp } from '../../../clamp'
import { groupedBy } from '../../../lists'
import { ENDS, type RoadEnd } from '../../../model/end'
import { entryOf, type Junction } from '../../../model/junction'
import { roadsIn } from '../../../model/lookup'
import { linkedPairs, linkedPlace, placeOn } from '../../../network/beyond'
import { Refusal } from '../../../refusal'
import { child, children, type XmlNode } from '../../../xml/node'
import { SHORTEST_ROAD, splitRoad } from '../../cut/split-road'
import { asNote } from '../../element/set-aside'
import type { Edit } from '../../edit'
import { addJunction } from '../../junction/build'
import { mergeJunctions } from '../../junction/merge-junctions'
import { sameEnd, writeEnd } from '../../references/write-links'
import { drop, numberOf, put, rework, setChildren } from '../../tree'
import { putConnection } from '../sides/connections'
import { beyond, enclose, idsOf, listPieces, PIECE_LENGTH, type Pairs } from './connecting-roads'
import { bridge, byPlace, turned, type Join } from './joins'
import { layMissingTurns } from './missing-turns'
import { branchesOf, roadsOfJunction, stretchesOf, withOverlapping, type Branch, type Stretch } from './stretches'

/** Junctions that share a stretch of road become one, with the id of this one. */
export function uncutToCommon(edit: Edit, id: string, nextId: () => string): void {
  let junctions = withOverlapping(edit, id)
  // New turns may reach into the stretch of another junction.
  while (junctions.some((junction) => layMissingTurns(edit, junction, nextId))) junctions = withOverlapping(edit, id)
  const branches = junctions.flatMap((junction) => branchesOf(edit, junction))
  const stretches = stretchesOf(edit, junctions)
  // In a common junction a connecting road has two arms, but here one may end in a yard.
  const areTurns = branches
    .map(({ road }) => edit.road(road))
    .every(({ junction, links }) => links.start && links.end && junctions.some((each) => each.id === junction))
  const extents = stretches.map((stretch) => extentOf(edit, stretch, branches))
  const isOne = areTurns && extents.every(Boolean)
  const farJoins = isOne ? [] : junctions.flatMap((junction) => joinsToArms(edit, junction))

  for (const junction of junctions) rework(edit, edit.block({ element: 'junction', id: junction.id }), dropKind)
  const others = junctions.slice(1).map((each) => each.id)
  if (others.length) mergeJunctions.run(edit, { junction: id, others })
  if (!isOne) return joinEachPlace(edit, id, branches, farJoins, nextId)
  for (const extent of extents) cutOut(edit, id, extent!, branches, nextId)
}

/** Takes from a junction's tree what only its kind has. A connection with no road has no equal, and is kept as user data. */
function dropKind(root: XmlNode): void {
  put(root, { type: undefined, mainRoad: undefined, sStart: undefined, sEnd: undefined, orientation: undefined })
  for (const node of children(root, 'connection')) {
    if (node.attrs.type === 'virtual' || entryOf(node).road === undefined) {
      root.children.push(asNote(node, 'connection'))
      drop(root, (each) => each === node)
    } else drop(put(node, { type: undefined }), ({ name }) => name === 'predecessor' || name === 'successor')
  }
  drop(root, ({ name }) => name === 'roadSection')
}

/** Where to cut a road so that each of its branches meets an arm, if two cuts can do that. */
function extentOf(edit: Edit, { road, from, to }: Stretch, branches: Branch[]): Stretch | undefined {
  const [firsts, lasts] = (['end', 'start'] as const).map((end) =>
    branches.filter(({ main, meets }) => main === road && meets === end).map(({ s }) => s),
  ) as [number[], number[]]
  if ([firsts, lasts].some((all) => all.some((s) => Math.abs(s - all[0]!) > SHORTEST_ROAD))) return undefined
  const { length } = edit.road(road)
  const shortestArm = Math.min(PIECE_LENGTH, length / 3)
  const first =
    firsts[0] ?? clamp(Math.min(from, (lasts[0] ?? to) - shortestArm), shortestArm / 2, length - shortestArm)
  const last = lasts[0] ?? Math.min(Math.max(to, first + shortestArm), length - shortestArm / 2)
  return last - first > SHORTEST_ROAD ? { road, from: first, to: last } : undefined
}

/** A branch's lanes with those before a cut, which have other ids where a section began there already. */
function pairsAt({ meets, pairs }: Branch, across: Pairs): Pairs {
  if (meets === 'start') return pairs
  return pairs.flatMap(([own, main]) =>
    across.flatMap(([after, before]): Pairs => (after === main ? [[own, before]] : [])),
  )
}

/** Makes a stretch of road a connecting road, and what is left on either side the arms that its branches meet. */
function cutOut(edit: Edit, id: string, { road, from, to }: Stretch, branches: Branch[], nextId: () => string): void {
  const after = splitRoad(edit, road, to, nextId())
  const through = splitRoad(edit, road, from, nextId())
  const across = beyond(edit, { road: through, end: 'start' }).pairs
  enclose(edit, id, through, ENDS)
  const own = branches.filter(({ main }) => main === road)
  const armOf = ({ meets }: Branch): RoadEnd => ({ road: meets === 'end' ? road : after, end: meets })
  for (const branch of own) writeEnd(edit, branch, armOf(branch), pairsAt(branch, across))
  rework(edit, edit.block({ element: 'junction', id }), (root) => {
    for (const node of children(root, 'connection')) {
      const entry = entryOf(node)
      const branch = own.find((each) => each.road === entry.road && each.end === entry.contactPoint)
      if (!branch) continue
      const stated = children(node, 'laneLink').map((link): Pairs[0] => [numberOf(link, 'to'), numberOf(link, 'from')])
      putConnection(node, {
        incomingRoad: armOf(branch).road,
        connectingRoad: branch.road,
        contactPoint: branch.end,
        laneLinks: pairsAt({ ...branch, pairs: stated }, across).map(([into, out]) => ({ from: out, to: into })),
      })
    }
  })
  listPieces(edit, id, [{ id: through, cutFrom: road }])
}

/** Where a junction's own roads meet the ends of its arms. */
function joinsToArms(edit: Edit, junction: Junction): Join[] {
  const roads = roadsIn(edit.doc)
  if (child(junction.node, 'crossPath') || child(junction.node, 'roadSection'))
    throw new Refusal(
      `Junction ${junction.id} has a crossing where turns join the road at many places, so no one common junction can hold it.`,
    )
  return roadsOfJunction(edit, junction)
    .filter((road) => road.junction === junction.id)
    .flatMap((road) =>
      ENDS.flatMap((end) => {
        const arm = linkedPlace(roads, road, end)
        if (!arm?.end) return []
        const pairs = idsOf(linkedPairs(roads, arm, placeOn(road, end)!, junction))
        return { from: { road: arm.road.id, end: arm.end }, to: { road: road.id, end }, pairs }
      }),
    )
}

/**
 * A connecting road reaches from arm to arm, so turns that join the main road at many places cannot lie in one common
 * junction. They become ordinary roads, and each place where roads part or meet gets a junction of its own.
 */
function joinEachPlace(edit: Edit, id: string, branches: Branch[], joins: Join[], nextId: () => string): void {
  for (const road of roadsOfJunction(edit, edit.junction(id)))
    if (road.junction === id) edit.changeRoad(road.id, (draft, { node }) => draft.set(node, { junction: '-1' }))
  rework(edit, edit.block({ element: 'junction', id }), (root) => setChildren(root, 'connection', []))

  for (const [main, own] of groupedBy(branches, (each) => each.main)) {
    let [before, offset]: [RoadEnd, number] = [{ road: main, end: 'end' }, 0]
    let across: Pairs = []
    let after: RoadEnd | undefined
    for (const branch of own.sort((a, b) => a.s - b.s)) {
      if (!after || branch.s - offset > SHORTEST_ROAD) {
        before = { road: after?.road ?? main, end: 'end' }
        after = { road: splitRoad(edit, before.road, branch.s - offset, nextId()), end: 'start' }
        offset = branch.s
        for (const join of joins) if (sameEnd(join.from, before)) join.from = { road: after.road, end: 'end' }
        across = beyond(edit, after).pairs
        joins.push(turned({ from: after, to: before, pairs: across }))
      }
      joins.push(turned({ from: branch, to: branch.meets === 'end' ? before : after, pairs: pairsAt(branch, across) }))
    }
  }

  const { name } = edit.junction(id)
  const places = byPlace(joins)
  for (const join of places.flatMap((place) => (place.length > 1 ? [] : [place[0]!, turned(place[0]!)])))
    writeEnd(edit, join.from, join.to, join.pairs)
  places
    .filter(({ length }) => length > 1)
    .forEach((place, i) => bridge(edit, i ? addJunction(edit, nextId(), { name }) : id, place, nextId))
}
