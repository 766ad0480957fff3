// In whose coordinates two maps are compared.
import { blocksById, blocksNamed, type MapDocument } from '../document/document'
import { loadProjections, projectionOf } from '../export/projections'
import type { Vertex } from '../geometry/polygon'
import { toWorld, type Pose } from '../geometry/pose'
import { distance } from '../geometry/vector'
import { geoReferenceOf } from '../model/header-offset'
import { roadOf } from '../model/lookup'
import { orReason } from '../refusal'
import { bothSides, type Sides } from './pairing'
import { pointsAt, shiftBetween, Version, type Shift } from './version'

const SAMPLED_ROADS = 25
/** Metres over which the turn from one projection to another is measured. */
const PROBE = 10

/**
 * Where the offsets or the projections differ, either the roads' numbers stayed and the whole map moved, or the numbers
 * changed to make up for that and the roads stayed. Roads are compared in the coordinates in which more of them stay,
 * so that both are one change.
 */
export function versionsOf(docs: Sides<MapDocument>): Sides<Version> {
  const offset = shiftBetween(docs.before, docs.after)
  const shifts = [
    reprojection(docs, offset?.z ?? 0),
    offset && { z: offset.z, pose: (pose: Pose) => toWorld(offset, pose) },
  ]
  const before = shifts
    .flatMap((shift) => (shift ? new Version(docs.before, shift) : []))
    .find((version) => bringsNearer(version, docs.after))
  return { before: before ?? new Version(docs.before), after: new Version(docs.after) }
}

function bringsNearer(shifted: Version, after: MapDocument): boolean {
  const roads = blocksNamed(shifted.doc, 'road')
  const stride = Math.ceil(roads.length / SAMPLED_ROADS)
  let votes = 0
  for (const block of roads.filter((_, i) => i % stride === 0)) {
    const [old] = pointsAt(roadOf(block), 0)
    const [now] = pointsAt(roadOf(blocksById(after, 'road', block.id)[0]), 0)
    if (old && now) votes += Math.sign(distance(old, now) - distance(shifted.point(old), now))
  }
  return votes >= 0
}

/** Undefined where the maps have one projection, or one of the two cannot be used. */
function reprojection(docs: Sides<MapDocument>, z: number): Shift | undefined {
  if (!inOtherFrames(docs.before, docs.after)) return undefined
  const { before, after } = bothSides((side) => orReason(() => projectionOf(docs[side])))
  if (typeof before === 'string' || typeof after === 'string') return undefined
  const convert = (point: Vertex): Vertex => {
    const degrees = before.unproject(point.x, point.y)
    const [x, y] = (degrees && after.project(...degrees)) ?? [point.x, point.y]
    return { x, y }
  }
  const pose = (own: Pose): Pose => {
    const [here, ahead] = [convert(own), convert(toWorld(own, { x: PROBE, y: 0, hdg: 0 }))]
    return { ...here, hdg: Math.atan2(ahead.y - here.y, ahead.x - here.x) }
  }
  return { z, pose, reprojects: true }
}

/** Whether both maps state a projection, and not the same one. The order of PROJ's parameters is no matter. */
export function inOtherFrames(...docs: [MapDocument, MapDocument]): boolean {
  const [a, b] = docs.map((doc) =>
    geoReferenceOf(doc)
      ?.split(/ (?=\+)/)
      .filter((word) => !['+no_defs', '+type=crs', '+units=m'].includes(word))
      .map((word) => word.replace(/(?<==)-?[\d.]+(e[-+]?\d+)?$/i, (number) => String(Number(number))))
      .sort()
      .join(' '),
  )
  return a !== undefined && b !== undefined && a !== b
}

/** Loads what `diff` needs to tell that two maps in different projections lie in one place. */
export async function prepareToCompare(...docs: [MapDocument, MapDocument]): Promise<void> {
  if (inOtherFrames(...docs)) await loadProjections()
}
