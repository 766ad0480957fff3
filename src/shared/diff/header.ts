import { parseBlock, type Block } from '../document/block'
import { blocksById, blocksNamed, type MapDocument } from '../document/document'
import type { Point } from '../finding'
import { distance } from '../geometry/vector'
import { geoReferenceOf, type Offset } from '../model/header-offset'
import { roadOf } from '../model/lookup'
import { metres } from '../rules/words'
import type { XmlNode } from '../xml/node'
import { boxOf, UNMOVED, type Change } from './change'
import { bothSides, type Sides } from './pairing'
import { schemaAt } from './schema'
import { differences, filtered } from './tree'
import { outlineOf, pointsAt, shiftBetween, shiftedPoint, Version } from './version'
import { listed } from './words'

const SAMPLED_ROADS = 25
const BOUNDS = new Set(['north', 'south', 'east', 'west'])

/**
 * Where the offsets differ, either the roads' numbers stayed and the whole map moved, or the numbers changed to make up
 * for the offset and the roads stayed. Roads are compared in the coordinates in which more of them stay, so that both
 * are one change.
 */
export function versionsOf(docs: Sides<MapDocument>): Sides<Version> {
  const shift = shiftBetween(docs.before, docs.after)
  const before = new Version(docs.before, shift && makesUpFor(shift, docs) ? shift : undefined)
  return { before, after: new Version(docs.after) }
}

function makesUpFor(shift: Offset, docs: Sides<MapDocument>): boolean {
  const roads = blocksNamed(docs.before, 'road')
  const stride = Math.ceil(roads.length / SAMPLED_ROADS)
  let votes = 0
  for (const block of roads.filter((_, i) => i % stride === 0)) {
    const [old] = pointsAt(roadOf(block), 0)
    const [now] = pointsAt(roadOf(blocksById(docs.after, 'road', block.id)[0]), 0)
    if (old && now) votes += Math.sign(distance(old, now) - distance(shiftedPoint(old, shift), now))
  }
  return votes >= 0
}

export const OTHER_FRAMES =
  'The maps have different projections, and neither is reprojected, so places and distances between them are not those on the ground.'

/** Whether both maps state a projection, and not the same one. The order of PROJ's parameters is no matter. */
export function inOtherFrames(...docs: [MapDocument, MapDocument]): boolean {
  const [a, b] = docs.map((doc) =>
    geoReferenceOf(doc)
      ?.split(/ (?=\+)/)
      .filter((word) => !['+no_defs', '+type=crs', '+units=m'].includes(word))
      .map((word) => word.replace(/(?<==)-?[\d.]+(e[-+]?\d+)?$/i, (number) => String(Number(number))))
      .sort()
      .join(' '),
  )
  return a !== undefined && b !== undefined && a !== b
}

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
  if (shift && stayed) phrases.unshift('it has another offset, and roads are compared where the offsets put them')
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
  const caveat = inOtherFrames(versions.before.doc, versions.after.doc) ? ` ${OTHER_FRAMES}` : ''
  if (phrases.length)
    changes.push({ ...common, kind: 'changed', message: `The header changed: ${listed(phrases)}.${caveat}` })
  return changes
}
