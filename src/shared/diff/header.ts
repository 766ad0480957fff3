import { parseBlock, type Block } from '../document/block'
import { blocksNamed } from '../document/document'
import type { Point } from '../finding'
import { distance } from '../geometry/vector'
import { roadOf } from '../model/lookup'
import { metres } from '../rules/words'
import type { XmlNode } from '../xml/node'
import { boxOf, UNMOVED, type Change } from './change'
import { inOtherFrames } from './frames'
import { bothSides, type Sides } from './pairing'
import { schemaAt } from './schema'
import { differences, filtered } from './tree'
import { outlineOf, shiftBetween, shiftedPoint, type Version } from './version'
import { listed } from './words'

const BOUNDS = new Set(['north', 'south', 'east', 'west'])

export const OTHER_FRAMES =
  'The maps have different projections, and neither is reprojected, so places and distances between them are not those on the ground.'

/** Where `roadsDiffer`, other bounds are taken to follow from that. */
export function headerChanges(headers: Sides<Block>, versions: Sides<Version>, roadsDiffer: boolean): Change[] {
  const shift = shiftBetween(versions.before.doc, versions.after.doc)
  const stayed = !!versions.before.shift
  const trees = bothSides((side): XmlNode => {
    const root = parseBlock(headers[side]).root!
    const inside = root.children.filter(({ name }) => name !== 'offset')
    return filtered(root, (name) => !((stayed || roadsDiffer) && BOUNDS.has(name)), inside)
  })
  const phrases = differences(trees.before, trees.after, schemaAt('header'))
  const common = { element: 'header', id: '', place: { key: headers.after.key, path: '' } } as const
  const changes: Change[] = []
  const isReprojected = versions.before.shift?.reprojects
  if (isReprojected)
    phrases.unshift('it has another origin or projection, and roads are compared where they lie on the Earth')
  else if (shift && stayed) phrases.unshift('it has another offset, and roads are compared where the offsets put them')
  // The projection may have changed to make up for it.
  else if (shift && inOtherFrames(versions.before.doc, versions.after.doc)) phrases.unshift('it has another offset')
  else if (shift) {
    // Without a turn, every point moves alike.
    const roads = blocksNamed(versions.after.doc, 'road').slice(0, shift.hdg ? undefined : 1)
    const points: Point[] = roads.flatMap((block) => outlineOf(roadOf(block)))
    const furthest = (points.length ? points : [[0, 0, 0] as Point]).reduce(
      (most, point) => Math.max(most, distance(point, shiftedPoint(point, shift))),
      0,
    )
    const message = `The header's offset moved the whole map by ${shift.hdg ? 'up to ' : ''}${metres(furthest)}.`
    const box = shift.hdg ? boxOf(points) : undefined
    if (furthest > UNMOVED) changes.push({ ...common, kind: 'moved', metres: furthest, message, box })
  }
  const caveat = !isReprojected && inOtherFrames(versions.before.doc, versions.after.doc) ? ` ${OTHER_FRAMES}` : ''
  if (phrases.length)
    changes.push({ ...common, kind: 'changed', message: `The header changed: ${listed(phrases)}.${caveat}` })
  return changes
}
