// Virtual junctions are few, and their roads join the main road part of the way along, which no summary describes. So
// this reads the roads themselves.
import type { ActionCall } from '../../finding'
import { inForce } from '../../geometry/cubic'
import { centreOf, edgesOfLane } from '../../geometry/lane-edges'
import { DEGREE, wrapAngle } from '../../geometry/pose'
import { referencePose } from '../../geometry/reference-line'
import { Station } from '../../geometry/station'
import { planDistance } from '../../geometry/vector'
import { ENDS, LINK_AT } from '../../model/end'
import { drivesTowards, isDrivable, laneById, type Lane } from '../../model/lanes'
import { junctionOf, roadOf } from '../../model/lookup'
import type { Road } from '../../model/road'
import type { LaneEndSummary } from '../../network/end-summary'
import { carriesTraffic, laneEndCentre } from '../../network/lane-end'
import type { LinkedConnection, LinkedRoadEnd } from '../../network/network'
import { child, toNumber, type XmlNode } from '../../xml/node'
import { rounded } from '../words'
import { connectionReport, connectionTarget } from './connection-report'
import type { NetworkRule, Report, Scene } from './rule'
import { capitalised, connectionName, endName, linkPlace, metres, pointsOf } from './words'

export const virtualJunctionMismatch: NetworkRule = {
  name: 'virtual-junction-mismatch',
  title: 'Virtual junction disagrees with its main road',
  help: "A virtual junction's connecting roads must join its main road where their links say, between its sStart and sEnd, and its connections must lead from lanes that are there. It is a warning where only the junction's extent or orientation is wrong, or where no traffic gets into or out of a connecting road.",
  severity: 'error',
  asam: [],
  road(road, scene) {
    const junction = scene.junction(road.junction)
    if (junction?.type !== 'virtual' || scene.connectionsInto(road.id).length) return undefined
    if (!road.ends.start.lanes.some(carriesTraffic)) return undefined
    return {
      message: `Junction ${junction.id} has no connection into its connecting road ${road.id}.`,
      severity: 'warning',
      place: { key: road.key, path: '', attribute: 'junction' },
      related: { key: junction.key, path: '', attribute: 'id' },
      points: pointsOf(road.ends.start),
      roads: [road.id],
      junction: junction.id,
    }
  },
  connection(connection, scene) {
    const { junction, key } = connection
    const road = junction.type === 'virtual' && !connection.virtual && scene.road(connection.road)
    if (!road) return undefined
    const { node, connections } = junctionOf(scene.entry(key)!.block)!
    const ends = ENDS.map((end) => road.ends[end])
    const { mainRoad } = node.attrs
    if (mainRoad !== undefined && scene.road(mainRoad) && !ends.some((roadEnd) => namedBy(roadEnd) === mainRoad)) {
      const message = `${capitalised(connectionName(connection))} leads into road ${road.id}, which is not linked to the main road ${mainRoad}.`
      return { ...connectionReport(connection, scene, message, 'connectingRoad'), related: { key, path: '' } }
    }
    for (const roadEnd of ends) {
      const s = roadEnd.link?.elementS
      const linked = s === undefined ? undefined : scene.road(namedBy(roadEnd))
      const main = linked?.sound && roadOf(scene.entry(linked.key)!.block)
      if (!main) continue
      const branch = {
        connection,
        roadEnd,
        main,
        s: s!,
        junctionNode: node,
        connectionNode: connections[connection.index]!.node,
      }
      const report =
        offTheRoad(branch, scene) ??
        (roadEnd.end === connection.contactPoint ? wrongEntry(branch, scene) : undefined) ??
        misplaced(branch, scene) ??
        outsideExtent(branch, scene)
      if (report) return report
    }
    return undefined
  },
}

/** The end of a connecting road that joins another road at s. */
interface Branch {
  connection: LinkedConnection
  roadEnd: LinkedRoadEnd
  main: Road
  s: number
  junctionNode: XmlNode
  connectionNode: XmlNode
}

const namedBy = ({ link }: LinkedRoadEnd): string | undefined =>
  link?.elementType === 'road' ? link.elementId : undefined

function linkReport({ connection, roadEnd, main, s }: Branch, but: string, miss?: number): Report {
  return {
    message: `${capitalised(endName(roadEnd))} joins road ${main.id} at s = ${rounded(s)}, but ${but}.`,
    place: linkPlace(roadEnd, 'elementS'),
    related: { key: connection.key, path: '' },
    points: pointsOf(roadEnd),
    measure: miss === undefined ? undefined : { quantity: 'distance', value: miss },
    roads: [roadEnd.road.id, main.id],
    junction: connection.junction.id,
  }
}

function offTheRoad(branch: Branch, { tolerances }: Scene): Report | undefined {
  const { main, s } = branch
  return s > main.length + tolerances.length
    ? linkReport(branch, `that road is ${metres(main.length)} long`, s - main.length)
    : undefined
}

