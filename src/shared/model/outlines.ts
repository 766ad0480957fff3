// An object's shape beyond its box. The schema rules report what is wrong here; drawing leaves it out.
import { child, children, type XmlNode } from '../xml/node'
import { numberOr } from './lane-records'
import { isTrue } from './reader'

export interface Corner {
  /** Whether `at` is s, t, dz, or u, v, z in the object's frame, or x, y, z. */
  frame: 'road' | 'local' | 'world'
  at: [number, number, number]
  id: string | undefined
  node: XmlNode
}

export interface Outline {
  id: string | undefined
  corners: Corner[]
  /** Undefined where the object's type decides. */
  closed: boolean | undefined
  hole: boolean
  fillType: string | undefined
  node: XmlNode
}

export interface Marking {
  side: string | undefined
  cornerIds: string[]
  /** The outline that it sits in or names. */
  outline: Outline | undefined
  colour: string
  width: number
  /** As in a road mark's line. */
  painted: number
  period: number
  startOffset: number
  stopOffset: number
  node: XmlNode
}

const AXES = { road: ['s', 't', 'dz'], local: ['u', 'v', 'z'], world: ['x', 'y', 'z'] } as const

export function readCorners(parent: XmlNode): Corner[] {
  return parent.children.flatMap((node): Corner[] => {
    const kind = /^(?:corner|vertex|curve)(Road|Local|Relative|Inertial)$/.exec(node.name)?.[1]
    if (!kind) return []
    const frame = kind === 'Road' ? 'road' : kind === 'Inertial' ? 'world' : 'local'
    const at = AXES[frame].map((name, i) => numberOr(node, name, i < 2 ? NaN : 0)) as Corner['at']
    return at.some(Number.isNaN) ? [] : [{ frame, at, id: node.attrs.id, node }]
  })
}

/** Whether the last corner repeats the first. */
export function returnsToStart(corners: Corner[]): boolean {
  return corners.length > 3 && corners[0]!.at.every((value, axis) => value === corners.at(-1)!.at[axis])
}

/** Each corner of a polygon once. */
export function ringOf(corners: Corner[]): Corner[] {
  return returnsToStart(corners) ? corners.slice(0, -1) : corners
}

/** Whether an object's bare `<outline>` only repeats one of its `<outlines>`, for readers that know no other. */
export function isCopy(object: XmlNode): boolean {
  const [bare, listed] = [child(object, 'outline'), children(child(object, 'outlines'), 'outline')]
  if (!bare || !listed.length) return false
  const places = (outline: XmlNode): string[] =>
    readCorners(outline).map(({ frame, at }) => frame + at.map((value) => Math.round(value * 1e4)))
  const own = places(bare)
  return listed.some((outline) => {
    const known = new Set(places(outline))
    return own.every((place) => known.has(place))
  })
}

export function readOutlines(object: XmlNode): Outline[] {
  return [...(isCopy(object) ? [] : children(object, 'outline')), ...children(child(object, 'outlines'), 'outline')]
    .map((node): Outline => {
      const { id, closed, outer = 'true', fillType } = node.attrs
      const stated = closed === undefined ? undefined : isTrue(closed)
      return { id, corners: readCorners(node), closed: stated, hole: !isTrue(outer), fillType, node }
    })
    .filter(({ corners }) => corners.length > 1 || corners[0]?.node.name === 'curveLocal')
}

export function cornerIds(parent: XmlNode): string[] {
  return children(parent, 'cornerReference').map(({ attrs }) => attrs.id ?? '')
}

/** Those of 1.4's `<parkingSpace>`, of the object, and of 1.9's outlines. */
export function readMarkings(object: XmlNode, outlines: Outline[]): Marking[] {
  const read = (holder: XmlNode | undefined, outline?: Outline): Marking[] =>
    children(holder, 'marking')
      .filter(({ attrs }) => attrs.type !== 'none')
      .map((node) => {
        const { side, color = 'standard', weight, type, outlineId } = node.attrs
        const usual = type === 'broken' ? 0.5 : 0
        const [painted, space] = [numberOr(node, 'lineLength', usual), numberOr(node, 'spaceLength', usual)]
        return {
          side,
          cornerIds: cornerIds(node),
          outline: outline ?? (outlineId === undefined ? undefined : outlines.find(({ id }) => id === outlineId)),
          colour: color,
          width: Math.max(0, numberOr(node, 'width', 0)) || (weight === 'bold' ? 0.25 : 0.12),
          ...(painted > 0 && space > 0 ? { painted, period: painted + space } : { painted: 0, period: 0 }),
          startOffset: numberOr(node, 'startOffset', 0),
          stopOffset: numberOr(node, 'stopOffset', 0),
          node,
        }
      })
  return [
    ...read(child(object, 'parkingSpace')),
    ...read(child(object, 'markings')),
    ...outlines.flatMap((outline) => read(child(outline.node, 'markings'), outline)),
  ]
}
