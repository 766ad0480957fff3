// Which junction a road lies in, going by the connections that use it and by what its neighbours name.
import type { ActionCall } from '../../finding'
import { ENDS } from '../../model/end'
import { linkedJunction } from '../../model/road'
import { partnerOf } from '../../network/resolve/road-link'
import { several } from '../../rules/network/words'
import { escapeAttribute } from '../../xml/escape'
import type { Remedy } from '../remedy'

export const parentJunctions: Remedy = {
  name: 'parent-junction',
  stage: 'links',
  rules: ['road-junction-wrong'],
  *propose({ scene, errors }) {
    for (const error of errors) {
      const { road } = scene.entry(error.place.key)!
      const { id, junction: stated, ends } = road!
      const proposal = { cause: `road ${id}`, mends: [error] }
      const user = error.related && scene.entry(error.related.key)!.junction!.id
      const beyond = ENDS.flatMap((end) => partnerOf(ends[end], scene) ?? [])
      const isAwaited = beyond.some(({ link }) => !link || linkedJunction(link) === stated)

      if (stated !== undefined && user === undefined && isAwaited) {
        const members = scene.members(stated).map((each) => each.id)
        yield {
          ...proposal,
          cause: `junction ${stated}`,
          title: `Add junction ${stated}`,
          reason: `It is missing, though it is named by ${several('connecting road', members)}, whose links give its connections.`,
          actions: [{ action: 'add-top-level', xml: `<junction name="" id="${escapeAttribute(stated, '"')}"/>` }],
        }
      }
      const isArm = user !== undefined && ENDS.some((end) => linkedJunction(ends[end].link) === user)
      if (!isArm) {
        const [{ title, actions }] = error.fixes as [(typeof error.fixes)[0]]
        const evidence =
          user !== undefined
            ? `Junction ${user} leads traffic through it.`
            : beyond.length
              ? `The map has no junction ${stated}, and its neighbours' links show where it lies.`
              : `The map has no junction ${stated}, nor any road that it would join there.`
        yield { ...proposal, title, reason: evidence, actions }
      }
      if (user === undefined) continue
      const { path } = error.related!
      const removal: ActionCall = { action: 'remove-element', in: { element: 'junction', id: user }, path }
      yield {
        ...proposal,
        title: `Remove the connection of junction ${user} into road ${id}`,
        reason: `Road ${id} does not lie in that junction, so no traffic can take the connection.`,
        actions: [removal],
      }
    }
  },
}
