// Reads a GeoTIFF as an image or as heights, at a size that a graphics card can hold.
import { fromArrayBuffer, type GeoTIFFImage } from 'geotiff'
import { HIGHEST } from '../actions/earth/drape/terrain'
import { Refusal } from '../refusal'
import { systemOf } from './geo-keys'
import { coarsened, fromCentres, hasArea, type PixelFrame, type Raster } from './raster'
import { shadedRelief } from './relief'

export type RasterKind = 'image' | 'heights'

/** Pixels of a side. What is larger is reduced. */
const LONGEST_SIDE = { image: 6144, heights: 4096 }
/** That have to be decoded, if the file has no smaller copy of itself. */
const MOST_PIXELS = 150_000_000
const MOST_COPIES = 32
/** Rows that are decoded at a time, at least. */
const BAND = 256

/** The values that TIFF gives its tags. */
const [UNSIGNED, PIXEL_IS_POINT, REDUCED_COPY] = [1, 2, 1]
const [GREY, RGB] = [1, 2]
const ALPHA = [1, 2]
const METRES_PER_UNIT: Record<string, number> = { 9002: 0.3048, 9003: 1200 / 3937 }

/** Without a `kind`, one band of more than 8 bits is taken for heights. */
export async function readGeoTiff(bytes: ArrayBuffer, kind?: RasterKind): Promise<Raster> {
  try {
    return await read(bytes, kind)
  } catch (error) {
    if (error instanceof Refusal) throw error
    // The library throws whatever its decoders do, strings too.
    throw new Refusal(
      `It is no TIFF, is cut short, or is of a kind that cannot be read (${(error as Error).message ?? error}).`,
    )
  }
}

async function read(bytes: ArrayBuffer, wanted: RasterKind | undefined): Promise<Raster> {
  const tiff = await fromArrayBuffer(bytes)
  const full = await tiff.getImage()
  const bands = full.getSamplesPerPixel()
  const kind = wanted ?? (bands === 1 && full.getBitsPerSample() > 8 ? 'heights' : 'image')
  if (kind === 'heights' && bands > 2) throw new Refusal(`It has ${bands} bands, like a picture. Heights have one.`)

  const sideOf = (each: GeoTIFFImage): number => Math.max(each.getWidth(), each.getHeight())
  let image = full
  for (let i = 1; i < MOST_COPIES && sideOf(image) > LONGEST_SIDE[kind]; i++) {
    const copy = await tiff.getImage(i).catch(() => undefined)
    if (!copy) break
    if ((await copy.fileDirectory.loadValue('NewSubfileType')) === REDUCED_COPY) image = copy
  }
  const [columns, rows] = [image.getWidth(), image.getHeight()]
  if (!(columns * rows > 0 && Math.max(columns * rows, image.getTileWidth() * image.getTileHeight()) <= MOST_PIXELS))
    throw new Refusal(
      `It has ${columns} by ${rows} pixels, and the limit is ${MOST_PIXELS / 1e6} million. Crop it, or give it overviews.`,
    )

  const step = Math.ceil(sideOf(image) / LONGEST_SIDE[kind])
  const size = { width: Math.ceil(columns / step), height: Math.ceil(rows / step), step }
  const reduction = (step * full.getWidth()) / columns
  const stated = await frameOf(full)
  const frame = stated && coarsened(stated, reduction, (step * full.getHeight()) / rows)
  const common = { width: size.width, height: size.height, frame, reduction, system: systemOf(full.getGeoKeys() ?? {}) }
  if (kind === 'image') return { ...common, rgba: await coloursOf(image, size, full.getGDALNoData()) }
  const heights = await heightsOf(image, size, full)
  return { ...common, heights, rgba: shadedRelief(heights, common) }
}

async function frameOf(image: GeoTIFFImage): Promise<PixelFrame | undefined> {
  const [matrix, tie, scale] = await Promise.all(
    (['ModelTransformation', 'ModelTiepoint', 'ModelPixelScale'] as const).map(
      async (name) => Array.from((await image.fileDirectory.loadValue(name)) ?? []) as number[],
    ),
  )
  const [column = NaN, row = NaN, , x = NaN, y = NaN] = tie!
  const [across = NaN, down = NaN] = scale!
  const frame = (
    matrix!.length
      ? [3, 0, 1, 7, 4, 5].map((i) => matrix![i])
      : [x - column * across, across, 0, y + row * down, 0, -down]
  ) as PixelFrame
  if (!hasArea(frame)) return undefined
  return image.getGeoKeys()?.GTRasterTypeGeoKey === PIXEL_IS_POINT ? fromCentres(frame) : frame
}

