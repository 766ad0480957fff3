import { LINK_AT } from '../../model/end'
import { ASAM } from './asam'
import { jointAt } from './joint'
import { jointReport, removeLink, targetName } from './joint-report'
import type { NetworkRule } from './rule'

export const roadLinkDangling: NetworkRule = {
  name: 'road-link-dangling',
  title: 'Link to no road or junction',
  help: "A road's predecessor or successor does not exist, so traffic stops there, and some simulators refuse the map.",
  severity: 'error',
  asam: [ASAM.defined],
  tip(tip, scene) {
    const { fault, target } = jointAt(tip, scene)
    if (fault !== 'dangling') return undefined
    const { elementType, elementId } = tip.link!
    const named = elementId ? `${elementType} ${elementId}, which does not exist,` : `no ${elementType}`
    const hint = target ? ` It meets ${targetName(target)} there.` : ''
    const report = jointReport(tip, scene, `Road ${tip.road.id} names ${named} as its ${LINK_AT[tip.end]}.${hint}`)
    return { ...report, severity: 'error', fixes: [...report.fixes!, removeLink(tip)] }
  },
}
