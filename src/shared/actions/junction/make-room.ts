// Cuts arms back where a connecting road fits in no other way, and by the least that will do.
import { trimRoad } from '../cut/trim-road'
import type { Edit } from '../edit'
import { isAtEnd, type Arm } from '../layout/arm'
import { leastCut, NoRoom } from '../layout/no-room'

/** Each round makes room for one connecting road. */
const MAX_ROUNDS = 60

/** Runs `work` on a junction, again after each cut that it asks for. */
export function makingRoom(edit: Edit, junction: string, work: () => void): void {
  for (let round = 0; ; round++) {
    const { doc } = edit
    try {
      return work()
    } catch (error) {
      if (!(error instanceof NoRoom) || round === MAX_ROUNDS) throw error
      edit.doc = doc
      const arms = edit.junction(junction).type === 'default' && leastCut(error)
      if (!arms) throw error
      cutTo(edit, arms)
    }
  }
}

/** Shortens roads so that they end where these arms are. */
export function cutTo(edit: Edit, arms: Arm[]): void {
  // Far ends first, since cutting a start moves every s of its road.
  for (const arm of arms.toSorted((a, b) => b.s - a.s)) {
    if (isAtEnd(arm)) continue
    if (arm.end === 'end') trimRoad(edit, arm.road, 0, arm.s)
    else trimRoad(edit, arm.road, arm.s, edit.road(arm.road).length)
  }
}
