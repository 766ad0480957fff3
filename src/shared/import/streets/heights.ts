// Heights from layers. Each junction is level, bridges and tunnels leave the ground, and the roads to them are ramps.
import FlatQueue from 'flatqueue'
import { clamp } from '../../clamp'
import { constant, hermite, simplified, type Knot, type Piece } from '../../geometry/pieces'
import { cornersOf } from '../../geometry/simplify'
import type { ImportNote } from '../importer'
import { crossingAt, layerAt, type Cut, type Ground } from './ground'
import type { Overpass } from './neighbours'
import { designSpeed, roadLength, stretchAt, type Crossing, type Street } from './street'

/** A junction, or a place on a road. */
interface Level {
  z: number
  links: Link[]
}

interface Link {
  ends: [Level, Level]
  /** The most metres by which its ends may differ. */
  rise: number
  /** The same, where there is no other way to get over a road. */
  steepest: number
}

interface Target {
  level: Level
  z: number
}

/** Two decks, one over the other. */
interface Pair {
  uppers: Set<Level>
  lowers: Set<Level>
  clearance: number
}

/** Metres from one road's surface to that of the next above it. */
const STOREY = 5.5
/** Metres between levels along a road. */
const SPACING = 10
/** Mean slopes. A ramp is eased at both ends, and half as steep again in its middle. */
const SLOPE = { town: 0.045, fast: 0.035, steepest: 0.1 }
/** Metres per second. */
const FAST = 22
/** Metres. A road this long has room for half the slope, since it must level out at both ends. */
const EASING = 20
/** The height of a bridge over no road, such as one over a brook, for each metre of its length. */
const HEIGHT_PER_METRE = 0.05
/** Each pass lifts roads over those that the last has lifted. */
const MAX_PASSES = 16
const MAX_ATTEMPTS = 6
/** The share of its clearance that a pair keeps for the next attempt. */
const LOWERING = 0.7
/** Metres. A lorry does not pass under a lower deck. */
const LOW = 4.4

/** The elevation of each street's road. */
export function layerHeights(
  streets: Street[],
  ground: Ground,
  overpasses: Overpass[],
  note: (note: ImportNote) => void,
): Map<Street, Piece[]> {
  const raised = streets.filter(({ stretches }) => stretches.some(({ way }) => way.structure && way.layer))
  if (!raised.length && !overpasses.length) return new Map()
  const { chains, levelsAt } = levelsOf(streets)
  const pairs = overpasses.flatMap(({ contacts }) => {
    const [uppers, lowers] = [0, 1].map((i) => new Set(contacts.flatMap((contact) => levelsAt(contact[i]!))))
    return { uppers: uppers!, lowers: lowers!, clearance: makeReachable(uppers!, lowers!), at: contacts[0]![0] }
  })

  const targets = raised.flatMap((street) =>
    ground.cuts.get(street)!.flatMap((cut) => {
      const { way, s, end } = stretchAt(street, cut.s)
      const { layer = 0, structure } = way
      const z = Math.sign(layer) * Math.min(STOREY, HEIGHT_PER_METRE * (end - s))
      return structure && z ? levelsAt(cut).map((level) => ({ level, z })) : []
    }),
  )
  // A road in a tunnel goes under the other, which stays on the ground.
  for (const { contacts } of overpasses) {
    for (const [upper, lower] of contacts) {
      const [above, below] = [upper, lower].map(layerAt)
      if (below! < 0 && above! <= 0) for (const level of levelsAt(lower)) targets.push({ level, z: -STOREY })
    }
  }
  const levels = [...chains.values()].flat()
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { unmet, rising } = lift(levels, targets, pairs)
    if (!unmet.length) break
    // Roads that lie over each other in a circle lift each other for ever. They get steeper first, and then lower.
    if (attempt) for (const pair of unmet) pair.clearance *= LOWERING
    else for (const link of rising.flatMap(({ links }) => links)) link.rise = link.steepest
  }
  for (const { uppers, lowers, at } of pairs) {
    if (Math.min(...heightsOf(uppers)) - Math.max(...heightsOf(lowers)) < LOW)
      note({ message: 'A road passes too low over another, since there is no room for a ramp.', at })
  }
  return new Map([...chains].map(([street, own]) => [street, profileOf(own, roadLength(street))]))
}

const heightsOf = (levels: Set<Level>): number[] => [...levels].map(({ z }) => z)

/** Sets all heights anew. Where they do not come to rest, gives the pairs and levels that were still rising. */
function lift(levels: Level[], targets: Target[], pairs: Pair[]): { unmet: Pair[]; rising: Level[] } {
  for (const level of levels) level.z = 0
  for (const sign of [-1, 1])
    spread(
      targets.filter(({ z }) => sign * z > 0),
      sign,
    )
  const unmet = new Set<Pair>()
  let before: number[] = []
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    if (pass === MAX_PASSES / 2) before = levels.map(({ z }) => z)
    const lifts = pairs.flatMap((pair) => {
      const z = Math.max(...heightsOf(pair.lowers)) + pair.clearance
      const low = [...pair.uppers].filter((level) => level.z < z - 0.01)
      if (low.length && before.length) unmet.add(pair)
      return low.map((level) => ({ level, z }))
    })
    if (!lifts.length) return { unmet: [], rising: [] }
    spread(lifts, 1)
  }
  return { unmet: [...unmet], rising: levels.filter(({ z }, i) => z > before[i]!) }
}

