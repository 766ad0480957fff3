import type { OpenedFile } from '../../shared/host'
import { bytesOf } from '../../shared/host/common'

/** A file of the page's own site, by a path relative to the page. It cannot be saved back. */
export async function siteFile(link: string): Promise<OpenedFile> {
  const url = new URL(link, location.href)
  if (url.origin !== location.origin)
    throw new Error(`${link} is on another site. A link opens only this site's files.`)
  // This mode also refuses a redirect to another site, before following it.
  const response = await fetch(url, { mode: 'same-origin', cache: 'no-cache' }).catch(() => undefined)
  if (!response?.ok)
    throw new Error(`${link} could not be fetched from this site (${response?.status ?? 'no answer'}).`)
  const name =
    url.pathname
      .split('/')
      .at(-1)!
      .replace(/(%[\da-f]{2})+/gi, decodeURIComponent) || 'map.xodr'
  const size = Number(response.headers.get('content-length'))
  return { id: '', name, bytes: await bytesOf({ name, size, arrayBuffer: () => response.arrayBuffer() }) }
}
