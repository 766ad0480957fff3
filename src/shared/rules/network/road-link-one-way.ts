import type { Fix } from '../../finding'
import { LINK_AT } from '../../model/end'
import { carriesTraffic } from '../../network/lane-end'
import type { LinkedRoadEnd } from '../../network/network'
import { parentJunction } from '../../network/resolve/parent-junction'
import { partnerOf, resolveLink, rivalsFor } from '../../network/resolve/road-link'
import { ASAM } from './asam'
import { endRef, removeLink, roadLinkReport, targetName } from './road-link-report'
import type { NetworkRule, Report, Scene } from './rule'
import { capitalised, endName, linkPlace, pointsOf, roadsOf } from './words'

export const roadLinkOneWay: NetworkRule = {
  name: 'road-link-one-way',
  title: 'One-way road link',
  help: 'One side states a link and the other does not, or names something else. Traffic from the silent side stops there.',
  severity: 'error',
  asam: [ASAM.bothSides],
  roadEnd(roadEnd, scene) {
    const { fault, candidates } = resolveLink(roadEnd, scene)
    if (!fault) return contradicted(roadEnd, scene)
    const stated = fault === 'missing' && candidates.find((each) => each.stated)
    // Where several roads name this end, the cause is that a junction is needed.
    if (!stated || rivalsFor(roadEnd, scene).length > 1) return undefined
    const message = `Road ${roadEnd.road.id} has no ${LINK_AT[roadEnd.end]}, although ${targetName(stated.target)} is linked to its ${roadEnd.end}.`
    return roadLinkReport(roadEnd, scene, message)
  },
}

function contradicted(roadEnd: LinkedRoadEnd, scene: Scene): Report | undefined {
  const partner = partnerOf(roadEnd, scene)
  if (!partner) return undefined
  const { target, fault } = resolveLink(partner, scene)
  const parent = parentJunction(roadEnd.road, scene)
  if (fault || !target || target === roadEnd || target === parent) return undefined
  if (parent === undefined ? rivalsFor(partner, scene).length > 1 : scene.junction(parent)?.type !== 'default')
    return undefined
  // Two junctions that touch have no arm between them: each connecting road names one of the other's.
  if (parent !== undefined && parentJunction(partner.road, scene) !== undefined) return undefined
  const relink: Fix = {
    title: `Link ${endName(partner)} back instead`,
    safe: false,
    actions: [{ action: 'link-roads', from: endRef(roadEnd), to: endRef(partner) }],
  }
  return {
    message: `${capitalised(endName(roadEnd))} is linked to ${endName(partner)}, which names ${targetName(target)} instead${parent === undefined ? '' : ` of junction ${parent}`}.`,
    severity:
      partner.lanes.some((lane) => lane.arrives && carriesTraffic(lane)) &&
      roadEnd.lanes.some((lane) => lane.departs && carriesTraffic(lane))
        ? 'error'
        : 'warning',
    place: linkPlace(roadEnd),
    related: linkPlace(partner),
    points: pointsOf(roadEnd, partner),
    roads: roadsOf(roadEnd, partner),
    junction: parent,
    fixes: [relink, removeLink(roadEnd)],
  }
}
