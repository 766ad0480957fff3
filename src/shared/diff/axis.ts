// One s and t for a road and all that it became, so that what was restated for a cut or a turn can be compared.
import type { Block } from '../document/block'
import type { RoadMatch } from './match-roads'
import type { Side } from './pairing'

/** A road's s lies at `origin + way * s` on the axis, and its t and lane ids are multiplied by `way`. */
export interface Axis {
  origin: number
  way: 1 | -1
}

export const OWN_AXIS: Axis = { origin: 0, way: 1 }

/** The axis is that of the long road of a split or a merge, and otherwise that of the earlier road, of `length`. */
export function axisOf({ whole, stretches }: RoadMatch, side: Side, block: Block, length: number): Axis {
  if (side === (whole ?? 'before')) return OWN_AXIS
  const stretch = stretches.find((each) => each[side].block === block)!
  const [low, high] = (whole && stretch[whole].range) ?? [0, length]
  return stretch[side].forward ? { origin: low, way: 1 } : { origin: high, way: -1 }
}

export const onAxis = ({ origin, way }: Axis, s: number): number => origin + way * s

export const offAxis = ({ origin, way }: Axis, at: number): number => way * (at - origin)

const OPPOSITES = new Map(
  [
    ['+', '-'],
    ['same', 'opposite'],
    ['left', 'right'],
  ].flatMap(([a, b]) => [[a, b] as const, [b, a] as const]),
)

/** An orientation as it reads after s was multiplied by `way`. */
export const oriented = (word: string | undefined, way: number): string | undefined =>
  (way < 0 && OPPOSITES.get(word)) || word
