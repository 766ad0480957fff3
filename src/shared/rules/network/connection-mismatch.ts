import { danglingIn } from './connection-dangling'
import { connectionReport, readingFixes, removeConnection } from './connection-report'
import { partnerOf } from './joint'
import { passageOf } from './passage'
import type { NetworkRule } from './rule'
import { capitalised, connectionName, tipName } from './words'

const LINKAGE = { start: 'junctions.connection.start_along_linkage', end: 'junctions.connection.end_opposite_linkage' }

export const connectionMismatch: NetworkRule = {
  name: 'connection-mismatch',
  title: 'Connection disagrees with its road',
  help: "A connection's incoming road does not lie at the contact point of its connecting road, so vehicles enter at the wrong end or from the wrong arm.",
  severity: 'error',
  asam: [LINKAGE.start, LINKAGE.end],
  connection(listing, scene) {
    const { readings } = passageOf(listing, scene)
    const { incomingRoad, contactPoint, road } = listing.connection
    const [best] = readings
    if (!best || road === undefined || danglingIn(listing, scene)) return undefined
    const near = contactPoint && best.to.road.tips[contactPoint]
    const there = near && partnerOf(near, scene)
    const says = `${capitalised(connectionName(listing))} leads from ${incomingRoad === undefined ? 'no road' : `road ${incomingRoad}`} into ${near ? tipName(near) : `road ${road} with no contact point`}`
    const wrongEnd = best.from.road.id === incomingRoad
    const truth = wrongEnd
      ? `that traffic enters at its ${best.to.end}`
      : `its ${best.to.end} meets road ${best.from.road.id}`
    return {
      ...connectionReport(listing, scene, `${says}, but ${truth}.`, wrongEnd ? 'contactPoint' : 'incomingRoad'),
      asam: there && there.road.id !== incomingRoad ? [LINKAGE[contactPoint]] : [],
      fixes: [...readingFixes(listing, scene), removeConnection(listing)],
    }
  },
}
