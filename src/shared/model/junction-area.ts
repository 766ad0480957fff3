// A junction's boundary and elevation grid, of revision 1.8.
import { child, children, toNumber, type XmlNode } from '../xml/node'
import { numberOr } from './lane-records'

/** An s, where Infinity is the road's end. */
function station(value: string | undefined, otherwise: number): number {
  const s = value === 'end' ? Infinity : value === 'start' || value === 'begin' ? 0 : toNumber(value)
  return Number.isNaN(s) ? otherwise : s
}

export type BoundarySegment =
  | { type: 'lane'; road: string; lane: number; from: number; to: number }
  | { type: 'joint'; road: string; s: number; lanes: (number | undefined)[]; transitionLength: number }

export function readBoundary(junction: XmlNode): BoundarySegment[] {
  return children(child(junction, 'boundary'), 'segment').map((node) => {
    const { type, roadId: road = '', sStart, sEnd, contactPoint } = node.attrs
    if (type !== 'joint')
      return {
        type: 'lane',
        road,
        lane: numberOr(node, 'boundaryLane', 0),
        from: station(sStart, 0),
        to: station(sEnd, Infinity),
      }
    const lanes = ['jointLaneStart', 'jointLaneEnd'].map((name) => numberOr(node, name, undefined))
    return { type, road, s: station(contactPoint, 0), lanes, transitionLength: numberOr(node, 'transitionLength', 0) }
  })
}

export interface ElevationGrid {
  sStart: number
  spacing: number
  /** Each from right to left, with the place of the reference line in it. */
  rows: { heights: number[]; center: number }[]
}

export function readElevationGrid(junction: XmlNode): ElevationGrid | undefined {
  const node = child(junction, 'elevationGrid')
  const list = (text: string = ''): number[] => text.split(/\s+/).filter(Boolean).map(toNumber)
  const rows = children(node, 'elevation').map(({ attrs }) => {
    const right = list(attrs.right).reverse()
    return { heights: [...right, toNumber(attrs.center), ...list(attrs.left)], center: right.length }
  })
  const spacing = numberOr(node, 'gridSpacing', 0)
  const readable = spacing > 0 && rows.length && !rows.some(({ heights }) => heights.some(Number.isNaN))
  return readable ? { sStart: numberOr(node, 'sStart', 0), spacing, rows } : undefined
}
