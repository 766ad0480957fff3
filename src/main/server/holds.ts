/**
 * A page holds its recovery copy by keeping a WebSocket open, so the server knows of live windows in any browser and
 * profile. No message is ever sent. A hanging request would do, but browsers allow only six of those to one server.
 */
import { createHash } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { holdCopy } from '../copy-folder'
import { refusal } from './guard'

/** From RFC 6455, section 1.3. */
const HANDSHAKE_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11'

/** Says whether the upgrade was a page's hold. Any other is left untouched. */
export function acceptHold(request: IncomingMessage, socket: Duplex, base: string): boolean {
  const id = /^holds\/([\w-]{1,64})$/.exec(request.url!.slice(base.length))?.[1]
  const key = request.headers['sec-websocket-key']
  if (!id || !key || refusal(request, base)) return false
  const accept = createHash('sha1').update(`${key}${HANDSHAKE_GUID}`).digest('base64')
  socket.write(
    `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
  )
  socket.once('close', holdCopy(id))
  // The only frame that a page sends is the one that closes.
  for (const event of ['data', 'end', 'error']) socket.on(event, () => socket.destroy())
  return true
}
