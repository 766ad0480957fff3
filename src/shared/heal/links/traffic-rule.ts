// A road whose traffic runs against that of all its neighbours, which agree with each other, keeps to the wrong side.
import { ENDS } from '../../model/end'
import type { LinkedRoad, Network } from '../../network/network'
import { partnerOf } from '../../network/resolve/road-link'
import { several } from '../../rules/network/words'
import type { Remedy } from '../remedy'

export const trafficRule: Remedy = {
  name: 'traffic-rule',
  stage: 'links',
  rules: ['lane-link-opposed'],
  *propose({ scene, errors }) {
    for (const id of new Set(errors.flatMap(({ roads }) => roads))) {
      const road = scene.road(id)!
      const neighbours = neighboursOf(road, scene)
      const witnesses = new Set([...neighbours, ...neighbours.flatMap((each) => neighboursOf(each, scene))])
      witnesses.delete(road)
      if (witnesses.size < 2 || [...witnesses].some(({ rule }) => rule === road.rule)) continue
      const { rule } = neighbours[0]!
      yield {
        cause: `road ${id}`,
        title: `Make road ${id} ${rule}`,
        reason: `As ${road.rule}, its traffic runs head on into that of ${several(
          'road',
          neighbours.map((each) => each.id),
        )}, and all the roads around it are ${rule}.`,
        mends: errors.filter(({ roads }) => roads.includes(id)),
        actions: [{ action: 'set-attributes', in: { element: 'road', id }, path: '', values: { rule } }],
      }
    }
    const reason = 'Nothing shows which of the two roads has the wrong direction. Reverse one, or change its rule.'
    yield { reason, mends: errors }
  },
}

function neighboursOf({ id, ends }: LinkedRoad, network: Network): LinkedRoad[] {
  const linked = [...ENDS.flatMap((end) => partnerOf(ends[end], network) ?? []), ...network.endsNaming(id)]
  return [...new Set(linked.map(({ road }) => road))]
}
