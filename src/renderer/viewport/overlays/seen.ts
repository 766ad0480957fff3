import { blockByKey, type MapDocument } from '../../../shared/document/document'
import type { Point } from '../../../shared/finding'
import { useAnalysis } from '../../store/analysis'
import type { ViewCamera } from '../camera'
import { boxOf, plainBox } from '../extent'
import type { Figure } from '../figures'
import { useHidden, useView } from '../settings'
import { OVERLAYS } from './list'
import type { SeenRoad } from './overlay'

/** Overlays read each road on the main thread, so of a city they cover only this many about the middle of the view. */
const MOST_ROADS = 500

export function overlayFigures(doc: MapDocument, camera: ViewCamera): Figure[] {
  const overlays = OVERLAYS.filter(({ id }) => useView.getState().overlays.includes(id))
  const roads = overlays.length ? seenRoads(doc, camera) : []
  return overlays.flatMap(({ figures, coarsest }) =>
    figures(
      roads.filter(({ scale }) => scale <= coarsest),
      doc,
    ),
  )
}

function seenRoads(doc: MapDocument, camera: ViewCamera): SeenRoad[] {
  const { summaries, meshes } = useAnalysis.getState().engine
  const { keys: hidden } = useHidden.getState()
  const seen: (SeenRoad & { away: number })[] = []
  for (const [key, summary] of summaries) {
    const [mesh, block] = [meshes.get(key), blockByKey(doc, key)]
    if (summary.kind !== 'road' || !mesh || !block || hidden.has(key)) continue
    const drawn = boxOf(mesh)
    const origin: Point = mesh.origin
    const box = drawn.isEmpty() ? { min: origin, max: origin } : plainBox(drawn)
    if (!camera.sees(box)) continue
    const scale = 2 ** Math.round(Math.log2(camera.finestIn(box)))
    seen.push({ block, summary, scale, away: drawn.isEmpty() ? 0 : drawn.distanceToPoint(camera.target) })
  }
  return seen.sort((a, b) => a.away - b.away).slice(0, MOST_ROADS)
}
