import type { Place, Point } from '../finding'

export type ChangeKind = 'added' | 'removed' | 'moved' | 'changed'

export type ChangedElement =
  'header' | 'road' | 'lane' | 'link' | 'junction' | 'movement' | 'signal' | 'object' | 'controller' | 'other'

/** One difference of meaning between two maps. */
export interface Change {
  kind: ChangeKind
  element: ChangedElement
  /** In the later map, unless it was removed. A lane's is "road:lane", a link's its road's, a movement's its junction's. */
  id: string
  /** The furthest that any point of it moved. */
  metres?: number
  message: string
  /** The road that it is, or belongs to. */
  road?: string
  /** The id that it had, where that was another. */
  was?: string
  /** Of one that changed: something inside it was removed, such as its userData. */
  loses?: boolean
  /** The least and greatest corner of a box around it, in the later map's coordinates. */
  box?: [Point, Point]
  /** Its element in the later map or, where that has gone, the one that held it. */
  place?: Place
}

/** Metres. A point that moved less has only been rounded differently. */
export const UNMOVED = 1e-4

export function boxOf(points: readonly Point[]): Change['box'] {
  const min: Point = [Infinity, Infinity, Infinity]
  const max: Point = [-Infinity, -Infinity, -Infinity]
  for (const point of points) {
    if (!Number.isFinite(point[0] + point[1] + point[2])) continue
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis]!, point[axis]!)
      max[axis] = Math.max(max[axis]!, point[axis]!)
    }
  }
  return min[0] <= max[0] ? [min, max] : undefined
}

/** A change as the command line and the library give it out: plain data, with lengths to a tenth of a millimetre. */
export function publishedChange({
  kind,
  element,
  id,
  metres,
  message,
  road,
  was,
  box,
}: Change): Omit<Change, 'place' | 'loses'> {
  const round = (value: number): number => Math.round(value * 1e4) / 1e4 + 0
  return {
    kind,
    element,
    id,
    ...(metres !== undefined && { metres: round(metres) }),
    message,
    ...(road !== undefined && { road }),
    ...(was !== undefined && { was }),
    ...(box && { box: [box[0].map(round) as Point, box[1].map(round) as Point] }),
  }
}
