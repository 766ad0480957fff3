import type { Fix } from '../../finding'
import { LINK_AT } from '../../model/end'
import type { Tip } from '../../network/network'
import { ASAM } from './asam'
import { homeOf } from './home'
import { jointAt, partnerOf, rivalsFor } from './joint'
import { endRef, jointReport, removeLink, targetName } from './joint-report'
import { carriesTraffic } from './measure'
import type { NetworkRule, Report, Scene } from './rule'
import { capitalised, linkPlace, pointsOf, roadsOf, tipName } from './words'

export const roadLinkOneWay: NetworkRule = {
  name: 'road-link-one-way',
  title: 'One-way road link',
  help: 'One side states a link and the other does not, or names something else. Traffic from the silent side stops there.',
  severity: 'error',
  asam: [ASAM.bothSides],
  tip(tip, scene) {
    const { fault, candidates } = jointAt(tip, scene)
    if (!fault) return contradicted(tip, scene)
    const stated = fault === 'missing' && candidates.find((each) => each.stated)
    // Where several roads claim this end, the cause is that a junction is needed.
    if (!stated || rivalsFor(tip, scene).length > 1) return undefined
    const message = `Road ${tip.road.id} has no ${LINK_AT[tip.end]}, although ${targetName(stated.target)} is linked to its ${tip.end}.`
    return jointReport(tip, scene, message)
  },
}

function contradicted(tip: Tip, scene: Scene): Report | undefined {
  const partner = partnerOf(tip, scene)
  if (!partner) return undefined
  const { target, fault } = jointAt(partner, scene)
  const home = homeOf(tip.road, scene)
  if (fault || !target || target === tip || target === home) return undefined
  if (home === undefined ? rivalsFor(partner, scene).length > 1 : scene.junction(home)?.type !== 'default')
    return undefined
  // Two junctions that touch have no arm between them: each connecting road names one of the other's.
  if (home !== undefined && homeOf(partner.road, scene) !== undefined) return undefined
  const relink: Fix = {
    title: `Link ${tipName(partner)} back instead`,
    safe: false,
    actions: [{ action: 'link-roads', from: endRef(tip), to: endRef(partner) }],
  }
  return {
    message: `${capitalised(tipName(tip))} is linked to ${tipName(partner)}, which names ${targetName(target)} instead${home === undefined ? '' : ` of junction ${home}`}.`,
    severity:
      partner.mouths.some((lane) => lane.arrives && carriesTraffic(lane)) &&
      tip.mouths.some((lane) => lane.departs && carriesTraffic(lane))
        ? 'error'
        : 'warning',
    place: linkPlace(tip),
    related: linkPlace(partner),
    points: pointsOf(tip, partner),
    roads: roadsOf(tip, partner),
    junction: home,
    fixes: [relink, removeLink(tip)],
  }
}
