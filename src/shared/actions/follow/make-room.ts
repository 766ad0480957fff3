import type { MapDocument } from '../../document/document'
import type { Edit } from '../edit'
import { armAt, type Arm } from '../junction/arm'
import { cutTo, layoutOf } from '../junction/build'
import { NoRoom } from '../junction/connector'
import type { Layout } from '../junction/layout'
import { carriedOver } from '../junction/rebuild-junction'
import { lanesDiffer, refitJunction, turnsForNewLanes } from '../junction/refit'
import { withRoom } from '../junction/setbacks'

/** Metres by which two arms give way at a time, when a corner or an imported road between them still does not fit. */
const STEP = 1
const MAX_ROUNDS = 15

/** Refits a junction whose arms have other lanes than before. If its roads no longer fit, the arms are cut back. */
export function refitMakingRoom(edit: Edit, id: string, before: MapDocument): void {
  for (let round = 0; ; round++) {
    const { doc } = edit
    try {
      return refitJunction(edit, id, before)
    } catch (error) {
      if (!(error instanceof NoRoom) || round === MAX_ROUNDS || edit.junction(id).type !== 'default') throw error
      edit.doc = doc
      const layout = layoutOf(edit, id)
      const tight = layout.arms.filter(({ road }) => error.roads.includes(road))
      if (round && tight.some(({ model }) => model.length < 3 * STEP)) throw error
      cutTo(edit, round ? tight.map(stepBack) : roomForTurns(layout, before))
    }
  }
}

function roomForTurns(layout: Layout, before: MapDocument): Arm[] {
  const changed = new Set(layout.arms.filter((arm) => lanesDiffer(arm, before)))
  const turns = [...layout.turns, ...turnsForNewLanes(layout, changed)]
  return withRoom(layout.arms, undefined, (arms) => carriedOver(turns, layout.arms, arms))
}

const stepBack = ({ model, end, s }: Arm): Arm => armAt(model, end, s + (end === 'end' ? -STEP : STEP))
