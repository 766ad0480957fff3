// The image under the map. It lives in this window alone, until another map is opened.
import { createStore } from 'zustand/vanilla'
import type { Point } from '../../../shared/finding'
import { toLocal, toWorld, type Pose } from '../../../shared/geometry/pose'
import { editorPart, type Editor } from '../../editor/editor'
import { viewOf } from '../../viewport/view'

/** The pose is that of its middle. */
export interface TraceImage extends Pose {
  bitmap: ImageBitmap
  /** Metres. */
  width: number
  opacity: number
}

/** The share of the view that a new image takes. */
const FILL = 0.75

export const traceOf = editorPart(() => createStore<{ image?: TraceImage }>(() => ({})))

export function changeImage(editor: Editor, changes: Partial<TraceImage>): void {
  traceOf(editor).setState(({ image }) => ({ image: image && { ...image, ...changes } }))
}

export function setImage(editor: Editor, image: TraceImage | undefined): void {
  const old = traceOf(editor).getState().image
  traceOf(editor).setState({ image })
  old?.bitmap.close()
}

/** In the middle of the view, for the user to scale and to drag. */
export function placeByHand(editor: Editor, bitmap: ImageBitmap): void {
  const camera = viewOf(editor).panes.main
  const { x, y } = camera.target
  const pixels = FILL * Math.min(camera.width, (camera.height * bitmap.width) / bitmap.height)
  const width = Number((pixels * camera.metresPerPixel(camera.target.toArray())).toPrecision(3))
  setImage(editor, { bitmap, x, y, hdg: 0, width, opacity: 0.7 })
  viewOf(editor).chooseTool('trace')
}

export const heightOf = ({ bitmap, width }: TraceImage): number => (width * bitmap.height) / bitmap.width

export function cornersOf(editor: Editor, image: TraceImage): Point[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([u, v]) => {
    const { x, y } = toWorld(image, { x: (u! * image.width) / 2, y: (v! * heightOf(image)) / 2, hdg: 0 })
    return [x, y, viewOf(editor).ground]
  })
}

export function covers(image: TraceImage, [x, y]: Point): boolean {
  const local = toLocal(image, { x, y, hdg: 0 })
  return Math.abs(local.x) <= image.width / 2 && Math.abs(local.y) <= heightOf(image) / 2
}
