import { carriesTraffic } from '../../network/lane-end'
import { distanceBetween } from '../../network/resolve/fit'
import { precedes, resolveLink } from '../../network/resolve/road-link'
import { endsTurn } from './connecting-road-loose'
import { roadLinkReport } from './road-link-report'
import type { NetworkRule } from './rule'
import { capitalised, endName, metres } from './words'

export const endsNotLinked: NetworkRule = {
  name: 'ends-not-linked',
  title: 'Ends touch but are not linked',
  help: 'Two road ends face each other within 0.5 m and 5°, and neither names the other. It looks like one road, and traffic stops there. It is an error where that cuts off a turn inside a junction.',
  severity: 'warning',
  asam: [],
  roadEnd(roadEnd, scene) {
    const { fault, candidates } = resolveLink(roadEnd, scene)
    if (fault !== 'missing' || candidates.some(({ stated }) => stated)) return undefined
    const other = candidates[0]!.witness
    const theirs = resolveLink(other, scene)
    const [back] = theirs.candidates
    if (back?.target === roadEnd && (theirs.fault !== 'missing' || precedes(other, roadEnd, scene))) return undefined
    const distance = distanceBetween(roadEnd, other)
    const how = distance < scene.tolerances.gap ? 'touches' : `lies ${metres(distance)} from`
    const message = `${capitalised(endName(roadEnd))} ${how} ${endName(other)}, but they are not linked.`
    return {
      ...roadLinkReport(roadEnd, scene, message),
      measure: { quantity: 'distance', value: distance },
      severity: endsTurn(roadEnd, scene) ? 'error' : roadEnd.lanes.some(carriesTraffic) ? 'warning' : 'info',
    }
  },
}
