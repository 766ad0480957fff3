// Where the roads of one map lie in the coordinates of another, by both headers.
import { parseBlock } from '../../document/block'
import { blocksById, type MapDocument } from '../../document/document'
import type { Projection } from '../../export/geo-reference'
import { boxAround } from '../../geometry/bounds'
import { toLocal, toWorld, type Pose } from '../../geometry/pose'
import { geoReferenceOf, headerOffset } from '../../model/header-offset'
import { roadOf } from '../../model/lookup'
import { orReason, Refusal } from '../../refusal'
import { child } from '../../xml/node'
import { projectionOf } from './projections'

/** Lengths in plan are multiplied by `scale`. Then the origin goes to `frame`, and heights rise by `dz`. */
export interface Placement {
  scale: number
  frame: Pose
  dz: number
}

export const UNMOVED: Placement = { scale: 1, frame: { x: 0, y: 0, hdg: 0 }, dz: 0 }

/** Metres by which roads may miss their true place: before they are scaled, and before they are refused. */
const [UNSCALED_MISS, LARGEST_MISS] = [0.001, 0.01]
/** Lanes keep their widths, so beyond this their edges would no longer meet at junctions. */
const LARGEST_STRETCH = 0.002

function hasOffset(doc: MapDocument): boolean {
  const [header] = blocksById(doc, 'header')
  return !!header && !!child(parseBlock(header).root, 'offset')
}

export function placementIn(target: MapDocument, source: MapDocument): Placement {
  const [theirs, ours] = [geoReferenceOf(source), geoReferenceOf(target)]
  // Loose roads, and a map that says nothing of its place beside one that is on earth, give nothing to go by.
  const isLocal = (doc: MapDocument): boolean => !geoReferenceOf(doc) && !hasOffset(doc)
  if (!blocksById(source, 'header').length || (ours && isLocal(source)) || (theirs && isLocal(target))) return UNMOVED
  const [from, to] = [headerOffset(source), headerOffset(target)]
  const dz = from.z - to.z
  if (!theirs || !ours || theirs === ours) return { scale: 1, frame: toLocal(to, from), dz }
  return { ...fitted(source, usable(source, 'The pasted map'), usable(target, 'This map')), dz }
}

function refusal(reason: string): Refusal {
  return new Refusal(`${reason} To take the coordinates as they are, paste at the pointer or pass "local": true.`)
}

function usable(doc: MapDocument, name: string): Projection {
  const projection = orReason(() => projectionOf(doc))
  if (typeof projection !== 'string') return projection
  throw refusal(`The maps have different projections. ${projection.replace(/^The map/, name)}`)
}

/** The turn, shift and scale that come nearest to reprojecting the box around the roads. */
function fitted(source: MapDocument, from: Projection, to: Projection): Omit<Placement, 'dz'> {
  const box = boxAround(source.blocks.flatMap((block) => roadOf(block) ?? []))
  if (!box) throw refusal('The pasted roads have no reference line to reproject.')
  const [middleX, middleY] = [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2]
  const [halfX, halfY] = [Math.max(1, box.maxX - middleX), Math.max(1, box.maxY - middleY)]
  const samples = [-halfX, 0, halfX].flatMap((u) =>
    [-halfY, 0, halfY].map((v) => {
      const degrees = from.unproject(middleX + u, middleY + v)
      const [x, y] = (degrees && to.project(...degrees)) ?? []
      if (x === undefined || y === undefined) throw refusal("The pasted roads lie outside this map's projection.")
      return { u, v, x, y }
    }),
  )
  type Sample = (typeof samples)[number]
  const mean = (term: (sample: Sample) => number): number =>
    samples.reduce((sum, each) => sum + term(each), 0) / samples.length
  const spread = mean(({ u, v }) => u * u + v * v)
  const [x0, y0] = [mean(({ x }) => x), mean(({ y }) => y)]
  const cos = mean(({ u, v, x, y }) => u * (x - x0) + v * (y - y0)) / spread
  const sin = mean(({ u, v, x, y }) => u * (y - y0) - v * (x - x0)) / spread
  const middle = { x: x0, y: y0, hdg: Math.atan2(sin, cos) }
  const missAt = (scale: number): number =>
    Math.max(
      ...samples.map(({ u, v, x, y }) => {
        const landed = toWorld(middle, { x: u * scale, y: v * scale, hdg: 0 })
        return Math.hypot(landed.x - x, landed.y - y)
      }),
    )

  const scale = missAt(1) <= UNSCALED_MISS ? 1 : Math.hypot(cos, sin)
  if (Math.abs(scale - 1) > LARGEST_STRETCH)
    throw refusal(`This map's projection would make the pasted roads ${scale.toPrecision(4)} times as long.`)
  if (missAt(scale) > LARGEST_MISS)
    throw refusal(
      `This map's projection would bend the pasted roads by ${missAt(scale).toFixed(2)} m. Paste a smaller area.`,
    )
  return { scale, frame: toWorld(middle, { x: -middleX * scale, y: -middleY * scale, hdg: 0 }) }
}
