/** What the page reaches through the server of `lanewright --browser`. A static site has none. */
import type { CopyStore } from '../../shared/host'
import { toBlob, type ReadablePlace } from './place'

export const isServed = (): boolean => document.querySelector('meta[name="served"]') !== null

async function ask(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch(() => {
    throw new Error('The lanewright command that served this page has stopped. Save As still works.')
  })
  if (!response.ok) throw new Error(await response.text())
  return response
}

const stampIn = ({ headers }: Response): string | undefined => headers.get('etag')?.replaceAll('"', '')

export function servedFile(): ReadablePlace | undefined {
  const announced = document.querySelector<HTMLMetaElement>('meta[name="served-file"]')
  if (!announced) return undefined
  const path = decodeURIComponent(announced.content)
  return {
    ref: { id: 'served', name: path.split(/[/\\]/).at(-1)!, path },
    async read() {
      const response = await ask('file')
      return { bytes: new Uint8Array(await response.arrayBuffer()), stamp: stampIn(response) }
    },
    async write(bytes, expected) {
      const headers = new Headers(expected ? { 'if-match': `"${expected}"` } : {})
      return stampIn(await ask('file', { method: 'PUT', headers, body: toBlob(bytes) }))
    },
    stamp: async () => stampIn(await ask('file', { method: 'HEAD' })) ?? null,
  }
}

const remote =
  (method: keyof CopyStore) =>
  async <T>(...args: unknown[]): Promise<T> =>
    (await ask(`copies/${method}`, { method: 'POST', body: new Blob([JSON.stringify(args)]) })).json()

export const servedCopies: CopyStore = {
  list: remote('list'),
  read: remote('read'),
  write: remote('write'),
  keep: remote('keep'),
}
