// The only code that reaches another host. The page's policy forbids that, and this file is served with one of its own.
import { expose, transfer } from 'comlink'

const TIMEOUT_MS = 30_000
/** Pixels. Every tile is kept at this size at most, whatever a server sends. */
const LARGEST = 512

/** The picture, or else the HTTP status, or 0 if there was no answer that may be read. */
export type Fetched = ImageBitmap | number

expose(async (address: string): Promise<Fetched> => {
  // A redirect would lead to a host that the user has not named.
  const options = { credentials: 'omit', redirect: 'error', referrerPolicy: 'origin' } as const
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined)
  if (!response?.ok) return response?.status ?? 0
  try {
    const whole = await createImageBitmap(await response.blob(), { premultiplyAlpha: 'none' })
    const size = { resizeWidth: LARGEST, resizeHeight: LARGEST, premultiplyAlpha: 'none' } as const
    const bitmap = Math.max(whole.width, whole.height) > LARGEST ? await createImageBitmap(whole, size) : whole
    return transfer(bitmap, [bitmap])
  } catch {
    return response.status
  }
})
