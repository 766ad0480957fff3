// A car that follows lane centres. It is a probe of the map's links, so it heeds neither other cars nor lights.
import { clamp } from '../clamp'
import type { Point } from '../finding'
import { inForce } from '../geometry/cubic'
import { distance } from '../geometry/vector'
import { centreAt, courseAt, lengthBetween, speedLimitAt, stationAfter } from './centre-line'
import type { LaneGraph } from './lane-graph'
import { ahead, type Leg, type LegPoint } from './leg'
import { findRoute, type Route } from './route'
import { explore, finish, movesFrom } from './search'

/** `gap` is a link whose lanes do not meet, and `gone` a lane that an edit took away under the car. */
export type Halt = 'arrived' | 'no-link' | 'gap' | 'loop' | 'gone'

export interface CarPose {
  point: Point
  hdg: number
  slope: number
}

type Move = LegPoint & { at: number; change: boolean }

/** In m/s, where the map states no limit, or states that there is none. */
const USUAL_SPEED = 50 / 3.6
const TOP_SPEED = 130 / 3.6
const LEAST_SPEED = 1
/** In m/s². */
const ACCELERATION = 6
/** Metres. A car does not cross a wider gap between linked lanes. */
const WIDEST_GAP = 0.5
/** Metres driven for each metre that a car moves sideways, at most and at least. */
const GLIDE = { most: 10, least: 3 }
/** Metres. How far a car that wanders looks ahead for its lane's end. */
const FORESIGHT = 120
const CHANGE_CHANCE = 0.15
/** So many lanes in one step can only be a loop of zero length. */
const MAX_HOPS = 1000

export class Car {
  speed = 0
  /** Metres driven. */
  odometer = 0
  halt: Halt | undefined
  private plan: Move[] | undefined
  /** What is left of a lane change or a small gap: an offset from the lane's middle, which fades as the car drives. */
  private glide = { ahead: 0, left: 0, up: 0, from: 0, length: 0 }

  /** With no goal it wanders, by `random`. Where no route leads to the goal, it makes for `nearest` instead. */
  constructor(
    private graph: LaneGraph,
    public place: LegPoint,
    private readonly random: () => number,
    private goal?: LegPoint,
    private nearest?: LegPoint,
  ) {}

  /** Carries on in an edited map. A car that had stopped at a fault tries again. */
  rebase(graph: LaneGraph): void {
    const place = samePoint(graph, this.place)
    this.graph = graph
    this.plan = undefined
    this.goal &&= samePoint(graph, this.goal) ?? this.goal
    this.nearest &&= samePoint(graph, this.nearest)
    this.place = place ?? this.place
    this.halt = place ? undefined : 'gone'
  }

  drive(seconds: number): void {
    const limit = speedLimitAt(this.place.leg, this.place.s) ?? USUAL_SPEED
    const wanted = Math.max(LEAST_SPEED, limit === Infinity ? TOP_SPEED : limit)
    this.speed += clamp(wanted - this.speed, -ACCELERATION * seconds, ACCELERATION * seconds)
    let metres = this.speed * seconds
    for (let hops = 0; !this.halt; hops++) {
      const { leg, s } = this.place
      this.plan ??= this.goal ? this.routed(this.goal) : this.wandering()
      const [move] = this.plan
      const arriving = !move && this.goal?.leg === leg && ahead(leg, s, this.goal.s) >= 0
      const until = move?.at ?? (arriving ? this.goal!.s : leg.last)
      const room = lengthBetween(leg, s, until)
      this.odometer += Math.min(room, metres)
      this.place = { leg, s: room > metres ? stationAfter(leg, s, metres) : until }
      if (room > metres) return
      metres -= room
      this.halt = !move ? (arriving ? 'arrived' : 'no-link') : hops > MAX_HOPS ? 'loop' : this.take(this.plan.shift()!)
    }
    this.speed = 0
  }

  pose(): CarPose {
    const { leg, s } = this.place
    const [x, y, z] = centreAt(leg, s).point
    const { hdg, slope } = courseAt(leg, s)
    const { glide } = this
    const done = Math.min(1, (this.odometer - glide.from) / glide.length || Number(!glide.length))
    const [share, rate] = [1 - done * done * (3 - 2 * done), (-6 * done * (1 - done)) / glide.length || 0]
    const [cos, sin] = [share * Math.cos(hdg), share * Math.sin(hdg)]
    return {
      point: [x + glide.ahead * cos - glide.left * sin, y + glide.ahead * sin + glide.left * cos, z + glide.up * share],
      hdg: hdg + Math.atan(glide.left * rate),
      slope,
    }
  }

