// The six numbers beside an image that say where it lies: a .pgw, .jgw, .tfw or .wld.
import { Refusal } from '../refusal'
import { toNumber } from '../xml/node'
import { fromCentres, hasArea, type PixelFrame } from './raster'

export const WORLD_FILE_EXTENSIONS = [
  'pgw',
  'jgw',
  'tfw',
  'wld',
  'pngw',
  'jpgw',
  'jpegw',
  'tifw',
  'tiffw',
  'gfw',
  'bpw',
]

/** Bytes. A world file or a .prj is a few lines. */
const LONGEST = 20_000

/** Windows programs also write UTF-16. */
export function smallText(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  return new TextDecoder(encoding).decode(bytes.subarray(0, LONGEST)).trim()
}

export function readWorldFile(bytes: Uint8Array): PixelFrame {
  const numbers = smallText(bytes)
    .split(/\s+/, 6)
    .map((word) => toNumber(word.replace(',', '.')))
  if (numbers.length < 6 || numbers.some(Number.isNaN))
    throw new Refusal('A world file is six numbers, one on each line.')
  const [xByColumn, yByColumn, xByRow, yByRow, x, y] = numbers as PixelFrame
  const frame = fromCentres([x, xByColumn, xByRow, y, yByColumn, yByRow])
  if (!hasArea(frame)) throw new Refusal("The world file's pixels have no size.")
  return frame
}
