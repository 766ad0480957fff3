import { rivalsFor } from './joint'
import { endRef } from './joint-report'
import { carriesTraffic } from './measure'
import type { NetworkRule } from './rule'
import { capitalised, linkPlace, pointsOf, roadsOf, several, tipName } from './words'

export const junctionNeeded: NetworkRule = {
  name: 'junction-needed',
  title: 'Several roads at one end',
  help: 'Two or more roads outside junctions name the same road end. It can name only one back, so the others need a junction.',
  severity: 'error',
  asam: ['road.linkage.is_junction_needed'],
  tip(tip, scene) {
    const rivals = rivalsFor(tip, scene)
    if (rivals.length < 2) return undefined
    const odd = rivals.find(({ road }) => road.id !== tip.link?.elementId) ?? rivals[1]!
    return {
      message: `${capitalised(several('road', roadsOf(...rivals)))} all link to ${tipName(tip)}, which takes a junction.`,
      severity: rivals.filter(({ mouths }) => mouths.some(carriesTraffic)).length > 1 ? 'error' : 'warning',
      place: linkPlace(odd),
      related: linkPlace(tip),
      points: pointsOf(tip),
      roads: roadsOf(tip, ...rivals),
      fixes: [
        { title: 'Make a junction here', safe: false, actions: [{ action: 'merge-into-junction', ...endRef(tip) }] },
      ],
    }
  },
}
