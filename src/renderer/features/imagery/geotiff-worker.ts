// Decodes one GeoTIFF, away from the window.
import { expose, transfer } from 'comlink'
import type { Raster } from '../../../shared/raster/raster'
import { readGeoTiff, type RasterKind } from '../../../shared/raster/read-geotiff'

expose(async (bytes: ArrayBuffer, kind: RasterKind | undefined): Promise<Raster> => {
  const raster = await readGeoTiff(bytes, kind)
  return transfer(raster, raster.heights ? [raster.rgba.buffer, raster.heights.buffer] : [raster.rgba.buffer])
})
