// Takes a whole map from one projection to another. Projections for surveying keep angles, so over a short way they
// differ only by a turn, a shift and a scale. Each segment gets those that hold where it lies, and keeps its kind.
import type { Block } from '../../document/block'
import type { Projection } from '../../export/geo-reference'
import { inForce } from '../../geometry/cubic'
import { cutSegment } from '../../geometry/cut-segment'
import { apart, type Vertex } from '../../geometry/polygon'
import { toWorld, wrapAngle } from '../../geometry/pose'
import { endPose, segmentPose } from '../../geometry/reference-line'
import { readPlanView, type Coefficients, type Segment, type Shape } from '../../model/plan-view'
import { Reader } from '../../model/reader'
import { readRoad } from '../../model/road'
import { referencesIn } from '../../network/references'
import { Refusal } from '../../refusal'
import { clipped } from '../../rules/words'
import { child, children, element, type XmlNode } from '../../xml/node'
import type { Edit } from '../edit'
import { remapStations } from '../references/stations'
import { numberOf, put, putSegment, remap, reworkAll, setChildren, walk } from '../tree'
import { rescale, type Scaling } from './rescale'

/** Metres by which the middle of a segment may miss its place. One that misses by more is cut into pieces. */
const LARGEST_MISS = 0.001
const MOST_PIECES = 100
/** Beyond this, one of the projections is not in true metres where the map lies. */
const LARGEST_STRETCH = 0.01
/** Of the scale in one direction over that in another. Lanes stay square to their road, so more would open gaps. */
const LARGEST_SKEW = 3e-4
/** Metres over which the turn and the scale are measured. */
const PROBE = 10
/** Widths are scaled in steps of one part in so many, which keeps their spellings short. */
const WIDTH_STEPS = 1e5

type Convert = (point: Vertex) => Vertex

export function reproject(edit: Edit, from: Projection, to: Projection): void {
  const convert: Convert = ({ x, y }) => {
    const degrees = from.unproject(x, y)
    const landed = degrees && to.project(...degrees)
    if (!landed) throw new Refusal(`The point ${x.toFixed(0)}, ${y.toFixed(0)} lies outside one of the projections.`)
    return { x: landed[0], y: landed[1] }
  }
  const blocks = edit.doc.blocks.filter(({ name }) => name && name !== 'header' && name !== 'userData')
  const plans = new Map<Block, Plan | undefined>()
  const planOf = (block: Block): Plan | undefined => {
    if (!plans.has(block)) plans.set(block, converted(edit.tree(block), convert, edit.revision))
    return plans.get(block)
  }
  reworkAll(edit, blocks, (root, block) => {
    const plan = planOf(block)
    if (plan) {
      rescale(root, plan, root.name === 'road' ? readRoad({ ...root }) : undefined)
      const written = children(child(root, 'planView'), 'geometry').flatMap((node, index) =>
        plan.pieces.get(index)!.map((piece, i) => putSegment(i ? element('geometry') : node, piece, piece.s)),
      )
      setChildren(child(root, 'planView')!, 'geometry', written)
    }
    for (const reference of referencesIn(root)) {
      if (reference.kind !== 'road' || !edit.has('road', reference.id)) continue
      remapStations(reference, (s) => planOf(edit.block({ element: 'road', id: reference.id }))?.station(s) ?? s)
    }
    walk(root, (node) => convertInertial(node, root, convert))
  })
}

interface Plan extends Scaling {
  /** What takes the place of each `<geometry>`, by its index. */
  pieces: Map<number, (Segment & { s: number })[]>
}

