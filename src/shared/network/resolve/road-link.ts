// What a road's end is really joined to, going by its link, the other side's and the geometry. Each fault of a link is
// found here once; all else judges the link as it was meant, so no consequences are reported.
import { ENDS, opposite } from '../../model/end'
import { agrees, meantOf, namesBack, type Nearness } from '../meant-end'
import type { LinkedRoad, LinkedRoadEnd, Network } from '../network'
import { adjoin, distanceBetween, fitExactly, touch } from './fit'
import { parentJunction } from './parent-junction'

/** A road's end, or a junction's id. */
export type Target = LinkedRoadEnd | string

export interface Candidate {
  target: Target
  /** The end that gives the evidence: the target itself, or a road of the junction. */
  witness: LinkedRoadEnd
  /** The other side says so. */
  stated: boolean
  near: boolean
}

export interface ResolvedLink {
  /** Undefined for a free end, and where it cannot be told. */
  target?: Target
  fault?: 'missing' | 'dangling' | 'contact-point' | 'wrong'
  /** What a faulty link may have meant, best first. */
  candidates: Candidate[]
  /** The first candidate is the only reading. */
  sure: boolean
}

/** Where so many free ends touch one, none is the only reading, and the rest are not looked for. */
const CROWD = 12

const UNKNOWN: ResolvedLink = { target: undefined, fault: undefined, candidates: [], sure: false }

const sound = (target: Target): ResolvedLink => ({
  target,
  fault: undefined,
  candidates: UNKNOWN.candidates,
  sure: false,
})

export function resolveLink(roadEnd: LinkedRoadEnd, network: Network): ResolvedLink {
  return network.memo(resolve, roadEnd)
}

/** The road end that this one is joined to. */
export function partnerOf(roadEnd: LinkedRoadEnd, network: Network): LinkedRoadEnd | undefined {
  const { target } = resolveLink(roadEnd, network)
  return typeof target === 'object' ? target : undefined
}

/** The ends of roads outside junctions that rightly name this one. More than one need a junction. */
export function rivalsFor(roadEnd: LinkedRoadEnd, network: Network): LinkedRoadEnd[] {
  return network.endsNaming(roadEnd.road.id).filter((each) => {
    if (each.road.junction !== undefined || each.link!.contactPoint !== roadEnd.end) return false
    const { target, fault } = resolveLink(each, network)
    return target === roadEnd && !fault && parentJunction(each.road, network) === undefined
  })
}

/** Whether `a` comes first in the file. Of two ends that share a finding, the first reports it. */
export function precedes(a: LinkedRoadEnd, b: LinkedRoadEnd, network: Network): boolean {
  return a.key === b.key ? a.end === 'end' : network.position(a.key) < network.position(b.key)
}

/** False where two roads share the id. Links name a road by its id, so nothing can then be said of either. */
export function isKnown(road: LinkedRoad, network: Network): boolean {
  return network.road(road.id) === road
}

function resolve(roadEnd: LinkedRoadEnd, network: Network): ResolvedLink {
  const { link, road } = roadEnd
  if (!isKnown(road, network) || link?.elementS !== undefined) return UNKNOWN
  if (!link) {
    const resolved = faulty('missing', roadEnd, network)
    return resolved.candidates.length ? resolved : UNKNOWN
  }
  if (!network.has(link.elementType, link.elementId)) return faulty('dangling', roadEnd, network)
  if (link.elementType === 'junction') return resolveJunction(roadEnd, link.elementId, network)

  const other = network.road(link.elementId)
  if (!other) return UNKNOWN
  // Nearly every link names an end that it adjoins, and then there is nothing to weigh.
  const named = link.contactPoint && other.ends[link.contactPoint]
  const holds = !!named && named !== roadEnd && adjoin(roadEnd, named, network)
  const aimed = holds ? named : meantOf(roadEnd, other.ends, nearness(network))
  const near = holds || adjoin(roadEnd, aimed, network)
  const entersJunction =
    parentJunction(road, network) === undefined &&
    (network.junction(parentJunction(other, network))?.type === 'default' ||
      (aimed.link?.elementType === 'junction' && directJunctionsAt(roadEnd, network).includes(aimed.link.elementId)))
  if (entersJunction || (!near && !namesBack(aimed, roadEnd) && !agrees(aimed, roadEnd, nearness(network)))) {
    const resolved = faulty('wrong', roadEnd, network)
    if (resolved.candidates[0]?.near && resolved.candidates[0].target !== aimed) return resolved
  }
  if (aimed.end === link.contactPoint) return sound(aimed)
  const candidates = [{ target: aimed, witness: aimed, stated: namesBack(aimed, roadEnd), near }]
  const sure =
    near || (candidates[0]!.stated && !link.contactPoint && !namesBack(other.ends[opposite(aimed.end)], roadEnd))
  return { target: aimed, fault: 'contact-point', candidates, sure }
}

function resolveJunction(roadEnd: LinkedRoadEnd, id: string, network: Network): ResolvedLink {
  const plain = sound(id)
  const isNamed = network
    .endsNaming(roadEnd.road.id)
    .some((each) => each.road.junction === id && each.link!.contactPoint === roadEnd.end)
  if (isNamed || roadEnd.road.junction !== undefined) return plain
  if (!hasConnectingRoads(id, network) && !directJunctionsAt(roadEnd, network).some((each) => each !== id)) return plain
  const resolved = faulty('wrong', roadEnd, network)
  const [best] = resolved.candidates
  return best?.near && best.stated && !resolved.candidates.some(({ target }) => target === id) ? resolved : plain
}

