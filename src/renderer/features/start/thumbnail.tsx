import { useMemo, type JSX } from 'react'
import { blocksNamed, type MapDocument } from '../../../shared/document/document'
import { laneEdges } from '../../../shared/geometry/lane-edges'
import { Station } from '../../../shared/geometry/station'
import { isDrivable, lanesOf } from '../../../shared/model/lanes'
import { roadOf } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'

const ROWS = 24

interface Patch {
  drivable: boolean
  points: [x: number, y: number][]
}

/** A small map's lanes from above, roughly. */
export function Thumbnail({ doc }: { doc: MapDocument | undefined }): JSX.Element {
  const patches = useMemo(
    () => (doc ? blocksNamed(doc, 'road').flatMap((block) => patchesOf(roadOf(block)!)) : []),
    [doc],
  )
  const [xs, ys] = [0, 1].map((axis) => patches.flatMap(({ points }) => points.map((point) => point[axis]!))) as [
    number[],
    number[],
  ]
  const [left, top] = [Math.min(...xs), Math.min(...ys)]
  const box = patches.length ? [left, top, Math.max(...xs) - left, Math.max(...ys) - top] : [0, 0, 1, 1]
  return (
    <svg className="thumbnail" viewBox={box.join(' ')} aria-hidden>
      {patches
        .toSorted((a, b) => Number(a.drivable) - Number(b.drivable))
        .map(({ drivable, points }, i) => (
          <polygon key={i} className={drivable ? 'drivable' : undefined} points={points.join(' ')} />
        ))}
    </svg>
  )
}

function patchesOf(road: Road): Patch[] {
  return road.sections.flatMap((section) => {
    const rows = Array.from({ length: ROWS + 1 }, (_, i) => {
      const s = section.s + ((section.end - section.s) * i) / ROWS
      return { station: new Station(road, s), edges: laneEdges(road, section, s) }
    })
    return lanesOf(section).map((lane, i) => {
      const side = (edge: 'inner' | 'outer'): Patch['points'] =>
        rows.map(({ station, edges }) => station.point(edges[i]![edge])).map(([x, y]) => [x, -y])
      return { drivable: isDrivable(lane.type), points: [...side('inner'), ...side('outer').reverse()] }
    })
  })
}
