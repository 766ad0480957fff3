/** The two things on disk that a served page reaches: the one file, and recovery copies. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { MAX_FILE_BYTES } from '../../shared/host'
import { copyFolder } from '../copy-folder'
import { reply } from './reply'
import { answerForFile } from './served-file'

/** Tells the page what it has. A page without these tags is a static site, and asks for neither. */
export function announce(html: string, file: string | undefined): string {
  const fileTag = file ? `<meta name="served-file" content="${encodeURIComponent(file)}" />` : ''
  return html.replace('</head>', `<meta name="served" />${fileTag}</head>`)
}

/** Says whether the path is one of ours. If so, the answer is on its way. */
export function answerForDisk(
  request: IncomingMessage,
  response: ServerResponse,
  pathname: string,
  file: string | undefined,
): boolean {
  const method = /^\/copies\/(list|read|write|keep)$/.exec(pathname)?.[1] as keyof typeof copyFolder | undefined
  const answering = method
    ? answerForCopies(request, response, method)
    : pathname === '/file' && file && answerForFile(request, response, file)
  if (answering) answering.catch((error: Error) => reply(response, 500, error.message))
  return Boolean(answering)
}

/** The body is the list of a call's arguments. */
async function answerForCopies(
  request: IncomingMessage,
  response: ServerResponse,
  method: keyof typeof copyFolder,
): Promise<void> {
  if (request.method !== 'POST') return reply(response, 405, 'Only POST is allowed.')
  if (!(Number(request.headers['content-length']) <= MAX_FILE_BYTES))
    return reply(response, 413, 'The length is missing or too large.')
  const result: unknown = await Reflect.apply(copyFolder[method], undefined, (await json(request)) as unknown[])
  reply(response, 200, JSON.stringify(result ?? null), 'application/json')
}
