// The later of two namesakes gets an id of its own, and takes with it the references that are plainly about it.
import { freshIds } from '../../actions/references/references'
import { refOf } from '../../document/ref-of'
import type { ActionCall, Place } from '../../finding'
import { ENDS } from '../../model/end'
import type { Entry, LinkedConnection, LinkedRoad, LinkedRoadEnd } from '../../network/network'
import { distanceBetween } from '../../network/resolve/fit'
import type { Scene } from '../../rules/network/rule'
import { connectionPlace, linkPlace } from '../../rules/network/words'
import { counted } from '../../rules/words'
import type { Remedy } from '../remedy'

export const duplicateIds: Remedy = {
  name: 'duplicate-id',
  stage: 'links',
  rules: ['duplicate-id'],
  *propose({ doc, scene, errors }) {
    for (const error of errors) {
      const [later, first] = [error.place, error.related!].map(({ key }) => scene.entry(key)!) as [Entry, Entry]
      const { name, id } = later.block
      const mends = [error]
      if (error.place.path) {
        const { title, actions } = error.fixes[0]!
        const cause = `${name} ${id} ${error.place.path}`
        yield { cause, title, reason: 'It says just what another connection with its id says.', mends, actions }
      } else if (later.block.text !== first.block.text) {
        const fresh = freshIds(doc, name)()
        const own = later.road
          ? referencesToRoad(later.road, first.road, scene)
          : referencesToJunction(later, first, scene)
        const change = ({ key, path, attribute }: Place): ActionCall => ({
          action: 'set-attributes',
          in: refOf(doc, scene.entry(key)!.block),
          path,
          values: { [attribute!]: fresh },
        })
        yield {
          cause: `${name} ${id} ${refOf(doc, later.block).occurrence}`,
          title: `Give the later ${name} ${id} the id ${fresh}`,
          reason: `An earlier ${name} has the same id. Going by where the roads lie and what they name, ${counted(own.length, 'reference')} to that id ${own.length === 1 ? 'means' : 'mean'} this one.`,
          mends,
          actions: [...own, error.place].map(change),
        }
      } else if (name === 'junction') {
        const actions: ActionCall[] = [{ action: 'remove-element', in: refOf(doc, later.block), path: '' }]
        const reason = 'The file has it twice, word for word.'
        yield { cause: `copy of junction ${id}`, title: `Remove the copy of junction ${id}`, reason, mends, actions }
      } else yield { reason: 'The file has this road twice, word for word. Delete one, if that is a slip.', mends }
    }
  },
}

function referencesToRoad(road: LinkedRoad, rival: LinkedRoad | undefined, scene: Scene): Place[] {
  if (!rival) return []
  const away = (from: LinkedRoadEnd, { ends }: LinkedRoad): number =>
    Math.min(...ENDS.map((end) => distanceBetween(from, ends[end])))
  const naming = scene.endsNaming(road.id).filter((each) => away(each, road) < away(each, rival))
  const names = ({ ends }: LinkedRoad, type: string, id: string | undefined): boolean =>
    ENDS.some((end) => ends[end].link?.elementType === type && ends[end].link.elementId === id)
  const asEntered = (each: LinkedRoad, { junction, incomingRoad }: LinkedConnection): number =>
    Number(each.junction === junction.id || names(each, 'junction', junction.id)) +
    Number(names(each, 'road', incomingRoad))
  const asIncoming = (each: LinkedRoad, { junction, road: entered }: LinkedConnection): number =>
    Number(names(each, 'junction', junction.id)) +
    Number(each === road && naming.some((end) => end.road.id === entered))
  return [
    ...naming.map((each) => linkPlace(each)),
    ...scene
      .connectionsInto(road.id)
      .filter((each) => asEntered(road, each) > asEntered(rival, each))
      .map((each) => connectionPlace(each, each.attribute)),
    ...scene
      .connectionsFrom(road.id)
      .filter((each) => asIncoming(road, each) > asIncoming(rival, each))
      .map((each) => connectionPlace(each, 'incomingRoad')),
  ]
}

function referencesToJunction(later: Entry, first: Entry, scene: Scene): Place[] {
  const id = later.block.id!
  const lists = ({ connections }: Entry, road: string): boolean => connections.some((each) => each.road === road)
  const members = scene.members(id).filter((road) => lists(later, road.id) && !lists(first, road.id))
  const reaches = (entry: Entry, arm: LinkedRoadEnd): boolean =>
    entry.connections.some(({ road, incomingRoad }) => {
      if (entry.junction?.type === 'direct') return road === arm.road.id || incomingRoad === arm.road.id
      const ends = Object.values(scene.road(road)?.ends ?? {})
      return ends.some(({ link }) => link?.elementId === arm.road.id && link.contactPoint === arm.end)
    })
  const arms = scene.arms(id).filter((arm) => reaches(later, arm) && !reaches(first, arm))
  return [...members.map(({ key }) => ({ key, path: '', attribute: 'junction' })), ...arms.map((arm) => linkPlace(arm))]
}
