import { jointAt, precedes } from './joint'
import { jointReport } from './joint-report'
import { carriesTraffic, distanceBetween } from './measure'
import type { NetworkRule } from './rule'
import { capitalised, metres, tipName } from './words'

export const endsNotLinked: NetworkRule = {
  name: 'ends-not-linked',
  title: 'Ends touch but are not linked',
  help: 'Two road ends face each other within 0.5 m and 5°, and neither names the other. It looks like one road, and traffic stops there.',
  severity: 'warning',
  asam: [],
  tip(tip, scene) {
    const { fault, candidates } = jointAt(tip, scene)
    if (fault !== 'missing' || candidates.some(({ stated }) => stated)) return undefined
    const other = candidates[0]!.witness
    const theirs = jointAt(other, scene)
    const [back] = theirs.candidates
    if (back?.target === tip && (theirs.fault !== 'missing' || precedes(other, tip, scene))) return undefined
    const distance = distanceBetween(tip, other)
    const how = distance < scene.tolerances.gap ? 'touches' : `lies ${metres(distance)} from`
    const message = `${capitalised(tipName(tip))} ${how} ${tipName(other)}, but they are not linked.`
    return { ...jointReport(tip, scene, message), severity: tip.mouths.some(carriesTraffic) ? 'warning' : 'info' }
  },
}
