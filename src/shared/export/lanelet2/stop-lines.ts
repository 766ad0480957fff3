// Where traffic stops for a light or a sign: at a painted line near it, or else at the signal's own s.
import { mix } from '../../geometry/vector'
import { groupedBy, pushTo } from '../../lists'
import { isStopLine } from '../../model/signals'
import { ahead, type Leg } from '../../traffic/leg'
import type { CentreLines } from './centre-lines'
import type { Lanelets } from './lanelets'
import type { Relation, Way } from './osm'
import { paintOn, quadOf } from './paint'
import type { Posting } from './postings'
import { edgesAt, SMALLEST } from './strips'

/** One line, and the lanelets on which the signal holds. */
export interface Stop {
  line: Way
  lanelets: Relation[]
}

interface StopPoint {
  leg: Leg
  s: number
  /** The element that paints it. */
  paint?: object
}

/** Metres. A light may stand on the far side of a junction, but a line is never far beyond its signal. */
const REACH = { before: 30, beyond: 10 }

export class StopLines {
  private readonly painted = new Map<Leg, StopPoint[]>()
  private readonly predecessors = new Map<Leg, Leg[]>()
  /** By their ends, so that all the signals at one line refer to one way. */
  private readonly lines = new Map<string, Way>()

  constructor(
    private readonly lanelets: Lanelets,
    postings: Posting[],
    centreLines: CentreLines,
  ) {
    const { strips } = lanelets
    for (const { signal, legs, s } of postings)
      for (const leg of signal.kind === 'stop-line' ? legs : []) pushTo(this.painted, leg, { leg, s, paint: signal })
    for (const own of strips.roads) {
      for (const { object, rings } of paintOn(strips, own, ({ node }) => isStopLine(node))) {
        const [a, b, c, d] = quadOf(rings.flat())
        for (const { piece, s } of centreLines.crossings(mix(a, d), mix(b, c)))
          for (const leg of piece.strip.legs) pushTo(this.painted, leg, { leg, s, paint: object })
      }
    }
    for (const { legs } of strips.all())
      for (const leg of legs) for (const exit of strips.graph.exitsOf(leg)) pushTo(this.predecessors, exit.leg, leg)
  }

  /** A regulatory element has one line, so a signal whose lanes stop at different ones has several. */
  stopsOf({ legs, s }: Posting): Stop[] {
    const stops = legs
      .filter((leg) => this.lanelets.at(leg, s).length)
      .map((governed) => ({ governed, ...(this.paintNear(governed, s) ?? { leg: governed, s }) }))
    return [...groupedBy(stops, ({ paint }) => paint).values()]
      .flatMap((each) => [...groupedBy(each, ({ leg }) => `${leg.key} ${leg.section.index} ${leg.towards}`).values()])
      .map((group) => ({
        line: this.lineAcross(group),
        // A signal on a connecting road is for that turn alone, though its line may be on the road before.
        lanelets: group.flatMap((stop) =>
          stop.leg.road === stop.governed.road
            ? this.lanelets.at(stop.leg, stop.s)
            : this.lanelets.at(stop.governed, s),
        ),
      }))
  }

  /** The nearest, on this leg or on those that alone lead to it. */
  private paintNear(governed: Leg, s: number): StopPoint | undefined {
    let best: { stop: StopPoint; away: number } | undefined
    for (let [leg, from, passed]: [Leg | undefined, number, number] = [governed, s, 0]; leg && passed < REACH.before;) {
      for (const stop of this.painted.get(leg) ?? []) {
        const before = passed + ahead(leg, stop.s, from)
        const isNearer = !best || Math.abs(before) < best.away
        if (before <= REACH.before && -before <= REACH.beyond && isNearer) best = { stop, away: Math.abs(before) }
      }
      passed += Math.max(SMALLEST, ahead(leg, leg.first, from))
      const earlier: Leg[] = this.predecessors.get(leg) ?? []
      // The line before the last junction is for another signal.
      leg =
        earlier.length === 1 && (leg.road.junction !== undefined || earlier[0]!.road.junction === undefined)
          ? earlier[0]
          : undefined
      from = leg?.last ?? 0
    }
    return best?.stop
  }

  /** From the left to the right, as seen along s. */
  private lineAcross(stops: StopPoint[]): Way {
    const { strips, osm } = this.lanelets
    const across = stops.toSorted((a, b) => b.leg.lane.id - a.leg.lane.id)
    const points = [across[0]!, across.at(-1)!].map(({ leg, s }, side) => edgesAt(strips.of(leg)!, s)[side]!)
    const key = String(points)
    if (!this.lines.has(key)) this.lines.set(key, osm.line(points, { type: 'stop_line' }))
    return this.lines.get(key)!
  }
}
