import { parseBlock } from '../../document/block'
import { distance } from '../../geometry/vector'
import { Budget } from '../../mesh/budget'
import { boundaryPieces } from '../../mesh/junction/boundary'
import { readBoundary } from '../../model/junction-area'
import { roadOf } from '../../model/lookup'
import { joinPath, step } from '../../xml/path'
import type { NetworkRule } from './rule'
import { metres } from './words'

export const boundaryOpen: NetworkRule = {
  name: 'boundary-open',
  title: 'Junction boundary does not close',
  help: "Each segment of a junction's boundary must start where the one before it ends, and the last must end at the first.",
  severity: 'warning',
  asam: ['junctions.boundary.segments_close_boundry'],
  junction({ key, id }, scene) {
    const { block } = scene.entry(key)!
    const junction = block.text.includes('boundary') ? parseBlock(block).root : undefined
    if (!junction) return undefined
    const named = readBoundary(junction).map(({ road }) => scene.road(road))
    const roads = named.flatMap((road) => (road?.sound && roadOf(scene.entry(road.key)!.block)) || [])
    // Only the ends of the segments matter.
    const pieces = boundaryPieces({ junction, roads }, Infinity, new Budget(block.text.length)) ?? []
    const gaps = pieces.map((piece, i) => [piece.at(-1)!, pieces[(i + 1) % pieces.length]![0]!] as const)
    const at = gaps.findIndex((gap) => distance(...gap) > scene.tolerances.gap)
    if (at < 0) return undefined
    const road = named[at]!.id
    const gap = distance(...gaps[at]!)
    return {
      message: `The boundary of junction ${id} has a gap of ${metres(gap)} after its segment on road ${road}.`,
      measure: { quantity: 'gap', value: gap },
      place: { key, path: joinPath('boundary', step('segment', at)) },
      points: [...gaps[at]!],
      roads: [road],
      junction: id,
    }
  },
}
