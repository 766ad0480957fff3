import { deflateSync } from 'node:zlib'

type Values = Uint8Array | Uint16Array | Int16Array | Float32Array
type Tags = Record<number, number[] | string>

/** The tags that put the outer corner of the first pixel at x, y. */
export const at = (x: number, y: number, pixel: number): Tags => ({
  33550: [pixel, pixel, 0],
  33922: [0, 0, 0, x, y, 0],
})

/** GeoKeys of whole numbers, by their ids: 1024 is the kind of system, 2048 a geographic one and 3072 a projected one. */
export const geoKeys = (keys: Record<number, number>): Tags => ({
  34735: [
    1,
    1,
    0,
    Object.keys(keys).length,
    ...Object.entries(keys).flatMap(([id, value]) => [Number(id), 0, 1, value]),
  ],
})

export const UTM_32 = geoKeys({ 1024: 1, 3072: 32632 })

const DOUBLES = [33550, 33922, 34264]
const LONGS = [256, 257, 273, 278, 279]

/** A TIFF of one deflated strip, with the bands of each pixel together. */
export function tiff(width: number, height: number, values: Values, ...more: Tags[]) {
  const bands = values.length / (width * height) || 1
  const data = deflateSync(values)
  const each = (value: number) => Array(bands).fill(value)
  const format = values instanceof Float32Array ? 3 : values instanceof Int16Array ? 2 : 1
  const tags: Tags = Object.assign(
    { 256: [width], 257: [height], 258: each(8 * values.BYTES_PER_ELEMENT), 259: [8], 262: [bands > 2 ? 2 : 1] },
    { 273: [8], 277: [bands], 278: [height], 279: [data.length], 284: [1], 339: each(format) },
    ...more,
  )
  const parts = [Buffer.alloc(8), data]
  const length = () => parts.reduce((sum, part) => sum + part.length, 0)
  const entries = Object.entries(tags).map(([id, value]) => {
    const [type, Kind] = DOUBLES.includes(+id)
      ? [12, Float64Array]
      : LONGS.includes(+id)
        ? [4, Uint32Array]
        : [3, Uint16Array]
    const bytes = typeof value === 'string' ? Buffer.from(`${value}\0`) : Buffer.from(new Kind(value).buffer)
    const entry = Buffer.alloc(12)
    entry.writeUInt16LE(+id, 0)
    entry.writeUInt16LE(typeof value === 'string' ? 2 : type, 2)
    entry.writeUInt32LE(typeof value === 'string' ? bytes.length : value.length, 4)
    if (bytes.length <= 4) return (bytes.copy(entry, 8), entry)
    entry.writeUInt32LE(length(), 8)
    parts.push(bytes)
    return entry
  })
  parts[0]!.write('II*')
  parts[0]!.writeUInt32LE(length(), 4)
  return new Uint8Array(Buffer.concat([...parts, Buffer.from([entries.length, 0]), ...entries, Buffer.alloc(4)]))
}
