// The lane links between two roads are settled together, on both sides and in the connections, by where the lanes lie.
// One at a time would not do where all sides agree on the wrong lanes, as in SUMO's left-hand maps, which number the
// lanes of a connecting road in mirror order.
import type { ActionCall, Finding, Place } from '../../finding'
import { groupedBy } from '../../lists'
import { ENDS } from '../../model/end'
import type { LinkedRoadEnd } from '../../network/network'
import {
  boundaryAcross,
  boundaryAt,
  laneLinkPlace,
  unlinkedPairs,
  type BoundaryLink,
  type RoadBoundary,
} from '../../network/resolve/boundary'
import { lanePlace, stateLane } from '../../rules/network/lane-link-report'
import { endRef } from '../../rules/network/road-link-report'
import type { Scene } from '../../rules/network/rule'
import { roadsOf, several } from '../../rules/network/words'
import { counted } from '../../rules/words'
import type { Proposal, Remedy } from '../remedy'
import { fitInLine } from './in-line'
import { facedBy, restated } from './meant-lanes'
import { isSliver, meantPairs, type Pair } from './meant-pairs'

interface Relinking {
  boundary: RoadBoundary
  mends: Finding[]
  actions: ActionCall[]
  /** The `<laneLink>` elements to remove. They go last, since that changes the paths of the others. */
  removed: Place[]
  /** How many links name the wrong lane, and how many a lane that is not there and has none in its place. */
  astray: number
  lost: number
}

export const laneLinks: Remedy = {
  name: 'lane-links',
  stage: 'links',
  rules: [
    'lane-link-wrong',
    'lane-link-dangling',
    'lane-link-one-way',
    'lane-link-missing',
    'lane-link-opposed',
    'lane-no-exit',
    'lane-gap',
  ],
  *propose({ scene, site, errors }) {
    const relinkings = [...groupedBy(errors, (error) => boundaryOf(error, scene))]
      .flatMap(([boundary, mends]) => (boundary?.settled ? relink(boundary, mends, scene) : []))
      .filter(({ actions, removed }) => actions.length + removed.length)
    if (site.element === 'junction' && relinkings.length > 1)
      yield proposalOf(`junction ${site.id}`, `Link the lanes in junction ${site.id} as they lie`, relinkings, scene)
    for (const each of relinkings) {
      const { a, b } = each.boundary
      const title = `Link the lanes of ${several('road', roadsOf(a, b))} as they lie`
      yield proposalOf(`road ${a.road.id} ${a.end} road ${b.road.id}`, title, [each], scene)
    }
  },
}

function boundaryOf({ roads, place, related, rule }: Finding, scene: Scene): RoadBoundary | undefined {
  const isAt = (one: Place, other: Place | undefined): boolean => one.key === other?.key && one.path === other.path
  const holds = (roadEnd: LinkedRoadEnd, at: Place | undefined): boolean =>
    roadEnd.lanes.some((lane) => isAt(lanePlace(roadEnd, lane), at))
  const isAbout = ({ a, b, links, kind }: RoadBoundary): boolean => {
    if (rule === 'lane-no-exit') return kind === 'road' && [a, b].some(({ key }) => key === related?.key)
    if (rule === 'lane-link-missing') return holds(a, place) && holds(b, related)
    return links.some((link) => isAt(laneLinkPlace(link), rule === 'lane-link-one-way' ? related : place))
  }
  const around = [...roads, ...(rule === 'lane-no-exit' ? [scene.entry(related!.key)?.road?.id] : [])]
  return around
    .flatMap((id) => scene.road(id) ?? [])
    .flatMap(({ id, ends }) => [
      ...ENDS.map((end) => boundaryAt(ends[end], scene)),
      ...scene.connectionsInto(id).map((connection) => boundaryAcross(connection, scene)),
    ])
    .find((boundary) => boundary && isAbout(boundary))
}

function relink(boundary: RoadBoundary, mends: Finding[], scene: Scene): Relinking {
  const { a, b, kind, links } = boundary
  const fit = fitInLine(boundary)
  const meant = meantPairs(boundary)
  const pairs = [...meant.values(), ...unlinkedPairs(boundary, scene)]
  for (const lane of kind === 'road' ? a.lanes : []) {
    const faced = facedBy(lane, b, fit)
    if (faced && !pairs.some(([p, q]) => p === lane || q === faced)) pairs.push([lane, faced])
  }
  const slivers = links.filter((link) => isSliver(link, boundary))
  const stating = (side: LinkedRoadEnd, own: readonly Pair[]): ActionCall[] =>
    restated(side, own, fit).map(({ lane, ...change }) => stateLane(side, lane, change))
  const actions = [
    ...(kind === 'direct' ? [] : stating(a, pairs)),
    ...(kind === 'road'
      ? stating(
          b,
          pairs.map(([p, q]) => [q, p]),
        )
      : []),
    // The lanes are brought together while the sliver is unlinked, since a lane that splits counts as meeting already.
    ...slivers.flatMap(({ side, other, from, target }): ActionCall[] => [
      { action: 'close-gap', ...endRef(side), to: endRef(other) },
      stateLane(side, from!, { add: target }),
    ]),
  ]

  const removed: Place[] = []
  const listed = new Set<string>()
  for (const link of links) {
    const { connection } = link
    if (!connection) continue
    const [place, pair] = [laneLinkPlace(link), meant.get(link)]
    const values = pair && { from: pair[1].lane, to: pair[0].lane }
    const label = JSON.stringify([connection.index, values])
    if (!values || listed.has(label)) removed.push(place)
    else if (isAstray(link, pair))
      actions.push({ action: 'set-attributes', in: junctionRef(place, scene), path: place.path, values })
    listed.add(label)
  }
  const lost = links.filter((link) => !link.to && !meant.has(link)).length
  const astray =
    links.filter((link) => !meant.has(link) || isAstray(link, meant.get(link)!)).length - lost - slivers.length
  return { boundary, mends, actions, removed, astray, lost }
}

function isAstray({ from, to }: BoundaryLink, pair: Pair): boolean {
  return !pair.includes(from!) || !pair.includes(to!)
}

function junctionRef({ key }: Place, scene: Scene): { element: string; id?: string } {
  return { element: 'junction', id: scene.entry(key)!.block.id }
}

function proposalOf(cause: string, title: string, relinkings: Relinking[], scene: Scene): Proposal {
  const total = (kind: 'astray' | 'lost'): number => relinkings.reduce((sum, each) => sum + each[kind], 0)
  const [astray, lost] = [total('astray'), total('lost')]
  const evidence = [
    ...(astray ? [`In ${counted(astray, 'link')}, a lane names another than the one that it runs into.`] : []),
    ...(lost
      ? [`In ${counted(lost, 'link')}, the lane that is named does not exist, and none lies in its place.`]
      : []),
    ...(astray + lost ? [] : ['Lanes run into each other there, and not both of them say so.']),
  ]
  const removals = [
    ...groupedBy(
      relinkings.flatMap(({ removed }) => removed),
      ({ key }) => key,
    ).values(),
  ]
  return {
    cause,
    title,
    reason: evidence.join(' '),
    mends: relinkings.flatMap(({ mends }) => mends),
    actions: [
      ...relinkings.flatMap(({ actions }) => actions),
      ...removals.map((places): ActionCall => ({
        action: 'remove-elements',
        in: junctionRef(places[0]!, scene),
        paths: places.map(({ path }) => path),
      })),
    ],
  }
}
