// Several roads on one end take a junction. The first stretch of each branch becomes its connecting road, so the surface
// stays just where it is.
import { freshIds } from '../../actions/references/references'
import type { ActionCall } from '../../finding'
import { ENDS, opposite, type RoadEnd } from '../../model/end'
import type { LinkedRoadEnd } from '../../network/network'
import { distanceBetween } from '../../network/resolve/fit'
import { rivalsFor } from '../../network/resolve/road-link'
import { endRef } from '../../rules/network/road-link-report'
import { capitalised, endName, linkPlace, roadsOf, several } from '../../rules/network/words'
import type { Remedy } from '../remedy'

/** Metres of a branch that go into the junction, or a third of it if that is less. */
const STRETCH = 10
/** Metres. A road that ends further off is no branch of this end. */
const AT_THE_END = 5

export const sharedEnd: Remedy = {
  name: 'junction-needed',
  stage: 'links',
  rules: ['junction-needed'],
  *propose({ doc, scene, errors }) {
    for (const error of errors) {
      const { ends } = scene.entry(error.related!.key)!.road!
      const trunk = ENDS.map((end) => ends[end]).find(
        (each) => linkPlace(each).path === error.related!.path && rivalsFor(each, scene).length > 1,
      )!
      const branches = rivalsFor(trunk, scene)
      const proposal = { cause: `road ${trunk.road.id} ${trunk.end}`, mends: [error] }
      const far = branches.filter((branch) => !(distanceBetween(branch, trunk) < AT_THE_END))
      if (far.length) {
        const reason = `Not all of them end there. Move or unlink ${several('road', roadsOf(...far))} first.`
        yield { reason, mends: [error] }
        continue
      }
      const freshId = freshIds(doc, 'road')
      const junction = freshId()
      // The branch that the trunk names goes first, since linking another would unlink it.
      const isNamed = ({ road }: LinkedRoadEnd): number => Number(road.id === trunk.link?.elementId)
      const inOrder = branches.toSorted((a, b) => isNamed(b) - isNamed(a))
      yield {
        ...proposal,
        title: `Make junction ${junction} at ${endName(trunk)}`,
        reason: `${capitalised(several('road', roadsOf(...branches)))} all go on from there. The first stretch of each becomes a connecting road, and nothing moves.`,
        keepsSurface: true,
        actions: [
          { action: 'add-top-level', xml: `<junction name="" id="${junction}"/>` },
          ...inOrder.flatMap((branch) => intoJunction(branch, endRef(trunk), junction, freshId)),
        ],
      }
    }
  },
}

function intoJunction(
  { road, end }: LinkedRoadEnd,
  trunk: RoadEnd,
  junction: string,
  freshId: () => string,
): ActionCall[] {
  const length = Math.min(STRETCH, road.length / 3)
  const piece = freshId()
  const rename = (from: string, id: string): ActionCall => ({ action: 'rename-road', road: from, id })
  // The part after the cut gets the new id, but the branch is to keep its own.
  const cut: ActionCall[] =
    end === 'end'
      ? [{ action: 'split-road', road: road.id, s: road.length - length, id: piece }]
      : [rename(road.id, piece), { action: 'split-road', road: piece, s: length, id: road.id }]
  return [
    ...cut,
    { action: 'set-attributes', in: { element: 'road', id: piece }, path: '', values: { junction } },
    { action: 'link-roads', from: { road: piece, end }, to: trunk },
    { action: 'link-roads', from: { road: piece, end: opposite(end) }, to: { road: road.id, end } },
  ]
}
