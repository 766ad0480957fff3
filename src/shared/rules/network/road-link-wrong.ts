import { LINK_AT } from '../../model/end'
import { ASAM } from './asam'
import { jointAt } from './joint'
import { jointReport, targetName } from './joint-report'
import type { NetworkRule } from './rule'

export const roadLinkWrong: NetworkRule = {
  name: 'road-link-wrong',
  title: 'Link to the wrong road or junction',
  help: 'A link names one thing while the road ends at another, or it names a connecting road where it must name the junction.',
  severity: 'error',
  asam: [ASAM.bothSides],
  tip(tip, scene) {
    const { fault, candidates } = jointAt(tip, scene)
    if (fault !== 'wrong') return undefined
    const { elementType, elementId } = tip.link!
    const message = `Road ${tip.road.id} names ${elementType} ${elementId} as its ${LINK_AT[tip.end]}, but it ends at ${targetName(candidates[0]!.target)}.`
    return jointReport(tip, scene, message)
  },
}
