// Where the roads of one map lie in the coordinates of another, by both headers.
import { parseBlock } from '../../document/block'
import { blocksById, type MapDocument } from '../../document/document'
import { toLocal, type Pose } from '../../geometry/pose'
import { geoReferenceOf, headerOffset } from '../../model/header-offset'
import { orReason, Refusal } from '../../refusal'
import { child } from '../../xml/node'
import type { Edit } from '../edit'
import { projectionOf } from '../../export/projections'
import { reproject } from './reproject'

/** The origin goes to `frame`, and heights rise by `dz`. */
export interface Placement {
  frame: Pose
  dz: number
}

export const UNMOVED: Placement = { frame: { x: 0, y: 0, hdg: 0 }, dz: 0 }

/** Whether a map says nothing of its place. */
export function isLocal(doc: MapDocument): boolean {
  const [header] = blocksById(doc, 'header')
  return !geoReferenceOf(doc) && !(header && child(parseBlock(header).root, 'offset'))
}

/** Reprojects the source if the projections differ, and gives the move that is then left to make. */
export function placeIn(target: MapDocument, source: Edit): Placement {
  const { doc } = source
  const [theirs, ours] = [geoReferenceOf(doc), geoReferenceOf(target)]
  // Loose roads, and a map that says nothing of its place beside one that is on earth, give nothing to go by.
  if (!blocksById(doc, 'header').length || (ours && isLocal(doc)) || (theirs && isLocal(target))) return UNMOVED
  const [from, to] = [headerOffset(doc), headerOffset(target)]
  const dz = from.z - to.z
  if (!theirs || !ours || theirs === ours) return { frame: toLocal(to, from), dz }
  const reason = orReason(() =>
    reproject(
      source,
      projectionOf(doc, "The other map's geoReference"),
      projectionOf(target, "This map's geoReference"),
    ),
  )
  if (typeof reason !== 'string') return { ...UNMOVED, dz }
  throw new Refusal(
    `The maps have different projections. ${reason} To take the coordinates as they are, paste at the pointer or pass "local": true.`,
  )
}
