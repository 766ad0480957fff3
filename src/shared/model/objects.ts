import { child, children, type XmlNode } from '../xml/node'
import { numberOr } from './lane-records'
import { readMarkings, readOutlines, type Marking, type Outline } from './outlines'
import { isTrue } from './reader'

/** Where one copy of an object stands, and its size. A size that is not stated is 0. */
export interface Stance {
  s: number
  t: number
  zOffset: number
  length: number
  width: number
  height: number
  radius: number
}

export interface Repeat {
  s: number
  length: number
  /** 0 for one continuous body. */
  distance: number
  detached: boolean
  /** `ds` metres into the repeat. */
  at(ds: number): Stance
}

export interface RoadObject extends Stance {
  type: string
  subtype: string
  name: string
  hdg: number
  pitch: number
  roll: number
  perpToRoad: boolean
  repeats: Repeat[]
  outlines: Outline[]
  markings: Marking[]
  node: XmlNode
}

/** A `<bridge>` or a `<tunnel>`. */
export interface Structure {
  s: number
  length: number
  node: XmlNode
}

/** RoadRunner exports a speed sign as an object with such a name, and CARLA makes a signal of it. */
export const isSpeedSignName = (name: string): boolean => /^[Ss]peed_/.test(name)

/** Those that have a place. */
export function readObjects(road: XmlNode): RoadObject[] {
  return children(child(road, 'objects'), 'object').flatMap((node): RoadObject[] => {
    const { type = '', subtype = '', name = '', perpToRoad } = node.attrs
    const value = (attribute: string): number => numberOr(node, attribute, 0)
    const size = (attribute: string): number => Math.max(0, value(attribute))
    const stance: Stance = {
      s: numberOr(node, 's', NaN),
      t: numberOr(node, 't', NaN),
      zOffset: value('zOffset'),
      length: size('length'),
      width: size('width'),
      height: size('height'),
      radius: size('radius'),
    }
    if (Number.isNaN(stance.s + stance.t)) return []
    const outlines = readOutlines(node)
    const turn = { hdg: value('hdg'), pitch: value('pitch'), roll: value('roll'), perpToRoad: isTrue(perpToRoad) }
    const repeats = children(node, 'repeat').map((repeat) => readRepeat(repeat, stance))
    return [
      { ...stance, ...turn, type, subtype, name, repeats, outlines, markings: readMarkings(node, outlines), node },
    ]
  })
}

function readRepeat(node: XmlNode, own: Stance): Repeat {
  const [s, length] = [numberOr(node, 's', own.s), Math.max(0, numberOr(node, 'length', 0))]
  const ramps = (['t', 'zOffset', 'length', 'width', 'height', 'radius'] as const).map((name) => {
    const [start, end] = [numberOr(node, `${name}Start`, own[name]), numberOr(node, `${name}End`, own[name])]
    return { name, start, end }
  })
  const [b, c, d] = ['bT', 'cT', 'dT'].map((name) => numberOr(node, name, 0)) as [number, number, number]
  const at = (ds: number): Stance => {
    const stance = { ...own, s: s + ds }
    for (const { name, start, end } of ramps) stance[name] = start + (end - start) * (ds / length || 0)
    if (b || c || d) stance.t = ramps[0]!.start + ds * (b + ds * (c + ds * d))
    return stance
  }
  const distance = Math.max(0, numberOr(node, 'distance', 0))
  return { s, length, distance, detached: isTrue(node.attrs.detachFromReferenceLine), at }
}

export function readStructures(road: XmlNode, name: 'bridge' | 'tunnel'): Structure[] {
  return children(child(road, 'objects'), name)
    .map((node) => ({ s: numberOr(node, 's', NaN), length: numberOr(node, 'length', 0), node }))
    .filter(({ s, length }) => length > 0 && !Number.isNaN(s))
}
