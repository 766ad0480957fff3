/** What a served page reaches on disk: the one file, recovery copies and settings. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { MAX_FILE_BYTES } from '../../shared/host'
import { copyFolder } from '../copy-folder'
import { settingsOnDisk } from '../settings-folder'
import { reply } from './reply'
import { answerForFile } from './served-file'

type Call = (...args: unknown[]) => Promise<unknown>

/** The stores' methods, by their paths. */
const CALLS = new Map(
  Object.entries({ copies: copyFolder, settings: settingsOnDisk }).flatMap(([store, methods]) =>
    Object.entries(methods).map(([name, call]) => [`/${store}/${name}`, call as Call]),
  ),
)

/** Tells the page what it has. A page without these tags is a static site, and asks for nothing. */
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
  const call = CALLS.get(pathname)
  const answering = call
    ? answerCall(request, response, call)
    : pathname === '/file' && file && answerForFile(request, response, file)
  if (answering) answering.catch((error: Error) => reply(response, 500, error.message))
  return Boolean(answering)
}

/** The body is the list of a call's arguments. */
async function answerCall(request: IncomingMessage, response: ServerResponse, call: Call): Promise<void> {
  if (request.method !== 'POST') return reply(response, 405, 'Only POST is allowed.')
  if (!(Number(request.headers['content-length']) <= MAX_FILE_BYTES))
    return reply(response, 413, 'The length is missing or too large.')
  const result = await call(...((await json(request)) as unknown[]))
  reply(response, 200, JSON.stringify(result ?? null), 'application/json')
}
