import { carriesTraffic } from '../../network/lane-end'
import { rivalsFor } from '../../network/resolve/road-link'
import { endRef } from './road-link-report'
import type { NetworkRule } from './rule'
import { capitalised, endName, linkPlace, pointsOf, roadsOf, several } from './words'

export const junctionNeeded: NetworkRule = {
  name: 'junction-needed',
  title: 'Several roads at one end',
  help: 'Two or more roads outside junctions name the same road end. It can name only one back, so the others need a junction.',
  severity: 'error',
  asam: ['road.linkage.is_junction_needed'],
  roadEnd(roadEnd, scene) {
    const rivals = rivalsFor(roadEnd, scene)
    if (rivals.length < 2) return undefined
    const odd = rivals.find(({ road }) => road.id !== roadEnd.link?.elementId) ?? rivals[1]!
    return {
      message: `${capitalised(several('road', roadsOf(...rivals)))} all link to ${endName(roadEnd)}, which takes a junction.`,
      severity: rivals.filter(({ lanes }) => lanes.some(carriesTraffic)).length > 1 ? 'error' : 'warning',
      place: linkPlace(odd),
      related: linkPlace(roadEnd),
      points: pointsOf(roadEnd),
      roads: roadsOf(roadEnd, ...rivals),
      fixes: [
        {
          title: 'Make a junction here',
          safe: false,
          actions: [{ action: 'merge-into-junction', ...endRef(roadEnd) }],
        },
      ],
    }
  },
}
