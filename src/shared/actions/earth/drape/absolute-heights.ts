// Most things count their height from a road, and so go with it. These state their own, and rise like the road beside them.
import { toWorld } from '../../../geometry/pose'
import { referencePose } from '../../../geometry/reference-line'
import { readPlanView } from '../../../model/plan-view'
import { Reader } from '../../../model/reader'
import { child, children, type XmlNode } from '../../../xml/node'
import { numberOf, remap, walk } from '../../tree'

/** How far the nearest point of the roads concerned has risen. */
export type RiseNear = (x: number, y: number) => number

export function raiseAbsoluteHeights(root: XmlNode, riseNear: RiseNear): void {
  walk(root, (node) => {
    if (node.name === 'positionInertial' || node.name === 'cornerInertial')
      remap(node, ['z'], (z) => Number((z + riseNear(numberOf(node, 'x'), numberOf(node, 'y'))).toFixed(4)))
  })
  const grid = child(root, 'elevationGrid')
  const geometries = grid ? readPlanView(root, new Reader()) : []
  if (!grid || !geometries.length) return
  const spacing = numberOf(grid, 'gridSpacing')
  children(grid, 'elevation').forEach(({ attrs }, row) => {
    const pose = referencePose({ geometries }, (numberOf(grid, 'sStart') || 0) + row * spacing)
    for (const [name, side] of Object.entries({ left: 1, center: 0, right: -1 })) {
      let column = 0
      attrs[name] &&= attrs[name].replace(/\S+/g, (z) => {
        const { x, y } = toWorld(pose, { x: 0, y: side * ++column * spacing, hdg: 0 })
        const raised = Number(z) + riseNear(x, y)
        return Number.isNaN(raised) ? z : String(Number(raised.toFixed(4)))
      })
    }
  })
}