function levelsOf(streets: Street[]): { chains: Map<Street, Level[]>; levelsAt: (cut: Cut) => Level[] } {
  const junctions = new Map<Crossing, Level>()
  const levelOf = (crossing: Crossing): Level =>
    junctions.get(crossing) ?? junctions.set(crossing, { z: 0, links: [] }).get(crossing)!
  const chains = new Map<Street, Level[]>()
  for (const street of streets.filter(({ inside }) => !inside)) {
    const { start, end } = street.ends
    const length = roadLength(street)
    const count = Math.ceil(length / SPACING)
    const between = Array.from({ length: count - 1 }, (): Level => ({ z: 0, links: [] }))
    const levels = [levelOf(start.crossing), ...between, levelOf(end.crossing)]
    const run = (length / count) * (length / (length + EASING))
    const slope = designSpeed(street.stretches[0]!.way) > FAST ? SLOPE.fast : SLOPE.town
    for (let i = 0; i < count; i++) {
      const link: Link = { ends: [levels[i]!, levels[i + 1]!], rise: slope * run, steepest: SLOPE.steepest * run }
      for (const level of link.ends) level.links.push(link)
    }
    chains.set(street, levels)
  }
  const levelsAt = (cut: Cut): Level[] => {
    const crossing = crossingAt(cut)
    if (crossing) return [levelOf(crossing)]
    const levels = chains.get(cut.street)!
    const share = (cut.s - cut.street.ends.start.setback) / roadLength(cut.street)
    const first = clamp(Math.floor(share * (levels.length - 1)), 0, levels.length - 2)
    return levels.slice(first, first + 2)
  }
  return { chains, levelsAt }
}

const beyond = ({ ends }: Link, level: Level): Level => ends[ends[0] === level ? 1 : 0]

/** Steepens the roads that lead from one deck to the other, if they are too short. Gives the clearance that there can be. */
function makeReachable(uppers: Set<Level>, lowers: Set<Level>): number {
  for (;;) {
    const path = gentlestPath(uppers, lowers)
    if (!path) return STOREY
    const total = (key: 'rise' | 'steepest'): number => path.reduce((sum, link) => sum + link[key], 0)
    const [rise, steepest] = [total('rise'), total('steepest')]
    if (steepest - rise < 0.01) return rise
    const share = Math.min(1, (1.01 * STOREY - rise) / (steepest - rise))
    for (const link of path) link.rise += share * (link.steepest - link.rise)
  }
}

/** The links along which the least height can be gained, unless that is a whole storey. */
function gentlestPath(from: Set<Level>, to: Set<Level>): Link[] | undefined {
  const queue = new FlatQueue<[Level, Link[]]>()
  const seen = new Set<Level>()
  for (const level of from) queue.push([level, []], 0)
  while (queue.length && queue.peekValue()! < STOREY) {
    const [rise, [level, path]] = [queue.peekValue()!, queue.pop()!]
    if (to.has(level)) return path
    if (seen.has(level)) continue
    seen.add(level)
    for (const link of level.links) queue.push([beyond(link, level), [...path, link]], rise + link.rise)
  }
  return undefined
}

/** Takes levels up to these heights, or down if `sign` is negative, and their neighbours as far as the slopes demand. */
function spread(targets: Target[], sign: number): void {
  const queue = new FlatQueue<Level>()
  for (const { level, z } of targets) queue.push(level, -sign * z)
  while (queue.length) {
    const [z, level] = [-sign * queue.peekValue()!, queue.pop()!]
    if (sign * (z - level.z) <= 1e-9) continue
    level.z = z
    for (const link of level.links) queue.push(beyond(link, level), link.rise - sign * z)
  }
}

/** A smooth curve through the levels' corners that overshoots none, and is level at both ends. */
function profileOf(levels: Level[], length: number): Piece[] {
  const samples = levels.map(({ z }, i) => ({ s: (length * i) / (levels.length - 1), values: [Number(z.toFixed(3))] }))
  if (samples.every(({ values }) => values[0] === samples[0]!.values[0])) return [constant(0, samples[0]!.values[0]!)]
  const corners = cornersOf(samples, 0.25).map((i) => ({ s: samples[i]!.s, value: samples[i]!.values[0]! }))
  const slopes = corners.slice(1).map(({ s, value }, i) => (value - corners[i]!.value) / (s - corners[i]!.s))
  const knots = corners.map((corner, i): Knot => {
    const [before = 0, after = 0] = [slopes[i - 1], slopes[i]]
    return { ...corner, slope: before * after > 0 ? (2 * before * after) / (before + after) : 0 }
  })
  return simplified(knots.slice(1).map((knot, i) => hermite(knots[i]!, knot)))
}
