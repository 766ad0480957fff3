import { LINK_AT } from '../../model/end'
import type { Tip } from '../../network/network'
import { ASAM } from './asam'
import { jointAt } from './joint'
import { jointReport, removeLink, targetName } from './joint-report'
import { touch } from './measure'
import type { NetworkRule, Scene } from './rule'

export const roadLinkDangling: NetworkRule = {
  name: 'road-link-dangling',
  title: 'Link to no road or junction',
  help: "A road's predecessor or successor does not exist, so traffic stops there, and some simulators refuse the map. A link to -1 with nothing at that end means none, so removing it is safe.",
  severity: 'error',
  asam: [ASAM.defined],
  tip(tip, scene) {
    const { fault, target } = jointAt(tip, scene)
    if (fault !== 'dangling') return undefined
    const { elementType, elementId } = tip.link!
    const named = elementId ? `${elementType} ${elementId}, which does not exist,` : `no ${elementType}`
    const hint = target ? ` It meets ${targetName(target)} there.` : ''
    const report = jointReport(tip, scene, `Road ${tip.road.id} names ${named} as its ${LINK_AT[tip.end]}.${hint}`)
    const removal = { ...removeLink(tip), safe: meansNone(tip, scene) }
    return { ...report, severity: 'error', fixes: [...report.fixes!, removal] }
  },
}

/** Some exporters write -1 for "none", as a road's junction attribute does. */
function meansNone(tip: Tip, scene: Scene): boolean {
  if (tip.link!.elementId.trim() !== '-1' || !tip.road.sound || jointAt(tip, scene).candidates.length) return false
  for (const other of scene.tipsFacing(tip, scene.tolerances.touchDistance, scene.tolerances.touchAngle))
    if (touch(tip, other, scene)) return false
  return true
}
