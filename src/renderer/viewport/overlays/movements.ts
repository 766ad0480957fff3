import type { Block } from '../../../shared/document/block'
import { blocksById } from '../../../shared/document/document'
import type { Point } from '../../../shared/finding'
import { memoised } from '../../../shared/memo'
import { ENDS } from '../../../shared/model/end'
import { isDrivable, laneById } from '../../../shared/model/lanes'
import { junctionById, roadOf } from '../../../shared/model/lookup'
import { linkedJunction, sectionAtEnd } from '../../../shared/model/road'
import type { Figure } from '../figures'
import { movementLine } from '../highlight/junction'
import type { Overlay } from './overlay'

/** By the connecting road's block, then by the way through it. */
const kept = memoised<Block, Map<string, Point[]>>(() => new Map())

/** What each junction's connections let vehicles do, which may be less than its roads could carry. */
export const movements: Overlay = {
  id: 'movements',
  label: 'Junction Movements',
  coarsest: 1,
  figures(roads, { doc }) {
    const ids = roads.flatMap(({ summary: { junction, ends } }) => [
      junction,
      ...ENDS.map((end) => linkedJunction(ends[end].link)),
    ])
    const junctions = [...new Set(ids)].flatMap((id) => (id === undefined ? [] : (junctionById(doc, id) ?? [])))
    return junctions.flatMap((junction) =>
      junction.connections.flatMap((connection) => {
        const [block] = blocksById(doc, 'road', connection.road)
        if (!block) return []
        const lines = kept(block)
        return connection.laneLinks.map(({ to }): Figure => {
          const way = `${junction.type} ${connection.contactPoint} ${to}`
          if (!lines.has(way)) {
            const road = roadOf(block)
            const section = road?.geometries.length ? sectionAtEnd(road, connection.contactPoint ?? 'start') : undefined
            const driven = section && isDrivable(laneById(section, to)?.type ?? '')
            lines.set(way, road && driven ? movementLine(junction, road, connection, to) : [])
          }
          return { kind: 'line', points: lines.get(way)!, ink: 'related', arrow: true }
        })
      }),
    )
  },
}
