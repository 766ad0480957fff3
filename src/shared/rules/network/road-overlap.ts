import type { Point } from '../../finding'
import { ENDS } from '../../model/end'
import { sharedPoint, sIn } from '../../network/footprint'
import type { LinkedRoad, RoadPatch } from '../../network/network'
import { parentJunction } from '../../network/resolve/parent-junction'
import { isKnown } from '../../network/resolve/road-link'
import type { NetworkRule, Report, Scene } from './rule'
import { metres } from './words'

const OTHER = 'road.no_overlap_outside_junction'
const SELF = 'road.no_overlap_self'
/** Metres. With more between them, one road passes over the other. */
const SAME_LEVEL = 1
/** Metres along a road, within which its stretches are neighbours and no loop. */
const SHORTEST_LOOP = 32

export const roadOverlap: NetworkRule = {
  name: 'road-overlap',
  title: 'Roads overlap outside a junction',
  help: 'The lanes of two roads, or of two stretches of one, cover the same ground at one level. Their traffic does not see each other. A road is reported once, for the first place where it meets itself or a road that comes before it in the file.',
  severity: 'warning',
  asam: [OTHER, SELF],
  road(road, scene) {
    if (!road.patches.length || parentJunction(road, scene) !== undefined) return undefined
    const excused = new Set<LinkedRoad>()
    for (const patch of road.patches) {
      const report = scene.findNear(patch, SAME_LEVEL, (near) => {
        const other = near.road
        if (other === road ? near.s < patch.end : excused.has(other)) return undefined
        const here = crossingOf(patch, near)
        if (!here) return undefined
        if (scene.position(other.key) <= scene.position(road.key) && !mayOverlap(road, other, scene))
          return overlapReport(patch, other, here)
        excused.add(other)
        return undefined
      })
      if (report) return report
    }
    return undefined
  },
}

function crossingOf(patch: RoadPatch, near: RoadPatch): Point | undefined {
  const [here, there] = sharedPoint(patch, near) ?? []
  if (!here || Math.abs(here[2] - there![2]) > SAME_LEVEL) return undefined
  return near.road === patch.road && sIn(near, here) - sIn(patch, here) < SHORTEST_LOOP ? undefined : here
}

function overlapReport(patch: RoadPatch, other: LinkedRoad, here: Point): Report {
  const { road } = patch
  return {
    message: `Road ${road.id} runs through ${other === road ? 'itself' : `road ${other.id}`} near s = ${metres(Math.round(sIn(patch, here)))}, with no junction.`,
    asam: [other === road ? SELF : OTHER],
    place: { key: road.key, path: 'planView' },
    related: { key: other.key, path: 'planView' },
    points: [here],
    roads: [...new Set([road.id, other.id])],
  }
}

function mayOverlap(a: LinkedRoad, b: LinkedRoad, scene: Scene): boolean {
  if (!isKnown(b, scene) || parentJunction(b, scene) !== undefined) return true
  if (a === b) return false
  // Roads that are linked, to each other or to one end, have their own finding. Those of a direct junction share a zone.
  const ours = tiesOf(a, scene)
  const theirs = tiesOf(b, scene)
  const names = (ties: string[], { id }: LinkedRoad): boolean => ENDS.some((end) => ties.includes(`${end} ${id}`))
  return names(ours, b) || names(theirs, a) || ours.some((tie) => theirs.includes(tie))
}

/** The road ends that a road names, and the junctions other than common ones that it takes part in. */
function tiesOf(road: LinkedRoad, scene: Scene): string[] {
  const links = ENDS.flatMap((end) => {
    const { elementType, elementId, contactPoint = 'start' } = road.ends[end].link ?? {}
    if (elementType === 'road') return `${contactPoint} ${elementId}`
    return elementType && scene.junction(elementId)?.type !== 'default' ? `junction ${elementId}` : []
  })
  return [...links, ...scene.crossingsOn(road.id).map(({ id }) => `junction ${id}`)]
}
