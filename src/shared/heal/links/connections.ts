// A junction's connections should say what its connecting roads do. One that says something else is put right where it
// can only mean a way in that is not listed yet. Otherwise it lists no way at all, and goes.
import type { ActionCall, Finding } from '../../finding'
import { groupedBy } from '../../lists'
import type { LinkedConnection } from '../../network/network'
import { resolveConnection, type Reading } from '../../network/resolve/connection'
import { partnerOf } from '../../network/resolve/road-link'
import { connectionTarget } from '../../rules/network/connection-report'
import { endRef } from '../../rules/network/road-link-report'
import type { Scene } from '../../rules/network/rule'
import { connectionPlace, endName, several } from '../../rules/network/words'
import type { Case, Proposal, Remedy } from '../remedy'
import { canEnter } from './ends'

interface Faulty {
  connection: LinkedConnection
  errors: Finding[]
}

export const staleConnections: Remedy = {
  name: 'connection',
  stage: 'links',
  rules: ['connection-dangling', 'connection-mismatch', 'connection-incomplete', 'connection-road-kind'],
  propose: (at) => [...mendings(at)],
}

export const missingConnections: Remedy = {
  name: 'add-connection',
  stage: 'links',
  rules: ['connection-missing'],
  propose: (at) => [...additions(at)],
}

function* mendings({ scene, site, errors }: Case): Generator<Proposal> {
  const junction = site.element === 'junction' ? scene.junction(site.id) : undefined
  const all = junction ? scene.entry(junction.key)!.connections : []
  const byPath = groupedBy(errors, ({ place }) => place.path)
  const idle: Faulty[] = []
  for (const connection of all) {
    const mends = byPath.get(connectionPlace(connection).path)
    if (!mends) continue
    const cause = `junction ${connection.junction.id} connection ${connection.id}`
    const kind = mends.find(({ rule }) => rule === 'connection-road-kind')
    const readings = resolveConnection(connection, scene).readings.filter((each) => isWayIn(each, connection, scene))
    if (kind) yield { ...kind.fixes[0]!, cause, reason: kind.message, mends }
    else if (!readings.length) idle.push({ connection, errors: mends })
    readings.sort((a, b) => support(b, connection) - support(a, connection))
    for (const reading of readings) yield { cause, mends, ...redirection(connection, reading) }
  }
  if (!idle.length) return
  const { id } = junction!
  if (idle.length === all.length && !scene.members(id).length && !all.some(({ road }) => scene.road(road))) {
    yield {
      cause: `junction ${id}`,
      title: `Remove junction ${id}`,
      reason: 'None of its connecting roads is in the map, so nothing leads through it, and its arms are dead ends.',
      mends: errors,
      actions: [{ action: 'delete-junction', junction: id }],
    }
  }
  yield removal(idle, scene)
  if (idle.length > 1) for (const each of idle) yield removal([each], scene)
}

function* additions({ scene, errors }: Case): Generator<Proposal> {
  for (const error of errors) {
    const { ends } = scene.entry(error.place.key)!.road!
    for (const roadEnd of [ends.start, ends.end]) {
      const arm = partnerOf(roadEnd, scene)
      if (!arm || arm.road.id !== error.roads.at(-1) || !canEnter(roadEnd)) continue
      const proposal = {
        cause: `road ${roadEnd.road.id} ${roadEnd.end}`,
        title: `Add the connection from road ${arm.road.id} into road ${roadEnd.road.id}`,
        reason: `Traffic from ${endName(arm)} can enter ${endName(roadEnd)}, which is linked to it.`,
        mends: [error],
      }
      for (const { actions } of error.fixes) yield { ...proposal, actions }
      yield { ...proposal, actions: [{ action: 'link-roads', from: endRef(roadEnd), to: endRef(arm) }] }
    }
  }
}

/** Whether traffic can go this way, and no other connection says so yet. */
function isWayIn({ from, to }: Reading, connection: LinkedConnection, scene: Scene): boolean {
  const lists = (other: LinkedConnection): boolean => {
    const { stated } = resolveConnection(other, scene)
    return other !== connection && stated?.to === to && stated.from === from
  }
  return canEnter(to) && !scene.connectionsInto(to.road.id).some(lists)
}

/** How many of the connection's lane links the lanes of the entered road bear out. */
function support({ to }: Reading, { laneLinks }: LinkedConnection): number {
  return laneLinks.filter((link) => to.lanes.some(({ lane, links }) => lane === link.to && links.includes(link.from)))
    .length
}

function redirection(connection: LinkedConnection, { from, to }: Reading): Omit<Proposal, 'cause' | 'mends'> {
  const values = { incomingRoad: from.road.id, [connection.attribute]: to.road.id, contactPoint: to.end }
  const paired: ActionCall = {
    action: 'set-connection',
    junction: connection.junction.id,
    index: connection.index,
    incomingRoad: from.road.id,
    connectingRoad: to.road.id,
    contactPoint: to.end,
  }
  const fits = connection.laneLinks.every(
    (link) =>
      from.lanes.some(({ lane, arrives }) => lane === link.from && arrives) &&
      to.lanes.some(({ lane, departs }) => lane === link.to && departs),
  )
  return {
    title: `Lead connection ${connection.id} from road ${from.road.id} into ${endName(to)}`,
    reason: 'That is where the two roads meet and traffic enters, and no other connection lists it.',
    actions: [fits ? { action: 'set-attributes', ...connectionTarget(connection), values } : paired],
  }
}

function removal(idle: Faulty[], scene: Scene): Proposal {
  const connections = idle.map(({ connection }) => connection)
  const { junction } = connections[0]!
  const named = several(
    'connection',
    connections.map(({ id }) => id),
  )
  const gone = connections.filter(({ road, incomingRoad }) => !scene.road(road) || !scene.road(incomingRoad)).length
  const causes = [
    ...(gone ? ['names a road that the map does not have'] : []),
    ...(gone < idle.length ? ['leads in where no traffic enters or repeats a way in that is listed'] : []),
  ]
  return {
    cause: `junction ${junction.id} ${named}`,
    title: `Remove ${named} of junction ${junction.id}`,
    reason: `${idle.length > 1 ? 'Each' : 'It'} ${causes.join(', or ')}, so no turn is lost.`,
    mends: idle.flatMap(({ errors }) => errors),
    actions: [
      {
        action: 'remove-elements',
        in: { element: 'junction', id: junction.id },
        paths: connections.map((each) => connectionPlace(each).path),
      },
    ],
  }
}
