import type { RoadEnd } from '../../model/end'
import { pairLanes, swapped } from '../../network/pair-lanes'
import { Refusal } from '../../refusal'
import { defineAction, roadEnd } from '../action'
import type { Edit } from '../edit'
import { syncConnection } from '../junction/connections'
import { releasePartner, sameEnd, writeEnd } from '../references/write-links'

export const linkRoads = defineAction({
  name: 'link-roads',
  help: 'Links two road ends both ways, and pairs their lanes by position. A connecting road is linked through its junction.',
  parameters: { from: roadEnd.describe('One end.'), to: roadEnd.describe('The end that it meets.') },
  run: (edit, { from, to }) => linkEnds(edit, from, to),
})

function linkEnds(edit: Edit, from: RoadEnd, to: RoadEnd): void {
  if (sameEnd(from, to)) throw new Refusal('An end cannot be linked to itself.')
  const [a, b] = [edit.road(from.road), edit.road(to.road)]
  if (a.junction === undefined && b.junction !== undefined) return linkEnds(edit, to, from)

  const pairs = pairLanes(a, from.end, b, to.end)
  releasePartner(edit, from, to)
  releasePartner(edit, to, from)
  writeEnd(edit, from, to, pairs)
  if (a.junction === undefined || b.junction !== undefined) return writeEnd(edit, to, from, swapped(pairs))
  const link = b.links[to.end]
  if (link?.elementType !== 'junction' || link.elementId !== a.junction) writeEnd(edit, to, { junction: a.junction })
  if (edit.has('junction', a.junction)) syncConnection(edit, a.junction, from)
}
