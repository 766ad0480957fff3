import type { Finding, Point } from '../../shared/finding'
import { distance } from '../../shared/geometry/vector'
import type { Car } from '../../shared/traffic/car'
import { centreAt } from '../../shared/traffic/centre-line'
import { nameOf } from '../../shared/traffic/leg'

/** Why a car stands. */
export interface Stop {
  text: string
  point: Point
  /** False at a goal, and where the map simply ends. */
  faulty: boolean
  /** The finding that explains it. */
  finding: Finding | undefined
}

/** Metres. A finding about a road's end lies no further from the end of any of its lanes. */
const REACH = 25
/** Findings that lie on every well-meant dead end say nothing about why this is one. */
const GRAVITY = { error: 0, warning: 1, info: undefined }

export function stopOf({ halt, spot: { leg, s } }: Car, findings: readonly Finding[]): Stop {
  const { point } = centreAt(leg, s)
  const miss = ({ points }: Finding): number => Math.min(...points.map((each) => distance(each, point)))
  const [finding] = findings
    .filter((each) => GRAVITY[each.severity] !== undefined && each.roads.includes(leg.road.id))
    .filter(
      (each) => halt !== 'arrived' && halt !== 'gone' && (!each.points.length ? !!each.related : miss(each) < REACH),
    )
    .sort((a, b) => GRAVITY[a.severity]! - GRAVITY[b.severity]! || miss(a) - miss(b) || 0)
  const where = `the end of ${nameOf(leg)}`
  const text = {
    arrived: 'Arrived.',
    gone: 'The lane under the car is gone.',
    gap: `Stopped at a gap at ${where}.`,
    loop: `Stopped in a loop of no length at ${where}.`,
    'no-link': finding ? `Stopped at ${where}.` : `A dead end at ${where}.`,
  }[halt!]
  return { text, point, faulty: !!finding || halt === 'gap' || halt === 'loop', finding }
}
