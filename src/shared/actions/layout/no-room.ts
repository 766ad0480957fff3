import { Refusal } from '../../refusal'
import { cutBack, type Arm } from './arm'
import { MIN_RADIUS } from './turn-path'

/** Two arms are too close for a connecting road. Cutting them back may help. */
export class NoRoom extends Refusal {
  constructor(
    readonly from: Arm,
    readonly to: Arm,
    /** Whether there would be room if they ended there instead. */
    readonly fits: (from: Arm, to: Arm) => boolean = () => false,
    radius: number = MIN_RADIUS,
  ) {
    super(
      `There is no room to drive from road ${from.road} to road ${to.road} with a radius of ${Number(radius.toFixed(1))} m. Move their ends further apart.`,
    )
  }
}

/** Metres: the least cut that is tried, and the most. */
const [LEAST_CUT, MOST_CUT] = [0.1, 40]
/** Each cut that is tried is this much longer than the last. */
const GROWTH = 1.15
/** Metres of an arm that must remain, or else half of it. */
export const SHORTEST_ARM = 1

/** The two arms, cut back by as little in all as gives room. Undefined where nothing does. */
export function leastCut({ from, to, fits }: NoRoom, most: number = MOST_CUT): Arm[] | undefined {
  const cut = (arm: Arm, metres: number): Arm | undefined => {
    const { length } = arm.model
    const spare = (length - Math.min(SHORTEST_ARM, length / 2)) / (from.road === to.road && from !== to ? 2 : 1)
    return metres > spare ? undefined : cutBack(arm, metres)
  }
  for (let total = LEAST_CUT; total < most; total = Math.max(total + LEAST_CUT, total * GROWTH)) {
    for (const share of from === to ? [1] : [0.5, 1, 0, 0.75, 0.25]) {
      const [first, second] = [share, 1 - share].map((part) => Math.ceil(100 * part * total) / 100) as [number, number]
      const a = cut(from, first)
      const b = from === to ? a : cut(to, second)
      if (a && b && fits(a, b)) return [...new Set([a, b])]
    }
  }
  return undefined
}
