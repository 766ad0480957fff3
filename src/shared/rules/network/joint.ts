// What a road's end is really joined to, going by its link, the other side's and the geometry. Each fault of a link is
// found here once; the rules that follow judge the joint as it was meant, so they report no consequences.
import { ENDS, opposite } from '../../model/end'
import type { LinkedRoad, Tip } from '../../network/network'
import { homeOf } from './home'
import { adjoin, distanceBetween, fitExactly, touch } from './measure'
import type { Scene } from './rule'

/** A road's end, or a junction's id. */
export type Target = Tip | string

export interface Candidate {
  target: Target
  /** The end that gives the evidence: the target itself, or a road of the junction. */
  witness: Tip
  /** The other side says so. */
  stated: boolean
  near: boolean
}

export interface Joint {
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

const UNKNOWN: Joint = { target: undefined, fault: undefined, candidates: [], sure: false }

const sound = (target: Target): Joint => ({ target, fault: undefined, candidates: UNKNOWN.candidates, sure: false })

export function jointAt(tip: Tip, scene: Scene): Joint {
  return scene.memo(resolve, tip)
}

/** The road end that this one is joined to. */
export function partnerOf(tip: Tip, scene: Scene): Tip | undefined {
  const { target } = jointAt(tip, scene)
  return typeof target === 'object' ? target : undefined
}

/** The ends of roads outside junctions that rightly name this one. More than one need a junction. */
export function rivalsFor(tip: Tip, scene: Scene): Tip[] {
  return scene.claimants(tip.road.id).filter((each) => {
    if (each.road.junction !== undefined || each.link!.contactPoint !== tip.end) return false
    const { target, fault } = jointAt(each, scene)
    return target === tip && !fault && homeOf(each.road, scene) === undefined
  })
}

/** Of two ends that share a finding, the one that reports it. */
export function precedes(a: Tip, b: Tip, scene: Scene): boolean {
  return a.key === b.key ? a.end === 'end' : scene.position(a.key) < scene.position(b.key)
}

/** Actions and links find a road by its id, so of one that shares it nothing can be said. */
export function isKnown(road: LinkedRoad, scene: Scene): boolean {
  return scene.road(road.id) === road
}

function resolve(tip: Tip, scene: Scene): Joint {
  const { link, road } = tip
  if (!isKnown(road, scene) || link?.elementS !== undefined) return UNKNOWN
  if (!link) {
    const joint = faulty('missing', tip, scene)
    return joint.candidates.length ? joint : UNKNOWN
  }
  if (!scene.has(link.elementType, link.elementId)) return faulty('dangling', tip, scene)
  if (link.elementType === 'junction') return resolveJunction(tip, link.elementId, scene)

  const other = scene.road(link.elementId)
  if (!other) return UNKNOWN
  const aimed = aimedEnd(tip, other, scene)
  const near = adjoin(tip, aimed, scene)
  const entersJunction = homeOf(road, scene) === undefined && scene.junction(homeOf(other, scene))?.type === 'default'
  if (entersJunction || (!near && !namesBack(aimed, tip) && !agrees(aimed, tip, scene))) {
    const joint = faulty('wrong', tip, scene)
    if (joint.candidates[0]?.near && joint.candidates[0].target !== aimed) return joint
  }
  if (aimed.end === link.contactPoint) return sound(aimed)
  const candidates = [{ target: aimed, witness: aimed, stated: namesBack(aimed, tip), near }]
  const sure = near || (candidates[0]!.stated && !link.contactPoint && !namesBack(other.tips[opposite(aimed.end)], tip))
  return { target: aimed, fault: 'contact-point', candidates, sure }
}

function resolveJunction(tip: Tip, id: string, scene: Scene): Joint {
  const plain = sound(id)
  const claimed = scene
    .claimants(tip.road.id)
    .some((each) => each.road.junction === id && each.link!.contactPoint === tip.end)
  if (claimed || scene.junction(id)?.type !== 'default' || tip.road.junction !== undefined) return plain
  const joint = faulty('wrong', tip, scene)
  const [best] = joint.candidates
  return best?.near && best.stated && !joint.candidates.some(({ target }) => target === id) ? joint : plain
}

function namesBack({ link }: Tip, tip: Tip): boolean {
  return link?.elementType === 'road' && link.elementId === tip.road.id
}

/** Whether an end names the tip's road, or the junction that it lies in. */
function answers(end: Tip, tip: Tip): boolean {
  return namesBack(end, tip) || (end.link?.elementType === 'junction' && end.link.elementId === tip.road.junction)
}

/** Around a stub many ends are near, so there the other side's word counts for more than the way that they face. */
function agrees(end: Tip, tip: Tip, scene: Scene): boolean {
  return answers(end, tip) && distanceBetween(tip, end) < scene.tolerances.touchDistance
}

/** The end of the named road that a link means. */
function aimedEnd(tip: Tip, other: LinkedRoad, scene: Scene): Tip {
  const { contactPoint } = tip.link!
  const stated = other.tips[contactPoint ?? 'start']
  const second = other.tips[opposite(stated.end)]
  if (stated === tip) return second
  if (second === tip || adjoin(tip, stated, scene)) return stated
  const agreed = agrees(stated, tip, scene) && !answers(second, tip)
  if (adjoin(tip, second, scene)) return agreed ? stated : second
  const nearer = distanceBetween(tip, second) < distanceBetween(tip, stated)
  if (answers(stated, tip) === answers(second, tip)) return !contactPoint && nearer ? second : stated
  return answers(second, tip) && (nearer || !contactPoint) ? second : stated
}

function faulty(fault: Joint['fault'], tip: Tip, scene: Scene): Joint {
  const all = [...statedCandidates(tip, scene), ...touchingCandidates(tip, scene)]
  const rank = ({ stated, near }: Candidate): number => 2 * Number(near) + Number(stated)
  const candidates = all
    .sort((a, b) => rank(b) - rank(a) || distanceBetween(tip, a.witness) - distanceBetween(tip, b.witness) || 0)
    .filter(({ target }, i) => all.findIndex((each) => each.target === target) === i)
  const [best] = candidates
  if (!best) return { target: undefined, fault, candidates, sure: false }
  const alone = best.stated ? candidates.filter(({ stated }) => stated).length === 1 : isOnlyFit(tip, candidates, scene)
  const sure = alone && best.near
  return { target: alone ? best.target : undefined, fault, candidates, sure }
}

/** With nothing stated, two ends belong together if they fit exactly and neither fits a third. */
function isOnlyFit(tip: Tip, candidates: Candidate[], scene: Scene): boolean {
  if (candidates.length >= CROWD) return false
  const fitting = candidates.filter(({ witness }) => fitExactly(tip, witness, scene))
  const { witness, target } = candidates[0]!
  if (fitting.length !== 1 || fitting[0]!.target !== target || candidates.some(({ stated }) => stated)) return false
  if (homeOf(tip.road, scene) !== undefined) return true
  // An end that another road names is spoken for.
  if (statedCandidates(witness, scene).some((each) => each.target !== tip)) return false
  const rivals = touchingCandidates(witness, scene)
  return (
    rivals.length < CROWD && !rivals.some((each) => each.target !== tip && fitExactly(witness, each.witness, scene))
  )
}

function statedCandidates(tip: Tip, scene: Scene): Candidate[] {
  const { road } = tip
  const home = homeOf(road, scene)
  const found: Candidate[] = []
  const add = (target: Target, witness: Tip): number =>
    found.push({ target, witness, stated: true, near: adjoin(tip, witness, scene) })

  for (const claimant of scene.claimants(road.id)) {
    if (claimant === tip || claimant.link!.elementS !== undefined || !isKnown(claimant.road, scene)) continue
    if (aimedEnd(claimant, road, scene) !== tip || (!adjoin(claimant, tip, scene) && liesElsewhere(claimant, scene)))
      continue
    const theirs = homeOf(claimant.road, scene)
    if (theirs === undefined || home !== undefined) add(claimant, claimant)
    else if (scene.junction(theirs)?.type === 'default') add(theirs, claimant)
  }
  for (const { junction, connection } of [...scene.connectionsInto(road.id), ...scene.connectionsFrom(road.id)]) {
    const into = connection.road === road.id
    const other = scene.road(into ? connection.incomingRoad : connection.road)
    const witness = other && ENDS.map((end) => other.tips[end]).find((each) => adjoin(tip, each, scene))
    if (!witness || !scene.junction(junction.id)) continue
    if (junction.type === 'direct') add(junction.id, witness)
    else if (junction.type === 'default' && into && junction.id === home) add(witness, witness)
  }
  return found
}

/** Whether the end touches one that names its road, or is free for it. */
function liesElsewhere(tip: Tip, scene: Scene): boolean {
  return (
    scene.claimants(tip.road.id).some((each) => adjoin(tip, each, scene)) || touchingCandidates(tip, scene).length > 0
  )
}

function touchingCandidates(tip: Tip, scene: Scene): Candidate[] {
  if (!tip.road.sound) return []
  const home = homeOf(tip.road, scene)
  const isFree = ({ link }: Tip): boolean =>
    !link ||
    (link.elementType === 'junction' && link.elementId === home) ||
    !scene.has(link.elementType, link.elementId)
  const found: Candidate[] = []
  for (const other of scene.tipsFacing(tip, scene.tolerances.touchDistance, scene.tolerances.touchAngle)) {
    if (!isFree(other) || !touch(tip, other, scene)) continue
    if (!isKnown(other.road, scene) || homeOf(other.road, scene) !== undefined) continue
    if (found.push({ target: other, witness: other, stated: false, near: true }) === CROWD) break
  }
  return found
}
