import { Box3, Vector3 } from 'three'
import { blockByKey } from '../../../shared/document/document'
import type { Editor } from '../../editor/editor'
import type { ViewCamera } from '../camera'
import { boxOf, plainBox } from '../extent'
import type { Figure } from '../figures'
import { viewSettings } from '../settings'
import { viewOf } from '../view'
import { OVERLAYS } from './list'
import type { SeenRoad } from './overlay'

/** Overlays read each road on the main thread, so of a large map they cover only this many about the middle of the view. */
const MOST_ROADS = 500

export function overlayFigures(editor: Editor, camera: ViewCamera): Figure[] {
  const overlays = OVERLAYS.filter(({ id }) => viewSettings.getState().overlays.includes(id))
  const roads = overlays.length ? seenRoads(editor, camera) : []
  return overlays.flatMap(({ figures, coarsest }) =>
    figures(
      roads.filter(({ scale }) => scale <= coarsest),
      editor,
    ),
  )
}

export function seenRoads(editor: Editor, camera: ViewCamera): SeenRoad[] {
  const { summaries, meshes } = editor.analysis
  const { keys: hidden } = viewOf(editor).hidden.getState()
  const seen: (SeenRoad & { away: number })[] = []
  for (const [key, summary] of summaries) {
    const [mesh, block] = [meshes.get(key), blockByKey(editor.doc, key)]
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
