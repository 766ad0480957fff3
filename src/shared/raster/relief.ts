// Heights as a picture: tinted from low to high, and lit from the upper left.
import { DEGREE } from '../geometry/pose'
import { seemsInDegrees, type Raster } from './raster'

const [LOW, HIGH] = [
  [112, 150, 104],
  [224, 206, 164],
] as const
const METRES_PER_DEGREE = 111_200
/** Slopes are steepened by this, so that the gentle ones on which roads run can be seen. */
const EXAGGERATION = 3

export function rangeOf(heights: Float32Array): [lowest: number, highest: number] {
  let [lowest, highest] = [Infinity, -Infinity]
  for (const height of heights) {
    if (height < lowest) lowest = height
    if (height > highest) highest = height
  }
  return [lowest, highest]
}

export function shadedRelief(
  heights: Float32Array,
  { width, frame = [0, 1, 0, 0, 0, -1] }: Pick<Raster, 'width' | 'frame'>,
): Raster['rgba'] {
  const unit = seemsInDegrees(frame) ? METRES_PER_DEGREE : 1
  const across = Math.hypot(frame[1], frame[4]) * unit * (unit > 1 ? Math.cos(frame[3] * DEGREE) : 1)
  const down = Math.hypot(frame[2], frame[5]) * unit
  const [lowest, highest] = rangeOf(heights)
  const rgba = new Uint8ClampedArray(4 * heights.length)
  heights.forEach((height, i) => {
    if (Number.isNaN(height)) return
    const east = (EXAGGERATION * ((i % width ? height - heights[i - 1]! : 0) || 0)) / across
    const south = (EXAGGERATION * (height - (heights[i - width] ?? height) || 0)) / down
    const light =
      0.45 + (0.65 * Math.max(0, (east + south) / 2 + Math.SQRT1_2)) / Math.sqrt(1 + east * east + south * south)
    const share = (height - lowest) / (highest - lowest || 1)
    for (let c = 0; c < 3; c++) rgba[4 * i + c] = light * (LOW[c]! + share * (HIGH[c]! - LOW[c]!))
    rgba[4 * i + 3] = 255
  })
  return rgba
}