  private take({ leg, s, change }: Move): Halt | undefined {
    const [here, there] = [centreAt(this.place.leg, this.place.s), centreAt(leg, s)]
    // Where a lane closes into its neighbour, their middles are half a lane apart.
    const allowed = WIDEST_GAP + Math.abs(here.width - there.width) / 2
    if (!change && !(distance(here.point, there.point) <= allowed)) return 'gap'
    const { point } = this.pose()
    const [dx, dy, up] = point.map((value, axis) => value - there.point[axis]!) as Point
    const { hdg } = courseAt(leg, s)
    const size = Math.hypot(dx, dy, up)
    this.place = { leg, s }
    if (!this.plan?.length) this.plan = undefined
    this.glide = {
      ahead: dx * Math.cos(hdg) + dy * Math.sin(hdg),
      left: dy * Math.cos(hdg) - dx * Math.sin(hdg),
      up,
      from: this.odometer,
      length: clamp(lengthBetween(leg, s, leg.last), GLIDE.least * size, GLIDE.most * size),
    }
    return undefined
  }

  private routed(goal: LegPoint): Move[] {
    const routeTo = (end: LegPoint | undefined): Route | undefined =>
      end && finish(findRoute(this.graph, [this.place], [end]))
    const route = routeTo(goal) ?? routeTo(this.nearest)
    if (!route) return this.wandering()
    return route.steps
      .slice(1)
      .map(({ leg, from }, i) => ({ leg, s: from, at: route.steps[i]!.to, change: route.steps[i]!.change }))
  }

  /** Any way on, now and then by another lane, and by another lane for sure where its own closes. */
  private wandering(): Move[] {
    const moves = movesFrom(this.graph, this.place)
    const exits = moves.filter(({ change }) => !change)
    const calm = this.odometer - this.glide.from >= this.glide.length
    const fancies = calm && this.random() < CHANGE_CHANCE
    const pick = <T>(list: T[]): T[] => list.splice(Math.floor(this.random() * list.length), 1)
    const onward = (fancies ? moves : exits).filter((move) => !this.closes(move))
    if (onward.length) return pick(onward)
    const escapes = moves.filter(({ change }) => change).filter((move) => this.escapes(move))
    return pick(escapes.length && this.closes(this.place) ? escapes : exits)
  }

  /** Whether a lane, kept to, narrows to nothing soon. */
  private closes({ leg }: LegPoint, sight: number = FORESIGHT): boolean {
    const exits = this.graph.exitsOf(leg)
    if (!exits.length) return isNarrow(leg, leg.last)
    const left = sight - Math.max(1, Math.abs(leg.last - leg.first))
    return left > 0 && exits.length === 1 && this.closes(exits[0]!, left)
  }

  /** Whether a lane change leads, by more changes if need be, to a lane that stays open. */
  private escapes(move: Move): boolean {
    const away = Math.sign(move.leg.lane.id - this.place.leg.lane.id)
    for (const { leg, cost } of explore(this.graph, [move])) {
      if (cost > FORESIGHT) return false
      const beyond = leg.section === move.leg.section && (leg.lane.id - move.leg.lane.id) * away >= 0
      if (beyond && !this.closes({ leg, s: leg.first })) return true
    }
    return false
  }
}

function isNarrow(leg: Leg, s: number): boolean {
  return centreAt(leg, s).width < WIDEST_GAP
}

/** The same lane and s in another state of the map. */
export function samePoint(graph: LaneGraph, { leg: old, s: wanted }: LegPoint): LegPoint | undefined {
  const legs = graph.legsOf(old.key).filter(({ lane, towards }) => lane.id === old.lane.id && towards === old.towards)
  const holds = ({ section }: Leg): boolean =>
    section.index === old.section.index && wanted >= section.s && wanted <= section.end
  const leg = legs.find(holds) ?? legs.find(({ road, section }) => section === inForce(road.sections, wanted))
  return leg && { leg, s: clamp(wanted, leg.section.s, leg.section.end) }
}
