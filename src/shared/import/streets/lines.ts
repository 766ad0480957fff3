// The reference line of each chain of legs.
import { fitPoses, lengthOf } from '../../geometry/fit-poses'
import { fitCurve, type FittedCurve } from '../../geometry/fit/fit-curve'
import { ahead, apart, bearing, type Vertex } from '../../geometry/polygon'
import { wrapAngle } from '../../geometry/pose'
import { segmentPose } from '../../geometry/reference-line'
import { orReason } from '../../refusal'
import type { BuildContext } from '../importer'
import { nodesOf, type Leg } from './chains'
import { titleOf, type StreetNode } from './graph'
import { centred, wholeExtent } from './section'
import type { Line } from './street'

/** Metres. */
const TOLERANCE = 0.7
/** Metres that are left inside the innermost lane of a bend. */
const INNER_RADIUS = 1
/** Metres beyond the tolerance. A bend that its lanes would push further from its line becomes a junction. */
const MOST_STRAY = 3
const MOST_SPLITS = 4
/** Radians. No bend gets round a corner that is sharper, so it becomes a junction. */
const SHARPEST_BEND = 2.4

const headingOf = ({ from, to }: Leg): number => bearing(from, to)

export function fitChains(
  chains: Leg[][],
  { tolerance: chosen, progress, note }: Pick<BuildContext, 'tolerance' | 'progress' | 'note'>,
): { legs: Leg[]; line: Line }[] {
  const tangents = ringTangents(chains)
  const fit = (legs: Leg[], splits: number): { legs: Leg[]; line: Line }[] => {
    const tolerance = chosen ?? legs.reduce((most, { way }) => Math.max(most, way.tolerance ?? TOLERANCE), 0)
    const line = orReason(() => lineOf(legs, tolerance, tangents))
    if (typeof line === 'string') {
      note({ message: `No road fits ${titleOf(legs[0]!.way)}. ${line}`, at: legs[0]!.from })
      return []
    }
    const { segments, stations, deviation = 0, furthest } = line
    if (deviation < tolerance + MOST_STRAY || legs.length < 2 || !splits)
      return [{ legs, line: { segments, stations } }]
    const distances = legs.slice(1).map(({ from }) => apart(from, furthest!))
    const at = 1 + distances.reduce((best, distance, i) => (distance < distances[best]! ? i : best), 0)
    return [legs.slice(0, at), legs.slice(at)].flatMap((part) => fit(part, splits - 1))
  }
  return chains.flatMap((legs, i) => {
    progress(i / chains.length)
    return fit(legs, MOST_SPLITS)
  })
}

function lineOf(legs: Leg[], tolerance: number, tangents: Map<StreetNode, number>): Line & Partial<FittedCurve> {
  const nodes = nodesOf(legs)
  const isRing = legs.every(({ way }) => way.role === 'roundabout')
  if (legs.length === 1 && !isRing) {
    const [{ x, y }, length] = [nodes[0]!, apart(nodes[0]!, nodes[1]!)]
    return { segments: [{ x, y, hdg: headingOf(legs[0]!), length, shape: { kind: 'line' } }], stations: [0, length] }
  }
  const reach = [...new Set(legs.map(({ way }) => way))].reduce((most, { section }) => {
    const { left, right } = wholeExtent(centred(section))
    return Math.max(most, left, -right)
  }, 0)
  const [startHeading, endHeading] = isRing ? [tangents.get(nodes[0]!), tangents.get(nodes.at(-1)!)] : []
  const plain = oneCurve(nodes, startHeading, endHeading, tolerance)
  if (plain) return plain
  const minRadius = reach + INNER_RADIUS
  const points = nodes.map((node, i) => rounded(nodes[i - 1], node, nodes[i + 1], minRadius, tolerance))
  const fitted = fitCurve(points.flat(), { tolerance, minRadius, startHeading, endHeading })
  let count = 0
  return {
    ...fitted,
    stations: points.map(({ length }) => fitted.stations[(count += length) - Math.ceil(length / 2)]!),
  }
}

/** A lone corner that is too tight, as points on its least arc. Left to the fit, it would pull the legs aside as well. */
function rounded(
  before: Vertex | undefined,
  node: Vertex,
  after: Vertex | undefined,
  radius: number,
  tolerance: number,
): Vertex[] {
  if (!before || !after) return [node]
  const hdg = bearing(before, node)
  const turn = wrapAngle(bearing(node, after) - hdg)
  const [leg, stray] = [radius * Math.tan(Math.abs(turn) / 2), radius / Math.cos(turn / 2) - radius]
  if (stray < 2 * tolerance || stray > MOST_STRAY || 2 * leg > Math.min(apart(before, node), apart(node, after)))
    return [node]
  const shape = { kind: 'arc', curvature: Math.sign(turn) / radius } as const
  const arc = { ...ahead({ x: node.x, y: node.y, hdg }, -leg), shape, length: radius * Math.abs(turn) }
  return [0, 0.25, 0.5, 0.75, 1].map((share) => segmentPose(arc, share * arc.length))
}

export function splitAtCorners(legs: Leg[]): Leg[][] {
  const parts: Leg[][] = []
  legs.forEach((leg, i) => {
    if (!i || Math.abs(wrapAngle(headingOf(leg) - headingOf(legs[i - 1]!))) > SHARPEST_BEND) parts.push([])
    parts.at(-1)!.push(leg)
  })
  return parts
}

/** The heading of a roundabout at each of its nodes, so that its streets make one smooth ring. */
function ringTangents(chains: Leg[][]): Map<StreetNode, number> {
  const legs = chains.flat().filter(({ way }) => way.role === 'roundabout')
  const arriving = new Map(legs.map((leg) => [leg.to, leg]))
  const tangents = new Map<StreetNode, number>()
  for (const after of legs) {
    const before = arriving.get(after.from)
    if (!before) continue
    const [a, b] = [apart(before.from, before.to), apart(after.from, after.to)]
    tangents.set(after.from, headingOf(before) + (wrapAngle(headingOf(after) - headingOf(before)) * a) / (a + b))
  }
  return tangents
}

/** The plain curve between two headings, if it passes near every node. A ring's nodes lie on it, but not its legs. */
function oneCurve(
  nodes: StreetNode[],
  first: number | undefined,
  last: number | undefined,
  within: number,
): Line | undefined {
  const [from, to] = [nodes[0]!, nodes.at(-1)!]
  if (first === undefined || last === undefined || from === to) return undefined
  if ([first, last].some((hdg) => Math.cos(hdg - bearing(from, to)) < 0)) return undefined
  const [segment, another] = fitPoses({ x: from.x, y: from.y, hdg: first }, { x: to.x, y: to.y, hdg: last })
  let run = 0
  const runs = nodes.map((node, i) => (run += i && apart(nodes[i - 1]!, node)))
  const stations = runs.map((each) => (each / run) * lengthOf([segment!]))
  const strays = another || nodes.some((node, i) => apart(node, segmentPose(segment!, stations[i]!)) > within)
  return strays || segment!.length > 1.05 * run ? undefined : { segments: [segment!], stations }
}
