import { Box3, Vector3 } from 'three'
import { blockByKey, type MapDocument } from '../../../shared/document/document'
import { useAnalysis } from '../../editor/analysis'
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

export function seenRoads(doc: MapDocument, camera: ViewCamera): SeenRoad[] {
  const { summaries, meshes } = useAnalysis.getState().engine
  const { keys: hidden } = useHidden.getState()
  const seen: (SeenRoad & { away: number })[] = []
  for (const [key, summary] of summaries) {
    const [mesh, block] = [meshes.get(key), blockByKey(doc, key)]
    if (summary.kind !== 'road' || !mesh || !block || hidden.has(key)) continue
    const box = boxOf(mesh).isEmpty() ? new Box3().expandByPoint(new Vector3(...mesh.origin)) : boxOf(mesh)
    if (!camera.sees(plainBox(box))) continue
    const nearest = box.clampPoint(camera.target, new Vector3())
    const metresPerPixel = Math.max(camera.metresPerPixel(nearest.toArray()), camera.finestIn(plainBox(box)))
    seen.push({
      block,
      summary,
      scale: 2 ** Math.round(Math.log2(metresPerPixel)),
      away: nearest.distanceTo(camera.target),
    })
  }
  return seen.sort((a, b) => a.away - b.away).slice(0, MOST_ROADS)
}
