import { toBlob, type ReadablePlace } from './place'

async function ask(name: string, init?: RequestInit): Promise<Response> {
  const response = await fetch('file', init).catch(() => {
    throw new Error(`${name}: the lanewright command that served it has stopped. Save As still works.`)
  })
  if (!response.ok) throw new Error(await response.text())
  return response
}

/** The file of `lanewright FILE --browser`. A static site has none. */
export function servedFile(): ReadablePlace | undefined {
  const announced = document.querySelector<HTMLMetaElement>('meta[name="served-file"]')
  if (!announced) return undefined
  const path = decodeURIComponent(announced.content)
  const name = path.split(/[/\\]/).at(-1)!
  return {
    ref: { id: 'served', name, path },
    read: async () => new Uint8Array(await (await ask(name)).arrayBuffer()),
    write: async (bytes) => void (await ask(name, { method: 'PUT', body: toBlob(bytes) })),
  }
}