interface Size {
  width: number
  height: number
  /** The side of the square of the image's pixels that becomes one. */
  step: number
}

type Window = [left: number, top: number, right: number, bottom: number]

/**
 * The means of squares of pixels, for one band of rows after another, so that the whole image is never in memory.
 * `values` reads a window with its channels interleaved. A pixel that does not `count` is left out of its mean.
 */
async function reduce(
  image: GeoTIFFImage,
  { width, step }: Size,
  channels: number,
  values: (window: Window) => Promise<ArrayLike<number>>,
  counts: (band: ArrayLike<number>, at: number) => boolean,
  take: (pixel: number, means: Float64Array | undefined) => void,
): Promise<void> {
  const [columns, rows] = [image.getWidth(), image.getHeight()]
  const tall = step * image.getTileHeight() * Math.ceil(BAND / (step * image.getTileHeight()))
  const means = new Float64Array(channels)
  for (let top = 0; top < rows; top += tall) {
    const bottom = Math.min(rows, top + tall)
    const band = await values([0, top, columns, bottom])
    for (let y = top; y < bottom; y += step) {
      for (let x = 0; x < columns; x += step) {
        let count = 0
        for (let c = 0; c < channels; c++) means[c] = 0
        for (let j = y; j < y + step && j < bottom; j++) {
          for (let i = x; i < x + step && i < columns; i++) {
            const at = channels * ((j - top) * columns + i)
            if (!counts(band, at)) continue
            count++
            for (let c = 0; c < channels; c++) means[c]! += (band[at + c]! - means[c]!) / count
          }
        }
        take((y / step) * width + x / step, count ? means : undefined)
      }
    }
  }
}

async function heightsOf(image: GeoTIFFImage, size: Size, full: GeoTIFFImage): Promise<Float32Array> {
  const { SCALE = 1, OFFSET = 0, UNITTYPE = '' } = (await full.getGDALMetadata(0)) ?? {}
  const byName = /survey/i.test(String(UNITTYPE)) ? 9003 : /^f(t|oo|ee)/i.test(String(UNITTYPE)) ? 9002 : 0
  const unit = METRES_PER_UNIT[full.getGeoKeys()?.VerticalUnitsGeoKey ?? byName] ?? 1
  const [scale, offset] = [unit * Number(SCALE), unit * Number(OFFSET)]
  const none = Math.fround(full.getGDALNoData() ?? NaN)
  const heights = new Float32Array(size.width * size.height)
  await reduce(
    image,
    size,
    1,
    (window) => image.readRasters({ window, samples: [0], interleave: true }),
    (band, at) => Math.fround(band[at]!) !== none && Math.abs(band[at]! * scale + offset) < HIGHEST,
    (pixel, means) => (heights[pixel] = means ? means[0]! * scale + offset : NaN),
  )
  if (heights.every(Number.isNaN)) throw new Refusal('None of its cells holds a height.')
  return heights
}

async function coloursOf(image: GeoTIFFImage, size: Size, none: number | null): Promise<Raster['rgba']> {
  const { fileDirectory } = image
  const bands = image.getSamplesPerPixel()
  const isPlain = [GREY, RGB].includes(fileDirectory.getValue('PhotometricInterpretation') ?? GREY)
  const colours = isPlain && bands < 3 ? 1 : 3
  const hasAlpha = isPlain && bands > colours && ALPHA.includes(fileDirectory.getValue('ExtraSamples')?.[0] ?? 0)
  const channels = colours + Number(hasAlpha)
  const isBytes = !isPlain || (image.getBitsPerSample() === 8 && image.getSampleFormat() === UNSIGNED)
  const length = 4 * size.width * size.height
  const rgba = isBytes ? new Uint8ClampedArray(length) : new Float32Array(length)
  let brightest = 0
  await reduce(
    image,
    size,
    channels,
    (window) =>
      isPlain
        ? image.readRasters({ window, samples: [0, 1, 2, 3].slice(0, channels), interleave: true })
        : image.readRGB({ window, interleave: true }),
    (band, at) =>
      hasAlpha
        ? band[at + colours]! > 0
        : band[at] !== none || band[at + (colours >> 1)] !== none || band[at + colours - 1] !== none,
    (pixel, means) => {
      if (!means) return
      for (let c = 0; c < 3; c++) brightest = Math.max(brightest, (rgba[4 * pixel + c] = means[c % colours]! || 0))
      rgba[4 * pixel + 3] = 255
    },
  )
  if (rgba instanceof Uint8ClampedArray) return rgba
  // Few cameras fill the range of their samples.
  return new Uint8ClampedArray(length).map((_, i) => (i % 4 === 3 ? rgba[i]! : (255 * rgba[i]!) / brightest))
}