/** The direct junctions with a connection between this end's road and one that adjoins the end. */
function directJunctionsAt(roadEnd: LinkedRoadEnd, network: Network): string[] {
  return connectedCandidates(roadEnd, network).flatMap(({ target }) => (typeof target === 'string' ? target : []))
}

function hasConnectingRoads(junction: string, network: Network): boolean {
  const type = network.junction(junction)?.type
  return type === 'default' || type === 'virtual'
}

function nearness(network: Network): Nearness<LinkedRoadEnd> {
  const { touchDistance } = network.tolerances
  return { adjoin: (a, b) => adjoin(a, b, network), distance: distanceBetween, touchDistance }
}

function faulty(fault: ResolvedLink['fault'], roadEnd: LinkedRoadEnd, network: Network): ResolvedLink {
  const all = [...statedCandidates(roadEnd, network), ...touchingCandidates(roadEnd, network)]
  const rank = ({ stated, near }: Candidate): number => 2 * Number(near) + Number(stated)
  const candidates = all
    .sort((a, b) => rank(b) - rank(a) || distanceBetween(roadEnd, a.witness) - distanceBetween(roadEnd, b.witness) || 0)
    .filter(({ target }, i) => all.findIndex((each) => each.target === target) === i)
  const [best] = candidates
  if (!best) return { target: undefined, fault, candidates, sure: false }
  const alone = best.stated
    ? candidates.filter(({ stated }) => stated).length === 1
    : isOnlyFit(roadEnd, candidates, network)
  const sure = alone && best.near
  return { target: alone ? best.target : undefined, fault, candidates, sure }
}

/** With nothing stated, two ends belong together if they fit exactly and neither fits a third. */
function isOnlyFit(roadEnd: LinkedRoadEnd, candidates: Candidate[], network: Network): boolean {
  if (candidates.length >= CROWD) return false
  const fitting = candidates.filter(({ witness }) => fitExactly(roadEnd, witness, network))
  const { witness, target } = candidates[0]!
  if (fitting.length !== 1 || fitting[0]!.target !== target || candidates.some(({ stated }) => stated)) return false
  if (parentJunction(roadEnd.road, network) !== undefined) return true
  // An end that another road names is not free.
  if (statedCandidates(witness, network).some((each) => each.target !== roadEnd)) return false
  const rivals = touchingCandidates(witness, network)
  return (
    rivals.length < CROWD &&
    !rivals.some((each) => each.target !== roadEnd && fitExactly(witness, each.witness, network))
  )
}

function statedCandidates(roadEnd: LinkedRoadEnd, network: Network): Candidate[] {
  const { road } = roadEnd
  const parent = parentJunction(road, network)
  const found: Candidate[] = []
  const add = (target: Target, witness: LinkedRoadEnd): number =>
    found.push({ target, witness, stated: true, near: adjoin(roadEnd, witness, network) })

  for (const naming of network.endsNaming(road.id)) {
    if (naming === roadEnd || naming.link!.elementS !== undefined || !isKnown(naming.road, network)) continue
    if (
      meantOf(naming, road.ends, nearness(network)) !== roadEnd ||
      (!adjoin(naming, roadEnd, network) && liesElsewhere(naming, network))
    )
      continue
    const theirs = parentJunction(naming.road, network)
    if (theirs === undefined || parent !== undefined) add(naming, naming)
    else if (hasConnectingRoads(theirs, network)) add(theirs, naming)
  }
  return [...found, ...connectedCandidates(roadEnd, network)]
}

/** What connections say of an end: a direct junction that joins it, or the arm from which its own junction enters it. */
function connectedCandidates(roadEnd: LinkedRoadEnd, network: Network): Candidate[] {
  const { road } = roadEnd
  const found: Candidate[] = []
  const add = (target: Target, witness: LinkedRoadEnd): number =>
    found.push({ target, witness, stated: true, near: true })
  for (const connection of [...network.connectionsInto(road.id), ...network.connectionsFrom(road.id)]) {
    const { junction } = connection
    const into = connection.road === road.id
    const other = network.road(into ? connection.incomingRoad : connection.road)
    const witness = other && ENDS.map((end) => other.ends[end]).find((each) => adjoin(roadEnd, each, network))
    if (!witness || !network.junction(junction.id)) continue
    if (junction.type === 'direct') add(junction.id, witness)
    else if (junction.type === 'default' && into && junction.id === parentJunction(road, network)) add(witness, witness)
  }
  return found
}

/** Whether the end touches one that names its road, is free for it, or is joined to it by a direct junction. */
function liesElsewhere(roadEnd: LinkedRoadEnd, network: Network): boolean {
  return (
    network.endsNaming(roadEnd.road.id).some((each) => adjoin(roadEnd, each, network)) ||
    touchingCandidates(roadEnd, network).length > 0 ||
    directJunctionsAt(roadEnd, network).length > 0
  )
}

function touchingCandidates(roadEnd: LinkedRoadEnd, network: Network): Candidate[] {
  if (!roadEnd.road.sound) return []
  const parent = parentJunction(roadEnd.road, network)
  const isFree = ({ link }: LinkedRoadEnd): boolean =>
    !link ||
    (link.elementType === 'junction' && link.elementId === parent) ||
    !network.has(link.elementType, link.elementId)
  const found: Candidate[] = []
  for (const other of network.endsFacing(roadEnd, network.tolerances.touchDistance, network.tolerances.touchAngle)) {
    if (!isFree(other) || !touch(roadEnd, other, network)) continue
    if (!isKnown(other.road, network) || parentJunction(other.road, network) !== undefined) continue
    if (found.push({ target: other, witness: other, stated: false, near: true }) === CROWD) break
  }
  return found
}
