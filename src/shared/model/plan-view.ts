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
  const geometries: Geometry[] = []
  nodes.forEach((node, index) => {
    const s = read.number(node, 's')
    const x = read.number(node, 'x')
    const y = read.number(node, 'y')
    const hdg = read.number(node, 'hdg')
    const length = read.number(node, 'length')
    const shape = readShape(node, read)
    if (shape && !Number.isNaN(s + x + y + hdg + length)) geometries.push({ s, x, y, hdg, length, shape, index, node })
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
  const cubic = (a: string, b: string, c: string, d: string): Coefficients => [
    number(a),
    number(b),
    number(c),
    number(d),
  ]
  switch (node.name) {
    case 'arc':
      return { kind: 'arc', curvature: number('curvature') }
    case 'spiral':
      return { kind: 'spiral', curvStart: number('curvStart'), curvEnd: number('curvEnd') }
    case 'poly3':
      return { kind: 'poly3', v: cubic('a', 'b', 'c', 'd') }
    case 'paramPoly3':
      return {
        kind: 'paramPoly3',
        u: cubic('aU', 'bU', 'cU', 'dU'),
        v: cubic('aV', 'bV', 'cV', 'dV'),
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
