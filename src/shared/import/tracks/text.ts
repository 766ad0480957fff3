import { decode } from '../../document/encoding'
import { Refusal } from '../../refusal'
import { MAX_TRACK_BYTES } from './track'

export function refuseTooLarge(size: number): void {
  if (size > MAX_TRACK_BYTES)
    throw new Refusal(`It is larger than the limit of ${MAX_TRACK_BYTES / 2 ** 20} MB for tracks.`)
}

export function trackText(bytes: Uint8Array): string {
  refuseTooLarge(bytes.length)
  return decode(bytes).text
}
