import type { MapDocument } from '../../document/document'
import type { Edit } from '../edit'
import { cutTo, layoutOf } from '../junction/build'
import { NoRoom } from '../junction/connector'
import { carriedOver } from '../junction/rebuild-junction'
import { lanesDiffer, refitJunction, turnsForNewLanes } from '../junction/refit'
import { withRoom } from '../junction/setbacks'

/** Refits a junction whose arms have other lanes than before. If its turns no longer fit, the arms are cut back. */
export function refitMakingRoom(edit: Edit, id: string, before: MapDocument): void {
  const { doc } = edit
  try {
    refitJunction(edit, id, before)
  } catch (error) {
    if (!(error instanceof NoRoom) || edit.junction(id).type !== 'default') throw error
    edit.doc = doc
    const layout = layoutOf(edit, id)
    const changed = new Set(layout.arms.filter((arm) => lanesDiffer(arm, before)))
    const turns = [...layout.turns, ...turnsForNewLanes(layout, changed)]
    cutTo(
      edit,
      withRoom(layout.arms, undefined, (arms) => carriedOver(turns, layout.arms, arms)),
    )
    refitJunction(edit, id, before)
  }
}
