import type { IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { MAX_FILE_BYTES } from '../../shared/host'
import { TOO_LARGE } from '../../shared/host/common'
import { FileError, readStamped, stampOf, writeAtomically } from '../files'
import { reply } from './reply'

/** GET reads the one file, PUT replaces it and HEAD only looks. Its stamp is the ETag. No request names a path. */
export async function answerForFile(request: IncomingMessage, response: ServerResponse, file: string): Promise<void> {
  const succeed = (stamp: string | undefined, body: string | Uint8Array): void => {
    if (stamp) response.setHeader('etag', `"${stamp}"`)
    reply(response, 200, body, 'application/octet-stream')
  }
  if (request.method === 'HEAD') return succeed(await stampOf(file), '')
  if (request.method === 'GET') {
    const { stamp, bytes } = await readStamped(file)
    return succeed(stamp, bytes)
  }
  if (request.method !== 'PUT') return reply(response, 405, 'Only GET, HEAD and PUT are allowed.')
  const length = request.headers['content-length']
  if (length === undefined) return reply(response, 411, 'Content-Length is required.')
  if (Number(length) > MAX_FILE_BYTES) return reply(response, 413, new FileError(file, TOO_LARGE).message)
  const expected = request.headers['if-match']?.replaceAll('"', '')
  succeed(await writeAtomically(file, await buffer(request), expected), 'Saved.')
}
