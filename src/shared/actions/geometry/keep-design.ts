// A file does not say that a road was banked by its bends or given one grade, but its records show it.
import { bankingAlong } from '../../geometry/banking'
import { pieceAt, type Piece } from '../../geometry/pieces'
import type { Road } from '../../model/road'
import type { Edit } from '../edit'
import { writeProfile } from '../records/profiles'
import { reworkRoad } from '../tree'

/** Gives a road whose reference line has changed the banking and the constant grade that it had `before`. */
export function keepDesign(edit: Edit, before: Road): void {
  const angle = designBanking(before)
  const [grade, ...others] = before.elevation
  // A linked end has to keep its height.
  const isSteady = grade?.b && !grade.c && !grade.d && !others.length && !before.links.end
  if (!angle && !isSteady) return
  reworkRoad(edit, before.id, (road) => {
    if (angle) writeProfile(road, 'superelevation', bankingAlong(road.geometries, angle), edit.revision)
    if (isSteady) writeProfile(road, 'elevation', [grade], edit.revision)
  })
}

/** The angle with which bank-road gives the road's superelevation, if there is one. */
function designBanking({ geometries, lateral: { superelevation } }: Road): number | undefined {
  const peak = superelevation.reduce((most, { a }) => Math.max(most, Math.abs(a)), 0)
  return peak ? [peak, -peak].find((angle) => isSame(superelevation, bankingAlong(geometries, angle))) : undefined
}

function isSame(one: Piece[], other: Piece[]): boolean {
  return [...one, ...other].every(({ s }) => {
    const [p, q] = [pieceAt(one, s, s + 0.001), pieceAt(other, s, s + 0.001)]
    return (['a', 'b', 'c', 'd'] as const).every((term) => Math.abs(p[term] - q[term]) < 1e-9)
  })
}