/** Undefined for an element that has no reference line. */
function converted(root: XmlNode, convert: Convert, revision: number): Plan | undefined {
  if (!child(child(root, 'planView'), 'geometry')) return undefined
  const reader = new Reader()
  const geometries = readPlanView(root, reader)
  const [flaw] = reader.flaws
  if (flaw)
    throw new Refusal(
      `The ${root.name} ${clipped(root.attrs.id ?? '')} has a missing or wrong "${flaw.name}" in <${flaw.node.name}>. Mend that first.`,
    )
  const stretches: { s: number; to: number; scale: number }[] = []
  const station = (s: number): number => {
    const stretch = inForce(stretches, s)
    return stretch ? stretch.to + (s - stretch.s) * stretch.scale : s
  }
  const pieces: Plan['pieces'] = new Map()
  for (const geometry of geometries) {
    const whole = placed(geometry, convert)
    const miss = apart(segmentPose(whole, whole.length / 2), convert(segmentPose(geometry, geometry.length / 2)))
    // The miss shrinks with the square of a piece's length.
    const count = Math.min(MOST_PIECES, Math.ceil(Math.sqrt(miss / LARGEST_MISS)) || 1)
    const at = (i: number): number => (geometry.length * i) / count
    const own = Array.from({ length: count }, (_, i) => {
      const piece = count > 1 ? placed(cutSegment(geometry, at(i), at(i + 1), revision), convert) : whole
      const s = station(geometry.s + at(i))
      stretches.push({ s: geometry.s + at(i), to: s, scale: piece.scale })
      return { ...piece, s }
    })
    pieces.set(geometry.index, own)
  }
  const middle = stretches[stretches.length >> 1]!
  return { pieces, station, across: Math.round(middle.scale * WIDTH_STEPS) / WIDTH_STEPS }
}

/** What holds halfway between a segment's ends brings both of them to their places. */
function placed(segment: Segment, convert: Convert): Segment & { scale: number } {
  const end = endPose(segment)
  const { scale, turn } = similarityAt({ x: (segment.x + end.x) / 2, y: (segment.y + end.y) / 2 }, convert)
  const { shape, length, hdg } = segment
  return { ...convert(segment), hdg: hdg + turn, length: length * scale, shape: scaled(shape, scale), scale }
}

function similarityAt(point: Vertex, convert: Convert): { scale: number; turn: number } {
  const [east, north] = [0, Math.PI / 2].map((hdg) => {
    const [a, b] = [-PROBE, PROBE].map((x) => convert(toWorld({ ...point, hdg }, { x, y: 0, hdg: 0 })))
    return { x: (b!.x - a!.x) / (2 * PROBE), y: (b!.y - a!.y) / (2 * PROBE) }
  }) as [Vertex, Vertex]
  const [cos, sin] = [(east.x + north.y) / 2, (east.y - north.x) / 2]
  const [scale, skew] = [Math.hypot(cos, sin), Math.hypot(east.x - north.y, east.y + north.x)]
  if (skew > scale) throw new Refusal('The axes of one projection are a mirror image of those of the other.')
  if (Math.abs(scale - 1) > LARGEST_STRETCH)
    throw new Refusal(
      `The roads would become ${scale.toPrecision(4)} times as long, so one of the projections is not in true metres at this place.`,
    )
  if (skew > LARGEST_SKEW)
    throw new Refusal(
      `The roads would be stretched by ${(100 * skew).toFixed(2)}% more in one direction than in another, which lanes cannot follow. One of the projections does not keep angles, or takes the Earth for a sphere.`,
    )
  // What is left where the projections are the same but for their spelling is rounding.
  const settled = (value: number): number => (Math.abs(value) < 1e-9 ? 0 : value)
  return { scale: 1 + settled(scale - 1), turn: settled(Math.atan2(sin, cos)) }
}

function scaled(shape: Shape, scale: number): Shape {
  const byLength = (terms: Coefficients): Coefficients =>
    terms.map((term, power) => term * scale ** (1 - power)) as Coefficients
  const whole = (terms: Coefficients): Coefficients => terms.map((term) => term * scale) as Coefficients
  if (shape.kind === 'line') return shape
  if (shape.kind === 'arc') return { ...shape, curvature: shape.curvature / scale }
  if (shape.kind === 'spiral') return { ...shape, curvStart: shape.curvStart / scale, curvEnd: shape.curvEnd / scale }
  if (shape.kind === 'poly3') return { ...shape, v: byLength(shape.v) }
  const times = shape.pRange === 'arcLength' ? byLength : whole
  return { ...shape, u: times(shape.u), v: times(shape.v) }
}

function convertInertial(node: XmlNode, root: XmlNode, convert: Convert): void {
  if (node.name === 'CRG' && node.attrs.mode === 'global')
    throw new Refusal(
      `The ${root.name} ${clipped(root.attrs.id ?? '')} has a CRG file in global mode, whose coordinates cannot be reprojected.`,
    )
  if (node.name !== 'positionInertial' && node.name !== 'cornerInertial') return
  const point = { x: numberOf(node, 'x'), y: numberOf(node, 'y') }
  if (Number.isNaN(point.x + point.y)) return
  put(node, { ...convert(point) })
  remap(node, ['hdg'], (hdg) => wrapAngle(hdg + similarityAt(point, convert).turn))
}
