import { blocksById } from '../../../shared/document/document'
import type { Point } from '../../../shared/finding'
import { ENDS, type End } from '../../../shared/model/end'
import type { RoadSummary } from '../../../shared/network/summary'
import type { Figure } from '../figures'
import type { Overlay } from './overlay'

const REACH_PIXELS = 16

/** A point a little way inside a road's end. */
function inside({ ends, length }: RoadSummary, end: End, reach: number): Point | undefined {
  const { pose } = ends[end]
  const along = Math.min(reach, length / 3) * (end === 'start' ? 1 : -1)
  return pose && [pose.point[0] + along * Math.cos(pose.hdg), pose.point[1] + along * Math.sin(pose.hdg), pose.point[2]]
}

/** An arrow for each link to a road, so that a one-way link has one head; a dot for a junction; a ring for an open end. */
export const links: Overlay = {
  id: 'links',
  label: 'Road Links',
  coarsest: 2,
  figures: (roads, editor) =>
    roads.flatMap(({ summary, scale }) =>
      ENDS.flatMap((end): Figure[] => {
        const { link, pose } = summary.ends[end]
        if (!pose) return []
        if (!link) return [{ kind: 'dot', point: pose.point, ink: 'related', radius: 4, hollow: true }]
        const [block] = blocksById(editor.doc, link.elementType, link.elementId)
        const other = block && editor.analysis.summaries.get(block.key)
        const from = inside(summary, end, REACH_PIXELS * scale)!
        const to = other?.kind === 'road' && link.contactPoint && inside(other, link.contactPoint, REACH_PIXELS * scale)
        if (to) return [{ kind: 'line', points: [from, pose.point, to], ink: 'related', arrow: true }]
        return [{ kind: 'dot', point: pose.point, ink: other ? 'related' : 'error', radius: 4 }]
      }),
    ),
}
