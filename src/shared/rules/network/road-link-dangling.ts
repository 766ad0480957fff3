import { LINK_AT } from '../../model/end'
import type { LinkedRoadEnd } from '../../network/network'
import { asideFix } from '../targets/foretell'
import { ASAM } from './asam'
import { resolveLink } from '../../network/resolve/road-link'
import { roadLinkReport, removeLink, targetName } from './road-link-report'
import { touch } from '../../network/resolve/fit'
import type { NetworkRule, Scene } from './rule'

export const roadLinkDangling: NetworkRule = {
  name: 'road-link-dangling',
  title: 'Link to no road or junction',
  help: "A road's predecessor or successor does not exist, so traffic stops there, and some simulators refuse the map. A link to -1 with nothing at that end means none, so removing it is safe.",
  severity: 'error',
  asam: [ASAM.defined],
  roadEnd(roadEnd, scene) {
    const { fault, target } = resolveLink(roadEnd, scene)
    if (fault !== 'dangling') return undefined
    const { elementType, elementId } = roadEnd.link!
    const named = elementId ? `${elementType} ${elementId}, which does not exist,` : `no ${elementType}`
    const hint = target ? ` It meets ${targetName(target)} there.` : ''
    const report = roadLinkReport(
      roadEnd,
      scene,
      `Road ${roadEnd.road.id} names ${named} as its ${LINK_AT[roadEnd.end]}.${hint}`,
    )
    const isFree = meetsNothing(roadEnd, scene)
    // Some exporters write -1 for "none", as a road's junction attribute does.
    const removal = { ...removeLink(roadEnd), safe: isFree && elementId.trim() === '-1' }
    const workaround = isFree
      ? asideFix('link', { element: 'road', id: roadEnd.road.id }, `link/${LINK_AT[roadEnd.end]}`)
      : undefined
    return { ...report, severity: 'error', workaround, fixes: [...report.fixes!, removal] }
  },
}

function meetsNothing(roadEnd: LinkedRoadEnd, scene: Scene): boolean {
  if (!roadEnd.road.sound || resolveLink(roadEnd, scene).candidates.length) return false
  for (const other of scene.endsFacing(roadEnd, scene.tolerances.touchDistance, scene.tolerances.touchAngle))
    if (touch(roadEnd, other, scene)) return false
  return true
}
