import type { IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { MAX_FILE_BYTES } from '../../shared/host'
import { TOO_LARGE } from '../../shared/host/common'
import { SECURITY_HEADERS } from '../bundle'
import { FileError, readBytes, writeAtomically } from '../files'

export function reply(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = 'text/plain; charset=utf-8',
): void {
  response.writeHead(status, { ...SECURITY_HEADERS, 'content-type': type, 'cache-control': 'no-store' }).end(body)
}

/** Tells the page that it has a file. A page without this tag is a static site, and asks for none. */
export function announceFile(html: string, file: string | undefined): string {
  if (!file) return html
  return html.replace('</head>', `<meta name="served-file" content="${encodeURIComponent(file)}" /></head>`)
}

/** GET reads the one file and PUT replaces it. No part of the request names a path. */
export async function answerForFile(request: IncomingMessage, response: ServerResponse, file: string): Promise<void> {
  try {
    if (request.method === 'GET') return reply(response, 200, await readBytes(file), 'application/octet-stream')
    if (request.method !== 'PUT') return reply(response, 405, 'Only GET and PUT are allowed.')
    const length = request.headers['content-length']
    if (length === undefined) return reply(response, 411, 'Content-Length is required.')
    if (Number(length) > MAX_FILE_BYTES) return reply(response, 413, new FileError(file, TOO_LARGE).message)
    await writeAtomically(file, await buffer(request))
    reply(response, 200, 'Saved.')
  } catch (error) {
    reply(response, 500, (error as Error).message)
  }
}
