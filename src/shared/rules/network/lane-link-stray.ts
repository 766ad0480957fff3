import { LINK_AT } from '../../model/end'
import { laneEndCentre } from '../../network/lane-end'
import { resolveLink } from '../../network/resolve/road-link'
import type { NetworkRule } from './rule'
import { stateLane } from './lane-link-report'
import { capitalised, several } from './words'

export const laneLinkStray: NetworkRule = {
  name: 'lane-link-stray',
  title: 'Lane link with no road to go to',
  help: 'A lane names a predecessor or successor at an end where its road meets a junction, or nothing. Simulators pass over it: in a junction, the connections link the lanes.',
  severity: 'warning',
  asam: ['road.lane.link.no_link'],
  roadEnd(roadEnd, scene) {
    const { link, road, end, key } = roadEnd
    if (link?.elementType === 'road') return undefined
    const lanes = roadEnd.lanes.filter(({ links }) => links.length)
    if (
      !lanes.length ||
      resolveLink(roadEnd, scene).fault ||
      (link && scene.junction(link.elementId)?.type !== 'default')
    )
      return undefined
    const actions = lanes.flatMap((lane) =>
      [...new Set(lane.links)].map((remove) => stateLane(roadEnd, lane, { remove })),
    )
    const subject = `${capitalised(
      several(
        'lane',
        lanes.map(({ lane }) => lane),
      ),
    )} of road ${road.id} ${lanes.length > 1 ? 'name' : 'names'}`
    const removal = { title: `Remove the lane ${actions.length > 1 ? 'links' : 'link'}`, safe: false, actions }
    return {
      message: `${subject} a ${LINK_AT[end]}, but the road ${link ? `meets junction ${link.elementId} there` : 'has none'}.`,
      severity: link ? 'warning' : 'info',
      asam: link ? undefined : [],
      place: { key, path: `${lanes[0]!.path}/link/${LINK_AT[end]}`, attribute: 'id' },
      points: [laneEndCentre(lanes[0]!)],
      roads: [road.id],
      junction: link?.elementId,
      variant: !link && lanes.some(({ arrives }) => arrives) && scene.has('road', '0') ? 'beside-road-0' : undefined,
      workaround: removal,
      fixes: [removal],
    }
  },
}
