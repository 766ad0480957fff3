import { LINK_AT } from '../../model/end'
import { ASAM } from './asam'
import { resolveLink, partnerOf } from '../../network/resolve/road-link'
import { roadLinkReport } from './road-link-report'
import type { NetworkRule } from './rule'

const ATTRIBUTES = 'road.linkage.road_link_attribute_usage'

export const roadLinkContactPoint: NetworkRule = {
  name: 'road-link-contact-point',
  title: 'Wrong contact point',
  help: 'A link names the right road, but its far end or no end. Traffic jumps there, or stops.',
  severity: 'error',
  asam: [ASAM.contactPoint, ASAM.bothSides, ATTRIBUTES],
  roadEnd(roadEnd, scene) {
    if (resolveLink(roadEnd, scene).fault !== 'contact-point') return undefined
    const { contactPoint, elementId } = roadEnd.link!
    const meant = partnerOf(roadEnd, scene)!
    const message = contactPoint
      ? `Road ${roadEnd.road.id} names the ${contactPoint} of road ${elementId} as its ${LINK_AT[roadEnd.end]}, but it meets that road's ${meant.end}.`
      : `Road ${roadEnd.road.id} does not say which end of road ${elementId} is its ${LINK_AT[roadEnd.end]}. It will be the ${meant.end}.`
    const asam = contactPoint ? [ASAM.contactPoint, ASAM.bothSides] : [ATTRIBUTES]
    return { ...roadLinkReport(roadEnd, scene, message, 'contactPoint'), asam }
  },
}
