import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { readAsset } from '../bundle'
import { LOOPBACK, newBase, refusal } from './guard'
import { acceptHold } from './holds'
import { reply } from './reply'
import { announce, answerForDisk } from './routes'

async function answer(request: IncomingMessage, response: ServerResponse, base: string, file?: string): Promise<void> {
  const refused = refusal(request, base)
  if (refused) return reply(response, 403, refused)
  const pathname = request.url!.slice(base.length - 1).replace(/\?.*/, '')
  if (answerForDisk(request, response, pathname, file)) return
  const asset = request.method === 'GET' ? await readAsset(pathname) : undefined
  if (!asset) return reply(response, 404, 'Not found.')
  reply(
    response,
    200,
    asset.type === 'text/html' ? announce(String(asset.body), file) : asset.body,
    asset.type,
    asset.headers,
  )
}

/** Serves the browser host, and one file if given, until the process ends. Resolves to the full URL. */
export async function serve(file: string | undefined, port: number): Promise<string> {
  const base = newBase()
  const server = createServer((request, response) => void answer(request, response, base, file))
  server.on('upgrade', (request, socket) => acceptHold(request, socket, base) || socket.destroy())
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    const cause = code === 'EADDRINUSE' ? 'it is in use' : message
    throw new Error(`cannot serve on port ${port}: ${cause}. Choose another with --port, or --port 0 for a free one.`)
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`
}
