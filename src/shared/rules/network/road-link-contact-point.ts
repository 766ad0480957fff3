import { LINK_AT } from '../../model/end'
import { ASAM } from './asam'
import { jointAt, partnerOf } from './joint'
import { jointReport } from './joint-report'
import type { NetworkRule } from './rule'

const ATTRIBUTES = 'road.linkage.road_link_attribute_usage'

export const roadLinkContactPoint: NetworkRule = {
  name: 'road-link-contact-point',
  title: 'Wrong contact point',
  help: 'A link names the right road, but its far end or no end. Traffic jumps there, or stops.',
  severity: 'error',
  asam: [ASAM.contactPoint, ASAM.bothSides, ATTRIBUTES],
  tip(tip, scene) {
    if (jointAt(tip, scene).fault !== 'contact-point') return undefined
    const { contactPoint, elementId } = tip.link!
    const meant = partnerOf(tip, scene)!
    const message = contactPoint
      ? `Road ${tip.road.id} names the ${contactPoint} of road ${elementId} as its ${LINK_AT[tip.end]}, but it meets that road's ${meant.end}.`
      : `Road ${tip.road.id} does not say which end of road ${elementId} is its ${LINK_AT[tip.end]}. It will be the ${meant.end}.`
    const asam = contactPoint ? [ASAM.contactPoint, ASAM.bothSides] : [ATTRIBUTES]
    return { ...jointReport(tip, scene, message, 'contactPoint'), asam }
  },
}
