import type { ServerResponse } from 'node:http'
import { SECURITY_HEADERS } from '../bundle'

export function reply(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = 'text/plain; charset=utf-8',
  headers = SECURITY_HEADERS,
): void {
  response.writeHead(status, { ...headers, 'content-type': type, 'cache-control': 'no-store' }).end(body)
}
