// A road end can name only one junction. Some exporters give each connecting road a junction of its own, so that
// several claim one arm. Junctions that share an arm are one.
import type { ActionCall } from '../../finding'
import { ENDS } from '../../model/end'
import { linkedJunction } from '../../model/road'
import type { LinkedRoadEnd, Network } from '../../network/network'
import { distanceBetween } from '../../network/resolve/fit'
import { partnerOf } from '../../network/resolve/road-link'
import { endRef } from '../../rules/network/road-link-report'
import { several } from '../../rules/network/words'
import type { Remedy } from '../remedy'

/** Metres. A connecting road that ends further from its arm is more likely linked to the wrong one. */
const AT_THE_ARM = 5

export const splitJunction: Remedy = {
  name: 'merge-junctions',
  stage: 'links',
  rules: ['road-link-one-way'],
  *propose({ scene, site, errors }) {
    if (site.element !== 'junction' || !isCommon(site.id, scene)) return
    const ids = new Set([site.id])
    const arms = new Set<LinkedRoadEnd>()
    for (const id of ids) {
      for (const arm of armsOf(id, scene)) {
        if (arms.has(arm)) continue
        arms.add(arm)
        for (const other of junctionsAt(arm, scene)) ids.add(other)
      }
    }
    const position = (id: string): number => scene.position(scene.junction(id)!.key)
    const [junction, ...others] = [...ids].sort((a, b) => position(a) - position(b))
    if (!others.length) return
    const silent = [...arms].filter(({ link }) => !link)
    yield {
      cause: `junction ${junction}`,
      title: `Merge ${several('junction', others)} into junction ${junction}`,
      reason: 'Their connecting roads start and end at the same road ends, and a road end can name only one junction.',
      mends: errors,
      actions: [
        { action: 'merge-junctions', junction: junction!, others },
        ...silent.map((arm): ActionCall => ({ action: 'link-junction', ...endRef(arm), junction: junction! })),
      ],
    }
  },
}

function isCommon(id: string | undefined, network: Network): id is string {
  return network.junction(id)?.type === 'default'
}

function armAt(roadEnd: LinkedRoadEnd, network: Network): LinkedRoadEnd | undefined {
  const arm = partnerOf(roadEnd, network)
  return arm && arm.road.junction === undefined && distanceBetween(roadEnd, arm) < AT_THE_ARM ? arm : undefined
}

function armsOf(junction: string, network: Network): LinkedRoadEnd[] {
  return network.members(junction).flatMap(({ ends }) => ENDS.flatMap((end) => armAt(ends[end], network) ?? []))
}

/** Those whose connecting roads reach this end. The one that it names counts only if it is among them. */
function junctionsAt(arm: LinkedRoadEnd, network: Network): string[] {
  const reaching = network.endsNaming(arm.road.id).filter((each) => armAt(each, network) === arm)
  const ids = reaching.map(({ road }) => road.junction).filter((id) => isCommon(id, network))
  const named = linkedJunction(arm.link)
  return named === undefined || ids.includes(named) ? ids : []
}
