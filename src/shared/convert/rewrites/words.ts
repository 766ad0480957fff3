// For a word that a revision lacks, the nearest that it has. Words that are only deprecated stay: `sidewalk` is valid in
// 1.8, and simulators read it and not `walking`.
import { wordsFor } from '../../catalogue'
import type { Rewrite, Visitor } from './rewrite'

/** Cars may use the stand-in exactly if they may use the original. */
const LANE_TYPES = {
  walking: 'sidewalk',
  shared: 'sidewalk',
  curb: 'border',
  slipLane: 'driving',
  connectingRamp: 'driving',
  HOV: 'driving',
  bus: 'restricted',
  taxi: 'restricted',
  mwyEntry: 'entry',
  mwyExit: 'exit',
}
const COLOURS = { orange: 'yellow', violet: 'blue', black: 'standard' }
const TOWN = Object.fromEntries(
  ['Expressway', 'Arterial', 'Collector', 'Local', 'Private', 'PlayStreet'].map((kind) => [`town${kind}`, 'town']),
)
const MARK = 'road/lanes/laneSection/right/lane/roadMark'
const OBJECT = 'road/objects/object'

/** The path of an element in the catalogue, an attribute, and each word's stand-in. */
const NEAREST: [path: string, attribute: string, words: Record<string, string>][] = [
  ['road/type', 'type', TOWN],
  ['road/lanes/laneSection/right/lane', 'type', LANE_TYPES],
  [MARK, 'type', { edge: 'none', custom: 'solid' }],
  [MARK, 'color', COLOURS],
  [`${MARK}/type/line`, 'color', COLOURS],
  [`${OBJECT}/outline`, 'laneType', LANE_TYPES],
  [`${OBJECT}/outline`, 'fillType', { paint: 'asphalt' }],
  [`${OBJECT}/markings/marking`, 'color', COLOURS],
  [`${OBJECT}/borders/border`, 'type', { paint: 'concrete' }],
  ['junctionGroup', 'type', { complexJunction: 'unknown', highwayInterchange: 'unknown' }],
]

/** In 1.4 an object's type is any text. */
const OBJECT_TYPES: [RegExp, string][] = [
  [/cross.?walk|zebra/i, 'crosswalk'],
  [/parking.?(space|spot|lot)/i, 'parkingSpace'],
  [/pole|post|bollard/i, 'pole'],
  [/rail/i, 'railing'],
  [/barrier|wall|fence/i, 'barrier'],
  [/^roadSurface$/, 'patch'],
]

export const words: Rewrite = {
  visitors({ to }) {
    const visitors: Record<string, Visitor> = {}
    for (const [path, attribute, standIns] of NEAREST) {
      const known = wordsFor(path, attribute, to)
      const lacking = new Map(Object.entries(standIns).filter(([word]) => known && !known.includes(word)))
      const name = path.split('/').at(-1)!
      const earlier = visitors[name]
      if (!lacking.size) continue
      visitors[name] = (node, rewriting, parent) => {
        earlier?.(node, rewriting, parent)
        const standIn = lacking.get(node.attrs[attribute]!)
        const isBlank = node.attrs.type === 'custom' && !node.children.length
        if (standIn) rewriting.setAttribute(node, attribute, isBlank && attribute === 'type' ? 'none' : standIn)
      }
    }
    const objectTypes = wordsFor(OBJECT, 'type', to)
    visitors.object = (node, rewriting) => {
      const { type, subtype } = node.attrs
      if (!objectTypes || type === undefined || objectTypes.includes(type)) return
      const same = objectTypes.find((word) => word.toLowerCase() === type.toLowerCase())
      const standIn = same ?? OBJECT_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? 'none'
      // The subtype is free text, so it can go on saying what the object is.
      if (rewriting.setAttribute(node, 'type', standIn) && !same && !subtype && /[a-z]/i.test(type))
        rewriting.setAttribute(node, 'subtype', type)
    }
    return visitors
  },
}
