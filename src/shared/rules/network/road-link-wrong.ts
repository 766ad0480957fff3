import { LINK_AT } from '../../model/end'
import { ASAM } from './asam'
import { resolveLink } from '../../network/resolve/road-link'
import { roadLinkReport, targetName } from './road-link-report'
import type { NetworkRule } from './rule'

export const roadLinkWrong: NetworkRule = {
  name: 'road-link-wrong',
  title: 'Link to the wrong road or junction',
  help: 'A link names one thing while the road ends at another, or it names a connecting road, or a road of a direct junction, where it must name the junction.',
  severity: 'error',
  asam: [ASAM.bothSides],
  roadEnd(roadEnd, scene) {
    const { fault, candidates } = resolveLink(roadEnd, scene)
    if (fault !== 'wrong') return undefined
    const { elementType, elementId } = roadEnd.link!
    const { target } = candidates[0]!
    const message = `Road ${roadEnd.road.id} names ${elementType} ${elementId} as its ${LINK_AT[roadEnd.end]}, but it ends at ${targetName(target)}.`
    const isDirect =
      elementType === 'junction' && typeof target === 'string' && scene.junction(target)?.type === 'direct'
    return { ...roadLinkReport(roadEnd, scene, message), variant: isDirect ? 'direct' : undefined }
  },
}
