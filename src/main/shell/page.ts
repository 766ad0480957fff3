/** Where the window's page comes from. Modules and workers are unreliable on file://, hence a scheme of our own. */
import { app, protocol } from 'electron'
import { readAsset } from '../bundle'

const SCHEME = 'app'
const BUNDLE_URL = `${SCHEME}://bundle/`

export const pageUrl = (): string => (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || BUNDLE_URL

/** Compares protocol and host, because Node gives every custom scheme the origin "null". */
export function isOurPage(url: string | undefined): boolean {
  if (!url || !URL.canParse(url)) return false
  const [given, ours] = [new URL(url), new URL(pageUrl())]
  return given.protocol === ours.protocol && given.host === ours.host
}

/** Call it once, before ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

export function serveBundle(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const asset = url.startsWith(BUNDLE_URL) ? await readAsset(new URL(url).pathname) : undefined
    if (!asset) return new Response('Not found.', { status: 404 })
    return new Response(asset.body, { headers: { ...asset.headers, 'content-type': asset.type } })
  })
}
