import { Buffer } from 'buffer'
import { Gunzip, ZipPassThrough } from 'fflate'
import { MAX_FILE_BYTES } from '../host'
import { Refusal } from '../refusal'

/** Deflate grows a thousandfold at most, so a step this small cannot overshoot the limit by much. */
const STEP_BYTES = 1 << 15

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b

/** Refuses data that is damaged, or that unpacks to more than a file may hold. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  // A gzip file is one or more members, each with its own checksum.
  const members = [{ start: 0, chunks: [] as Uint8Array[] }]
  let size = 0
  const stream = new Gunzip((chunk) => {
    size += chunk.length
    members.at(-1)!.chunks.push(chunk)
  })
  stream.onmember = (start) => void members.push({ start, chunks: [] })
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    try {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
    } catch {
      throw new Refusal('Its gzip data is damaged or cut short.')
    }
    if (size > MAX_FILE_BYTES) throw new Refusal(`It unpacks to more than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`)
  }
  const packed = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  members.forEach(({ start, chunks }, i) => {
    // Padding may follow it.
    if (packed.subarray(start, members[i + 1]?.start).lastIndexOf(trailerOf(chunks)) < 0)
      throw new Refusal('Its gzip checksum is wrong or missing, so the data is damaged or cut short.')
  })
  return Buffer.concat(members.flatMap(({ chunks }) => chunks))
}

/** The CRC-32 and the length that end a member. fflate checks neither, and offers its CRC only for zip entries. */
function trailerOf(chunks: Uint8Array[]): Buffer {
  const entry = new ZipPassThrough('')
  entry.ondata = () => {}
  for (const chunk of chunks) entry.push(chunk)
  entry.push(new Uint8Array(), true)
  const trailer = Buffer.alloc(8)
  trailer.writeUInt32LE(entry.crc >>> 0, 0)
  trailer.writeUInt32LE(entry.size, 4)
  return trailer
}
