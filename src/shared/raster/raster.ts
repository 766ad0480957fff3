// An image or a grid of heights, and where it lies.

/**
 * From a column and a row to coordinates: x = x0 + column · xByColumn + row · xByRow, and y likewise. Column 0, row 0 is
 * the outer corner of the first pixel.
 */
export type PixelFrame = [x0: number, xByColumn: number, xByRow: number, y0: number, yByColumn: number, yByRow: number]

export interface Extent {
  width: number
  height: number
  frame: PixelFrame
  /** A PROJ string, WKT or an EPSG code. Without one, the frame leads to the map's coordinates with its offset added. */
  system: string | undefined
}

export interface Raster extends Omit<Extent, 'frame'> {
  /** Undefined where the file does not say. */
  frame: PixelFrame | undefined
  /** How many of the file's pixels each of these is wide. */
  reduction: number
  /** Four bytes for each pixel. Heights are shown as a shaded relief. */
  rgba: Uint8ClampedArray<ArrayBuffer>
  /** Metres, row by row. NaN is no data. */
  heights?: Float32Array
}

export function framed([x0, xc, xr, y0, yc, yr]: PixelFrame, column: number, row: number): [x: number, y: number] {
  return [x0 + column * xc + row * xr, y0 + column * yc + row * yr]
}

export function unframed([x0, xc, xr, y0, yc, yr]: PixelFrame, x: number, y: number): [column: number, row: number] {
  const area = xc * yr - xr * yc
  return [((x - x0) * yr - (y - y0) * xr) / area, ((y - y0) * xc - (x - x0) * yc) / area]
}

/** The same frame for pixels that are so many times as wide and as high. */
export function coarsened([x0, xc, xr, y0, yc, yr]: PixelFrame, across: number, down: number = across): PixelFrame {
  return [x0, xc * across, xr * down, y0, yc * across, yr * down]
}

/** For a frame that leads to the middle of the first pixel. */
export function fromCentres(frame: PixelFrame): PixelFrame {
  const [x0, y0] = framed(frame, -0.5, -0.5)
  return [x0, frame[1], frame[2], y0, frame[4], frame[5]]
}

export const hasArea = (frame: PixelFrame): boolean =>
  frame.every(Number.isFinite) && frame[1] * frame[5] !== frame[2] * frame[4]

/** Pixels of degrees are tiny numbers: a thousandth is over 100 m, and no image of roads has pixels of a millimetre. */
export const seemsInDegrees = ([x0, xc, , y0, yc]: PixelFrame): boolean =>
  Math.abs(x0) <= 360 && Math.abs(y0) <= 91 && Math.hypot(xc, yc) < 0.001
