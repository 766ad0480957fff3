import { child, children, type XmlNode } from '../xml/node'
import { ascending, type Reader } from './reader'

export type Coefficients = [a: number, b: number, c: number, d: number]

export type Shape =
  | { kind: 'line' }
  | { kind: 'arc'; curvature: number }
  | { kind: 'spiral'; curvStart: number; curvEnd: number }
  | { kind: 'poly3'; v: Coefficients }
  | { kind: 'paramPoly3'; u: Coefficients; v: Coefficients; pRange: 'normalized' | 'arcLength' }

export const SHAPE_KINDS = ['line', 'arc', 'spiral', 'poly3', 'paramPoly3'] as const

/** A piece of reference line, whether or not a file holds it. */
export interface Segment {
  x: number
  y: number
  hdg: number
  length: number
  shape: Shape
}

export interface Geometry extends Segment {
  s: number
  /** Its place among the `<geometry>` elements, in the file's order. */
  index: number
  node: XmlNode
}

/** The segments that can be placed, in ascending s. */
export function readPlanView(road: XmlNode, read: Reader): Geometry[] {
  const planView = child(road, 'planView')
  const nodes = children(planView, 'geometry')
  if (!nodes.length) read.missing(planView ?? road, planView ? 'geometry' : 'planView')
  const geometries = nodes.flatMap((node, index): Geometry[] => {
    const numbers = ['s', 'x', 'y', 'hdg', 'length'].map((name) => read.number(node, name))
    const [s, x, y, hdg, length] = numbers as [number, number, number, number, number]
    const shape = readShape(node, read)
    return shape && !numbers.some(Number.isNaN) ? [{ s, x, y, hdg, length, shape, index, node }] : []
  })
  return ascending(geometries)
}

export function shapeNode(geometry: XmlNode): XmlNode | undefined {
  return geometry.children.find((each) => (SHAPE_KINDS as readonly string[]).includes(each.name))
}

export function readShape(geometry: XmlNode, read: Reader): Shape | undefined {
  const node = shapeNode(geometry)
  if (!node) {
    read.missing(geometry, 'line')
    return undefined
  }
  // A flawed value counts as 0: the flaw is reported, and the road can still be seen and picked.
  const number = (name: string): number => read.number(node, name) || 0
  const cubic = (axis: string): Coefficients => [
    number(`a${axis}`),
    number(`b${axis}`),
    number(`c${axis}`),
    number(`d${axis}`),
  ]
  switch (node.name) {
    case 'arc':
      return { kind: 'arc', curvature: number('curvature') }
    case 'spiral':
      return { kind: 'spiral', curvStart: number('curvStart'), curvEnd: number('curvEnd') }
    case 'poly3':
      return { kind: 'poly3', v: cubic('') }
    case 'paramPoly3':
      return {
        kind: 'paramPoly3',
        u: cubic('U'),
        v: cubic('V'),
        pRange: node.attrs.pRange === 'arcLength' ? 'arcLength' : 'normalized',
      }
    default:
      return { kind: 'line' }
  }
}

/** The attributes of a shape's element. */
export function shapeAttributes(shape: Shape): Record<string, number | string> {
  const named = (values: Coefficients, axis: string): Record<string, number> =>
    Object.fromEntries(values.map((value, power) => ['abcd'[power] + axis, value]))
  if (shape.kind === 'poly3') return named(shape.v, '')
  if (shape.kind === 'paramPoly3') return { ...named(shape.u, 'U'), ...named(shape.v, 'V'), pRange: shape.pRange }
  const { kind: _, ...values } = shape
  return values
}