function wrongEntry(
  { connection, roadEnd, main, s, junctionNode, connectionNode }: Branch,
  scene: Scene,
): Report | undefined {
  const { incomingRoad = '-1', laneLinks } = connection
  const report = (says: string, attribute?: string): Report => ({
    ...connectionReport(connection, scene, `${capitalised(connectionName(connection))} ${says}.`, attribute),
    related: linkPlace(roadEnd),
  })
  const joins = `${endName(roadEnd)} joins road ${main.id} at s = ${rounded(s)}`
  if (incomingRoad !== main.id && scene.has('road', incomingRoad)) {
    const actions: ActionCall[] = [
      { action: 'set-attributes', ...connectionTarget(connection), values: { incomingRoad: main.id } },
    ]
    return {
      ...report(`leads from road ${incomingRoad}, but ${joins}`, 'incomingRoad'),
      fixes: [{ title: `Lead from road ${main.id}`, safe: false, actions }],
    }
  }
  const { elementId = main.id, elementS } = child(connectionNode, LINK_AT.start)?.attrs ?? {}
  if (elementId !== main.id || Math.abs(toNumber(elementS) - s) > scene.tolerances.length)
    return report(`has road ${elementId} at s = ${rounded(toNumber(elementS))} as its predecessor, but ${joins}`)

  const { orientation, mainRoad } = junctionNode.attrs
  const sections = sectionsAt(main, s, scene)
  for (const { from, to } of laneLinks) {
    const lanes = sections.flatMap((section) => laneById(section, from) ?? [])
    if (!lanes.length) return report(`leads from lane ${from}, which road ${main.id} lacks at s = ${rounded(s)}`)
    if (!roadEnd.lanes.some(({ lane }) => lane === to))
      return report(`leads into lane ${to}, which ${endName(roadEnd)} lacks`)
    const served = orientation === '+' ? 'end' : orientation === '-' ? 'start' : undefined
    if (
      served &&
      main.id === mainRoad &&
      lanes.every((lane) => isDrivable(lane.type) && !drivesTowards(lane, main.rule, served))
    ) {
      const says = `leads from lane ${from} of road ${main.id}, which drives against the junction's orientation "${orientation}"`
      return { ...report(says), severity: 'warning' }
    }
  }
  return undefined
}

/** Two, where a section starts at s. */
function sectionsAt({ sections }: Road, s: number, { tolerances }: Scene): Road['sections'] {
  return [...new Set([-1, 1].flatMap((side) => inForce(sections, s + side * tolerances.length) ?? []))]
}

/** Exporters let such roads branch off at an angle, so only a miss of more than a lane's width counts. */
function misplaced(branch: Branch, scene: Scene): Report | undefined {
  const { connection, roadEnd, main, s } = branch
  const { contactPoint, laneLinks } = connection
  for (const laneEnd of roadEnd.road.sound ? roadEnd.lanes.filter(carriesTraffic) : []) {
    const listed = roadEnd.end === contactPoint ? laneLinks.filter(({ to }) => to === laneEnd.lane) : []
    const ids = listed.length ? listed.map(({ from }) => from) : laneEnd.links
    const sections = sectionsAt(main, s, scene)
    const misses = sections.flatMap((section) =>
      ids.flatMap((id) => {
        const edges = edgesOfLane(main, section, id, s)
        return edges
          ? planDistance(new Station(main, s, s, section).point(centreOf(edges)), laneEndCentre(laneEnd))
          : []
      }),
    )
    if (ids.length && !misses.length) return linkReport(branch, `that road has no lane ${ids[0]} there`)
    const miss = Math.min(...misses)
    if (ids.length && miss > laneEnd.width + scene.tolerances.touchDistance)
      return linkReport(branch, `its lane ${laneEnd.lane} lies ${metres(miss)} from lane ${ids[0]} there`, miss)
    // Where a road is entered, lanes that the connection does not list need no link.
    if (!ids.length && (roadEnd.end === contactPoint || !laneEnd.arrives)) continue
    const named = sections.flatMap((section) => ids.flatMap((id) => laneById(section, id) ?? []))
    if (!named.some((lane) => isDrivable(lane.type) && !runsAgainst(branch, laneEnd, lane))) {
      const but = `its lane ${laneEnd.lane} is linked to no lane there whose traffic runs its way`
      return { ...linkReport(branch, but), severity: 'warning' }
    }
  }
  return undefined
}

/** Radians. A road may branch off at a right angle, but traffic does not turn back more sharply than this. */
const SHARPEST_TURN = 135 * DEGREE

function runsAgainst({ roadEnd, main, s }: Branch, own: LaneEndSummary, lane: Lane): boolean {
  if (lane.direction === 'both' || own.arrives === own.departs) return false
  const bothAlong = drivesTowards(lane, main.rule, 'end') === (own.arrives === (roadEnd.end === 'end'))
  return Math.abs(wrapAngle(own.hdg - referencePose(main, s).hdg + (bothAlong ? 0 : Math.PI))) > SHARPEST_TURN
}

function outsideExtent(branch: Branch, { tolerances }: Scene): Report | undefined {
  const { junctionNode, connection, main, s } = branch
  const [from, to] = [toNumber(junctionNode.attrs.sStart), toNumber(junctionNode.attrs.sEnd)]
  if (main.id !== junctionNode.attrs.mainRoad || !(s < from - tolerances.length || s > to + tolerances.length))
    return undefined
  const but = `junction ${connection.junction.id} runs from s = ${rounded(from)} to ${rounded(to)}`
  return { ...linkReport(branch, but, s < from ? from - s : s - to), severity: 'warning' }
}
