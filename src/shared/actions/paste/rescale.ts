// Projections differ slightly in scale, so roads that go from one to another grow or shrink in plan.
import type { XmlNode } from '../../xml/node'
import { CUBICS } from '../records/records'
import { remap, walk } from '../tree'

const ALONG = ['s', 'sOffset', 'elementS', 'sStart', 'sEnd', 'sAtStart', 'sAtEnd', 'distance']
const HAS_POSITION = new Set(['geometry', 'positionInertial', 'cornerInertial'])
const HAS_EXTENT = new Set(['road', 'geometry', 'repeat', 'bridge', 'tunnel'])

/** Scales a top-level element about the origin. Heights, widths and the sizes of things stay. */
export function rescale(root: XmlNode, scale: number): void {
  const visit = (node: XmlNode): void => {
    const times = (names: string[], power: number): void => remap(node, names, (value) => value * scale ** power)
    const cubic = (axes: string[], powerOf: (degree: number) => number): void => {
      for (const axis of axes) [...'abcd'].forEach((letter, degree) => times([letter + axis], powerOf(degree)))
    }
    times(ALONG, 1)
    times(['curvature', 'curvStart', 'curvEnd'], -1)
    if (HAS_POSITION.has(node.name)) times(['x', 'y'], 1)
    if (HAS_EXTENT.has(node.name)) times(['length'], 1)
    if (CUBICS.has(node.name)) cubic([''], (degree) => -degree)
    if (node.name === 'poly3') cubic([''], (degree) => 1 - degree)
    if (node.name === 'paramPoly3') cubic(['U', 'V'], (degree) => (node.attrs.pRange === 'arcLength' ? 1 - degree : 1))
  }
  visit(root)
  walk(root, visit)
}
