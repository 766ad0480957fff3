import { LINK_AT } from '../../model/end'
import { mouthCentre } from '../../network/mouth'
import { jointAt } from './joint'
import type { NetworkRule } from './rule'
import { stateLane } from './seam-report'
import { capitalised, several } from './words'

export const laneLinkStray: NetworkRule = {
  name: 'lane-link-stray',
  title: 'Lane link with no road to go to',
  help: 'A lane names a predecessor or successor at an end where its road meets a junction, or nothing. Simulators pass over it: in a junction, the connections link the lanes.',
  severity: 'warning',
  asam: ['road.lane.link.no_link'],
  tip(tip, scene) {
    const { link, road, end, key } = tip
    if (link?.elementType === 'road') return undefined
    const lanes = tip.mouths.filter(({ links }) => links.length)
    if (!lanes.length || jointAt(tip, scene).fault || (link && scene.junction(link.elementId)?.type !== 'default'))
      return undefined
    const actions = lanes.flatMap((lane) => [...new Set(lane.links)].map((remove) => stateLane(tip, lane, { remove })))
    const subject = `${capitalised(
      several(
        'lane',
        lanes.map(({ lane }) => lane),
      ),
    )} of road ${road.id} ${lanes.length > 1 ? 'name' : 'names'}`
    return {
      message: `${subject} a ${LINK_AT[end]}, but the road ${link ? `meets junction ${link.elementId} there` : 'has none'}.`,
      severity: link ? 'warning' : 'info',
      asam: link ? undefined : [],
      place: { key, path: `${lanes[0]!.path}/link/${LINK_AT[end]}`, attribute: 'id' },
      points: [mouthCentre(lanes[0]!)],
      roads: [road.id],
      junction: link?.elementId,
      fixes: [{ title: `Remove the lane ${actions.length > 1 ? 'links' : 'link'}`, safe: false, actions }],
    }
  },
}
