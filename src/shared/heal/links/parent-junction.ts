// Which junction a road lies in, going by the connections that use it and by what its neighbours name.
import type { ActionCall, Finding } from '../../finding'
import { ENDS } from '../../model/end'
import { linkedJunction } from '../../model/road'
import type { LinkedRoad, LinkedRoadEnd } from '../../network/network'
import { partnerOf, resolveLink } from '../../network/resolve/road-link'
import type { Scene } from '../../rules/network/rule'
import { several } from '../../rules/network/words'
import { escapeAttribute } from '../../xml/escape'
import type { Proposal, Remedy } from '../remedy'
import { canEnter } from './ends'

export const parentJunctions: Remedy = {
  name: 'parent-junction',
  stage: 'links',
  rules: ['road-junction-wrong'],
  *propose({ scene, errors }) {
    for (const error of errors) {
      const road = scene.entry(error.place.key)!.road!
      const offers = [...(error.related ? usedBy(road, error, scene) : inNoJunction(road, scene))]
      for (const offer of offers) yield { cause: `road ${road.id}`, mends: [error], ...offer }
    }
  },
}

type Offer = Pick<Proposal, 'title' | 'reason' | 'actions'> & { cause?: string }

/** A junction that the road does not name lists it as a connecting road. */
function* usedBy({ id, ends }: LinkedRoad, { related }: Finding, scene: Scene): Generator<Offer> {
  const junction = scene.entry(related!.key)!.junction!.id
  const isArm = ENDS.some((end) => linkedJunction(ends[end].link) === junction)
  if (!isArm) yield { ...placing(id, junction), reason: `Junction ${junction} leads traffic through it.` }
  yield {
    title: `Remove the connection of junction ${junction} into road ${id}`,
    reason: `Road ${id} does not lie in that junction, so no traffic can take the connection.`,
    actions: [{ action: 'remove-element', in: { element: 'junction', id: junction }, path: related!.path }],
  }
}

/** The road names a junction that the map lacks. */
function* inNoJunction(road: LinkedRoad, scene: Scene): Generator<Offer> {
  const { id, ends } = road
  const stated = road.junction!
  const beyond = ENDS.flatMap((end) => partnerOf(ends[end], scene) ?? [])
  const named = beyond.flatMap(({ link }) => linkedJunction(link) ?? [])
  if (named.includes(stated) || (!named.length && beyond.some(({ link }) => !link))) yield addition(stated, scene)
  const lack = `The map has no junction ${stated}`
  const other = named.find((each) => each !== stated)
  if (other !== undefined) {
    // One that is missing too is added for the sake of its other roads.
    if (scene.has('junction', other))
      yield { ...placing(id, other), reason: `${lack}, and the road's arm names this one.` }
  } else if (!named.length) {
    const reason = beyond.length
      ? `${lack}, and its neighbours name none.`
      : `${lack}, nor any road that it would join.`
    yield { ...placing(id, '-1'), reason }
  }
}

function placing(id: string, junction: string): Omit<Offer, 'reason'> {
  return {
    title: junction === '-1' ? `Put road ${id} outside any junction` : `Put road ${id} in junction ${junction}`,
    actions: [{ action: 'set-attributes', in: { element: 'road', id }, path: '', values: { junction } }],
  }
}

function addition(junction: string, scene: Scene): Offer {
  const members = scene.members(junction)
  const isEntry = (roadEnd: LinkedRoadEnd): boolean =>
    !!partnerOf(roadEnd, scene) && !resolveLink(roadEnd, scene).fault && canEnter(roadEnd)
  // OpenDRIVE 1.7 allows a road one connection.
  const entries = members.flatMap(({ ends }) =>
    [ends.start, ends.end].filter(isEntry).slice(0, scene.revision === 7 ? 1 : 2),
  )
  return {
    cause: `junction ${junction}`,
    title: `Add junction ${junction}`,
    reason: `It is missing, though it is named by ${several(
      'connecting road',
      members.map(({ id }) => id),
    )}, whose links give its connections.`,
    actions: [
      { action: 'add-top-level', xml: `<junction name="" id="${escapeAttribute(junction, '"')}"/>` },
      ...entries.map(({ road, end }): ActionCall => {
        const arm = partnerOf(road.ends[end], scene)!
        const laneLinks = road.ends[end].lanes
          .filter(({ departs }) => departs)
          .flatMap(({ lane, links }) => links.map((from) => ({ from, to: lane })))
          .filter(({ from }) => arm.lanes.some(({ lane }) => lane === from))
        return { action: 'add-connection', junction, connectingRoad: road.id, contactPoint: end, laneLinks }
      }),
    ],
  }
}
