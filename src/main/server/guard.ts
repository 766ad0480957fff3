import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

export const LOOPBACK = '127.0.0.1'

/** The secret first segment of every URL. The bundle's links are relative, so they carry it along. */
export const newBase = (): string => `/${randomBytes(16).toString('hex')}/`

/** Why a request is refused, if it is. Host stops DNS rebinding, Origin other sites, and the token other users. */
export function refusal({ headers, url = '' }: IncomingMessage, base: string): string | undefined {
  // Any port passes, since a tunnel or a container may map ours to another.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '')) return 'Wrong Host.'
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return 'Wrong Origin.'
  const given = Buffer.from(url).subarray(0, base.length)
  if (given.length !== base.length || !timingSafeEqual(given, Buffer.from(base))) {
    return 'Wrong token. Open the full address that Lanewright printed.'
  }
  return undefined
}
