// How far from its nodes each road ends, so that the arms of a crossing are clear of each other.
import { ENDS } from '../../model/end'
import { spanWith } from './crossings'
import { cutAt, folds, layerAt, overlaps, type Breadth, type Cut, type Ground } from './ground'
import {
  armEnds,
  designSpeed,
  farEnd,
  isDeadEnd,
  isRoundabout,
  outward,
  SHORTEST_ROAD,
  stationOf,
  stretchAt,
  swallow,
  type Crossing,
  type Street,
  type StreetEnd,
} from './street'

/** Metres. */
const STEP = 0.5
const KERB_RADIUS = 6
const LONGEST_SETBACK = 150
/** Seconds of driving by which a junction grows so that its lanes have room, keep their width, and keep their verges. */
const GROWTH = { core: 3.5, carriageway: 1.5, whole: 0.7 }
/** Seconds of driving in which lanes find their places where streets only part or join. */
const SETTLING = 0.3
/** Metres across. Within this, a street that leaves no room for kerbs is taken into its crossing. */
const COMPACT = 40
/** Metres. A shorter road between two junctions holds no car. */
const SHORT_ROAD = 4
/** Metres. A shorter road from a junction back to it only passes an island. */
const SHORT_LOOP = 15

/** Metres from the node. */
interface Needs {
  least: number
  wanted: number
}

export class Setbacks {
  private readonly needs = new Map<StreetEnd, Needs>()

  constructor(private readonly ground: Ground) {}

  /** Sets back the arms of these crossings, and takes in the streets that are too short. Gives all that have changed. */
  settle(crossings: Iterable<Crossing>): Set<Crossing> {
    const changed = new Set(crossings)
    for (const crossing of changed) this.measure(crossing)
    const streetsAt = (crossing: Crossing): Street[] => armEnds(crossing).map(({ street }) => street)
    const waiting = new Set([...changed].flatMap(streetsAt).sort((a, b) => a.length - b.length))
    for (const street of waiting) {
      waiting.delete(street)
      if (street.inside || !this.isTooShort(street)) continue
      const merged = swallow(street)
      changed.add(merged)
      this.measure(merged)
      for (const each of streetsAt(merged)) waiting.add(each)
    }
    for (const end of [...changed].flatMap(armEnds)) end.setback = this.setbackOf(end)
    return changed
  }

  /** Keeps an end at least as far back as this. */
  hold(end: StreetEnd, metres: number): void {
    const { least, wanted } = this.needs.get(end)!
    this.needs.set(end, { least: Math.max(least, metres), wanted: Math.max(wanted, metres) })
    end.setback = Math.max(end.setback, metres)
  }

  /** The furthest that an end can be set back. */
  limit(end: StreetEnd): number {
    return end.street.length - SHORTEST_ROAD - farEnd(end).setback
  }

  private left(street: Street, need: keyof Needs): number {
    return ENDS.reduce((length, end) => length - this.needs.get(street.ends[end])![need], street.length)
  }

  private isTooShort(street: Street): boolean {
    if (this.left(street, 'least') < SHORTEST_ROAD) return true
    const isLoop =
      street.ends.start.crossing === street.ends.end.crossing && street.ends.start.node !== street.ends.end.node
    if (isLoop && !isRoundabout(street) && this.left(street, 'wanted') < SHORT_LOOP) return true
    if (this.left(street, 'wanted') >= SHORT_ROAD || ENDS.some((end) => isDeadEnd(street.ends[end]))) return false
    const atRing = ENDS.some((end) => street.ends[end].crossing.ends.some((each) => isRoundabout(each.street)))
    return !atRing && spanWith([street]) < COMPACT
  }

  /** Where there is no room for all that both ends want, each keeps half of its share for turns that need it. */
  private setbackOf(end: StreetEnd): number {
    const { least, wanted } = this.needs.get(end)!
    const [most, fewest] = [this.left(end.street, 'least'), this.left(end.street, 'wanted')]
    const share = fewest >= SHORT_ROAD ? 1 : Math.max(0, most - SHORT_ROAD) / (most - fewest || 1) / 2
    const setback = Math.max(end.setback, least + share * (wanted - least))
    return Math.max(least, Math.min(setback, this.limit(end)))
  }

  private measure(crossing: Crossing): void {
    const verges = armEnds(crossing).map((end) => {
      const { whole, carriageway } = cutAt(end.street, stationOf(end, 0))
      return Math.max(whole.left - carriageway.left, carriageway.right - whole.right)
    })
    const radius = Math.max(KERB_RADIUS, ...verges.map((width) => width + 2 * STEP))
    for (const end of armEnds(crossing)) {
      const speed = designSpeed(stretchAt(end.street, stationOf(end, 0)).way)
      const clear = this.clearOf(end, speed)
      const isCorner = (other: StreetEnd): boolean => Math.abs(Math.sin(outward(other) - outward(end))) > 0.55
      const margin = isDeadEnd(end) ? 0 : crossing.ends.some(isCorner) ? radius : SETTLING * speed
      const least = Math.max(end.setback, clear.carriageway, isDeadEnd(end) ? 0 : STEP)
      this.needs.set(end, { least, wanted: Math.max(least, clear.whole, clear.carriageway + margin) })
    }
  }

  /** Metres from the node at which a street is clear of the others. Where a breadth never is, the narrower one counts. */
  private clearOf(end: StreetEnd, speed: number): Record<'carriageway' | 'whole', number> {
    const { street, crossing } = end

    const counts = (cut: Cut, other: Cut): boolean =>
      isDeadEnd(end)
        ? layerAt(cut) === layerAt(other)
        : ENDS.some((each) => other.street.ends[each].crossing === crossing)
    // Each breadth asks about the same places.
    const places: { cut: Cut; others: Cut[] }[] = []
    const placeAt = (metres: number): (typeof places)[number] => {
      const cut = cutAt(street, stationOf(end, Math.min(metres, street.length)))
      return { cut, others: this.ground.touching(cut).filter((other) => counts(cut, other)) }
    }
    const isClear = (metres: number, breadth: Breadth): boolean => {
      const { cut, others } = (places[metres / STEP] ??= placeAt(metres))
      return !folds(cut, breadth) && !others.some((other) => overlaps(cut, other, breadth))
    }
    const walk = (from: number, most: number, breadth: Breadth): number | undefined => {
      // A street that leaves one carriageway may be clear for a moment, before it meets the next.
      for (let metres = from; metres <= most; metres += STEP) {
        if (metres > street.length) return breadth === 'middle' || breadth === 'core' ? metres : undefined
        if (isClear(metres, breadth) && isClear(metres + 3 * STEP, breadth)) return metres
      }
      return undefined
    }
    const wider = (from: number, breadth: keyof typeof GROWTH): number =>
      walk(from, from + GROWTH[breadth] * speed, breadth) ?? from
    const carriageway = wider(wider(walk(0, LONGEST_SETBACK, 'middle') ?? LONGEST_SETBACK, 'core'), 'carriageway')
    return { carriageway, whole: wider(carriageway, 'whole') }
  }
}
