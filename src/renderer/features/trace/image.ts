// The image under the map. It lives in this window alone, until another map is opened.
import { create } from 'zustand'
import type { Point } from '../../../shared/finding'
import { toLocal, toWorld, type Pose } from '../../../shared/geometry/pose'
import { host } from '../../host'
import { useEditor } from '../../editor/editor'
import { valueOrSay } from '../../editor/workbench'
import { notify } from '../../ui/notices'
import { useStage } from '../../viewport/current'
import { groundHeight } from '../../viewport/extent'

/** The pose is that of its middle. */
export interface TraceImage extends Pose {
  bitmap: ImageBitmap
  /** Metres. */
  width: number
  opacity: number
}

/** The share of the view that a new image takes. */
const FILL = 0.75

export const useTrace = create<{ image?: TraceImage }>(() => ({}))

export function changeImage(changes: Partial<TraceImage>): void {
  useTrace.setState(({ image }) => ({ image: image && { ...image, ...changes } }))
}

export function setImage(image: TraceImage | undefined): void {
  const old = useTrace.getState().image
  useTrace.setState({ image })
  old?.bitmap.close()
}

export async function chooseImage(): Promise<void> {
  const extensions = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp', 'avif']
  const file = valueOrSay(await host.pickFile({ description: 'Images', extensions }))
  if (!file) return
  const bitmap = await createImageBitmap(new Blob([file.bytes as BlobPart]), { premultiplyAlpha: 'none' }).catch(() =>
    notify(`${file.name} is not an image that can be shown. Try a PNG or a JPEG.`, 'refusal'),
  )
  const camera = useStage.getState().stage?.panes.main
  if (!bitmap || !camera) return
  const { x, y } = camera.target
  const pixels = FILL * Math.min(camera.width, (camera.height * bitmap.width) / bitmap.height)
  const width = Number((pixels * camera.metresPerPixel(camera.target.toArray())).toPrecision(3))
  setImage({ bitmap, x, y, hdg: 0, width, opacity: 0.7 })
}

export const heightOf = ({ bitmap, width }: TraceImage): number => (width * bitmap.height) / bitmap.width

export function cornersOf(image: TraceImage): Point[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([u, v]) => {
    const { x, y } = toWorld(image, { x: (u! * image.width) / 2, y: (v! * heightOf(image)) / 2, hdg: 0 })
    return [x, y, groundHeight()]
  })
}

export function covers(image: TraceImage, [x, y]: Point): boolean {
  const local = toLocal(image, { x, y, hdg: 0 })
  return Math.abs(local.x) <= image.width / 2 && Math.abs(local.y) <= heightOf(image) / 2
}

useEditor.subscribe(({ opened }, before) => {
  if (opened !== before.opened) setImage(undefined)
})
