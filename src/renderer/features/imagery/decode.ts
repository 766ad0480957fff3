import { transfer, wrap } from 'comlink'
import type { NamedBytes } from '../../../shared/host'
import type { Raster } from '../../../shared/raster/raster'
import type { RasterKind } from '../../../shared/raster/read-geotiff'
import { Refusal } from '../../../shared/refusal'

export const TIFF_EXTENSIONS = ['tif', 'tiff', 'geotiff']
export const IMAGE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp', 'avif']

export type Decoded = Omit<Raster, 'rgba'> & { bitmap: ImageBitmap }

const isTiff = ([a, b]: Uint8Array): boolean => a === b && (a === 0x49 || a === 0x4d)

/** Refuses, with the reason, what is no image or has no heights. */
export async function decode(
  { bytes }: NamedBytes,
  kind: RasterKind | undefined,
  signal: AbortSignal,
): Promise<Decoded> {
  const options = { premultiplyAlpha: 'none' } as const
  if (isTiff(bytes)) {
    const { rgba, ...raster } = await inWorker(bytes.slice().buffer, kind, signal)
    return { ...raster, bitmap: await createImageBitmap(new ImageData(rgba, raster.width), options) }
  }
  if (kind === 'heights') throw new Refusal('Heights are read from a GeoTIFF, and it is none.')
  const bitmap = await createImageBitmap(new Blob([bytes as BlobPart]), options).catch(() => {
    throw new Refusal('It is not an image that can be shown. Try a GeoTIFF, a PNG or a JPEG.')
  })
  return { bitmap, width: bitmap.width, height: bitmap.height, reduction: 1, frame: undefined, system: undefined }
}

/** A worker of its own, which gives all memory back. */
function inWorker(bytes: ArrayBuffer, kind: RasterKind | undefined, signal: AbortSignal): Promise<Raster> {
  const worker = new Worker(new URL('./geotiff-worker.ts', import.meta.url), { type: 'module' })
  const remote = wrap<(bytes: ArrayBuffer, kind: RasterKind | undefined) => Raster>(worker)
  return new Promise<Raster>((resolve, reject) => {
    const refuse = (reason: string): void => reject(new Refusal(reason))
    signal.addEventListener('abort', () => refuse('The map was closed.'))
    worker.addEventListener('error', () => refuse('Reading it failed. It may be too large for the memory.'))
    remote(transfer(bytes, [bytes]), kind).then(resolve, ({ message }: Error) => refuse(message))
  }).finally(() => worker.terminate())
}
