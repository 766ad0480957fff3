// Where two arms overlap, the ground is paved twice. Cutting one of them back there takes no point of the surface away.
import type { MapDocument } from '../../document/document'
import type { Point } from '../../finding'
import { inForce } from '../../geometry/cubic'
import { centreOf, laneEdges, NARROWEST_USABLE, widthOf } from '../../geometry/lane-edges'
import { apart } from '../../geometry/polygon'
import { project } from '../../geometry/project'
import { referencePose } from '../../geometry/reference-line'
import { surfacePoint } from '../../geometry/station'
import { ENDS } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import { roadById } from '../../model/lookup'
import type { Road } from '../../model/road'
import { endsNaming } from '../../network/beyond'
import type { Move } from '../healing'

/** Metres. */
const [ROUNDING, SAME_LEVEL] = [1e-3, 0.1]
const PROBES = 4
/** Through a connecting road, a short arm, the next junction and the road beyond it. */
const MOST_LINKS = 5

/** Whether the road was only cut back, and other roads' driving lanes lie wherever it lost some of its own. */
export function isCoveredCut(before: MapDocument, after: MapDocument, { road: id, metres }: Move): boolean {
  const [old, now] = [roadById(before, id)!, roadById(after, id)!]
  if (Math.abs(old.length - now.length - metres) > ROUNDING) return false
  const from = apart(referencePose(old, 0), referencePose(now, 0)) < ROUNDING ? now.length : 0
  let bare = Array.from({ length: PROBES }, (_, i) => laneMiddles(old, from + (metres * (i + 0.5)) / PROBES)).flat()
  const seen = new Set([id])
  let roads = [now]
  for (let links = 0; links < MOST_LINKS && bare.length; links++) {
    const ids = roads.flatMap((road) => linkedTo(after, road)).filter((each) => !seen.has(each) && seen.add(each))
    roads = ids.flatMap((each) => roadById(after, each) ?? [])
    bare = bare.filter((point) => !roads.some((road) => covers(road, point)))
  }
  return !bare.length
}

function laneMiddles(road: Road, s: number): Point[] {
  return laneEdges(road, inForce(road.sections, s)!, s)
    .filter((edges) => isDrivable(edges.lane.type) && widthOf(edges) >= NARROWEST_USABLE)
    .map((edges) => surfacePoint(road, s, centreOf(edges)))
}

function linkedTo(doc: MapDocument, road: Road): string[] {
  return ENDS.flatMap((end) => {
    const link = road.links[end]
    const named = link?.elementType === 'road' ? [link.elementId] : []
    return [...named, ...endsNaming(doc, road, end).map((each) => each.road)]
  })
}

function covers(road: Road, [x, y, z]: Point): boolean {
  return project(road, x, y).some(
    ({ s, t, lane }) => lane && isDrivable(lane.type) && Math.abs(surfacePoint(road, s, t)[2] - z) < SAME_LEVEL,
  )
}
