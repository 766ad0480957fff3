/** What the page reaches through the server of `lanewright --browser`. A static site has none. */
import type { CopyStore, SettingsStore } from '../../shared/host'
import { toBlob, type ReadablePlace } from './place'

const STOPPED = 'The lanewright command that served this page has stopped.'
const SILENT = 'The lanewright command that serves this page does not answer. It may be suspended.'

/** How many seconds an answer may take. Sending has one more for each megabyte. */
const PATIENCE = { look: 4, write: 10, read: 60 }
/** Small requests outlive the page. Browsers allow 64 kB of them at a time. */
const KEEPALIVE_BYTES = 16_000

interface Answer {
  body: ArrayBuffer
  stamp: string | undefined
}

export const isServed = (): boolean => document.querySelector('meta[name="served"]') !== null

async function ask(path: string, patience: number, init: RequestInit & { body?: Blob } = {}): Promise<Answer> {
  const limit = new AbortController()
  let seconds = patience + (init.body?.size ?? 0) / 1e6
  // Counted in ticks, so that a window that is busy or asleep does not blame the server for that time.
  const timer = setInterval(() => --seconds <= 0 && limit.abort(), 1000)
  const [response, body] = await fetch(path, { ...init, signal: limit.signal })
    .then(async (answer) => [answer, await answer.arrayBuffer()] as const)
    .catch(() => Promise.reject(new Error(limit.signal.aborted ? SILENT : STOPPED)))
    .finally(() => clearInterval(timer))
  // A later command has taken the port. Its own advice, to open its address, would leave this page's edits behind.
  if (response.status === 403) throw new Error(STOPPED)
  if (!response.ok) throw new Error(new TextDecoder().decode(body))
  return { body, stamp: response.headers.get('etag')?.replaceAll('"', '') }
}

export function servedFile(): ReadablePlace | undefined {
  const announced = document.querySelector<HTMLMetaElement>('meta[name="served-file"]')
  if (!announced) return undefined
  const path = decodeURIComponent(announced.content)
  return {
    ref: { id: 'served', name: path.split(/[/\\]/).at(-1)!, path },
    async read() {
      const { body, stamp } = await ask('file', PATIENCE.read)
      return { bytes: new Uint8Array(body), stamp }
    },
    async write(bytes, expected) {
      const headers = new Headers(expected ? { 'if-match': `"${expected}"` } : {})
      return (await ask('file', PATIENCE.write, { method: 'PUT', headers, body: toBlob(bytes) })).stamp
    },
    stamp: async () => (await ask('file', PATIENCE.look, { method: 'HEAD' })).stamp ?? null,
  }
}

async function call<T>(path: string, ...args: unknown[]): Promise<T> {
  const body = new Blob([JSON.stringify(args)])
  const keepalive = path === 'settings/change' && body.size < KEEPALIVE_BYTES
  const answer = await ask(path, PATIENCE.write, { method: 'POST', body, keepalive })
  return JSON.parse(new TextDecoder().decode(answer.body)) as T
}

const holds = new Map<string, WebSocket>()

/** The server counts a copy as in use while this connection lasts, and the browser ends it with the page. */
function hold(id: string): void {
  if (holds.has(id)) return
  const socket = new WebSocket(new URL(`holds/${id}`, location.href).href.replace(/^http/, 'ws'))
  holds.set(id, socket)
  socket.addEventListener('close', () => holds.delete(id))
}

export const servedCopies: CopyStore = {
  list: () => call('copies/list'),
  read: (id, part) => call('copies/read', id, part),
  write(id, part, text) {
    hold(id)
    return call('copies/write', id, part, text)
  },
  keep: (id, parts) => call('copies/keep', id, parts),
}

export const servedSettings: SettingsStore = {
  readAll: () => call('settings/readAll'),
  change: (name, before, after) => call('settings/change', name, before, after),
}
