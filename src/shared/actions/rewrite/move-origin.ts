import { z } from 'zod'
import { whereabouts } from '../../document/whereabouts'
import { FAR_AWAY } from '../../export/frame'
import { unionOf } from '../../geometry/bounds'
import type { Vertex } from '../../geometry/polygon'
import { toLocal, toWorld, type Pose } from '../../geometry/pose'
import { geoReferenceOf, headerOffset } from '../../model/header-offset'
import { readRoad } from '../../model/road'
import { Refusal } from '../../refusal'
import { child, children, element, type XmlNode } from '../../xml/node'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { transformTree } from '../geometry/transform'
import { refreshBounds } from '../header-bounds'
import { allowed, numberOf, put, reworkAll } from '../tree'
import { centreProjection } from './centre-projection'
import { requireReadable } from './each-road'
import { withFalseOrigin } from './false-origin'

const ZERO: Pose = { x: 0, y: 0, hdg: 0 }
/** Metres. A new origin is a multiple of this, so that old and new coordinates are easy to compare. */
const GRID = 100

const coordinate = (axis: string): z.ZodOptional<z.ZodNumber> =>
  z
    .number()
    .optional()
    .describe(
      `The present ${axis} of the new origin. Without "x" and "y", a map that lies over 10 km out gets one near its middle.`,
    )

export const moveOrigin = defineAction({
  name: 'move-origin',
  help: "Counts all coordinates from another origin, and folds the header's offset in. The geoReference changes so that the map stays in its place on the Earth.",
  parameters: {
    x: coordinate('x'),
    y: coordinate('y'),
    centre: z
      .boolean()
      .default(false)
      .describe(
        'Makes the projection a transverse Mercator whose +lat_0 and +lon_0 are the place of the origin, as CARLA reads them. The map turns to true north.',
      ),
  },
  movesNothing: true,
  run(edit, { x, y, centre }) {
    const given = x === undefined && y === undefined ? undefined : { x: x ?? 0, y: y ?? 0 }
    const middle = middleOf(edit)
    const near = isNear(middle) ? ZERO : middle
    const offset = headerOffset(edit.doc)
    if (centre && geoReferenceOf(edit.doc)) {
      centreProjection(edit, given ?? near)
      return shiftTo(edit, ZERO)
    }
    // Where the projection's own origin is near, its coordinates are taken as they are.
    shiftTo(edit, given ?? (isNear(toWorld(offset, { ...middle, hdg: 0 })) ? toLocal(offset, ZERO) : near))
  },
})

const isNear = ({ x, y }: Vertex): boolean => Math.hypot(x, y) <= FAR_AWAY

function middleOf({ doc }: Edit): Vertex {
  const starts = doc.blocks.flatMap(({ name, text }) =>
    name === 'road' && whereabouts(text) ? [whereabouts(text)!] : [],
  )
  const box = unionOf(starts.map(([x, y]) => ({ minX: x, maxX: x, minY: y, maxY: y })))
  const between = (a: number, b: number): number => GRID * Math.round((a + b) / 2 / GRID)
  return box ? { x: between(box.minX, box.maxX), y: between(box.minY, box.maxY) } : ZERO
}

/** Afterwards the map has the axes and the heights of its projection. */
function shiftTo(edit: Edit, origin: Vertex): void {
  const [offset, stated] = [headerOffset(edit.doc), geoReferenceOf(edit.doc)]
  const projected = toWorld(offset, { ...origin, hdg: 0 })
  const frame = { x: offset.x - projected.x, y: offset.y - projected.y, hdg: offset.hdg }
  const isShifted = Math.hypot(projected.x, projected.y) >= 1e-6
  if (!isShifted && !edit.has('header', '')) return
  edit.change({ element: 'header' }, (draft, header) => {
    for (const node of children(header, 'offset')) draft.remove(node)
    if (!isShifted) return
    if (stated) draft.of(child(header, 'geoReference')!).text = withFalseOrigin(stated, projected)
    else draft.add(header, element('userData', { code: 'originalOrigin', value: `${projected.x} ${projected.y}` }))
  })
  const inPlan = !!(frame.x || frame.y || frame.hdg)
  if (!inPlan && !offset.z) return
  const blocks = edit.doc.blocks.filter(({ name }) => name === 'road' || name === 'junction')
  reworkAll(edit, blocks, (root) => {
    const shaping = root.name === 'road' ? ['planView', 'elevationProfile'].slice(0, offset.z ? 2 : 1) : []
    for (const part of shaping.flatMap((name) => children(root, name))) requireReadable(readRoad(root), part)
    transformTree(root, frame, offset.z, edit.revision)
    for (const node of children(child(root, 'surface'), 'CRG')) {
      if (inPlan && node.attrs.mode === 'global') shiftSurface(root, node, frame, edit.revision)
      // In every other mode, the file's heights take the place of the road's.
      if (offset.z && node.attrs.mode !== 'attached' && node.attrs.purpose !== 'friction')
        put(node, { zOffset: (numberOf(node, 'zOffset') || 0) + offset.z })
    }
  })
  if (inPlan) refreshBounds(edit)
}

function shiftSurface(root: XmlNode, node: XmlNode, frame: Pose, revision: number): void {
  const [xOffset, yOffset] = [(numberOf(node, 'xOffset') || 0) + frame.x, (numberOf(node, 'yOffset') || 0) + frame.y]
  const values = allowed(`${root.name}/surface/CRG`, revision, { xOffset, yOffset })
  if (frame.hdg || !('xOffset' in values))
    throw new Refusal(
      `The ${root.name} ${root.attrs.id} has a CRG file in global mode, whose coordinates ${frame.hdg ? 'cannot be turned' : 'can be shifted only from OpenDRIVE 1.9 on'}.`,
    )
  put(node, values)
}
