import { readFile } from 'node:fs/promises'
import { basename, join, sep } from 'node:path'
import { lookup } from 'mrmime'

const BUNDLE_FOLDER = join(import.meta.dirname, '../renderer')

/** Monaco writes inline styles. Images that the user picks are shown from blobs. */
export const PAGE_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; " +
  "object-src 'none'; base-uri 'none'; form-action 'none'"

export const SECURITY_HEADERS = {
  'content-security-policy': `${PAGE_POLICY}; frame-ancestors 'none'`,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
}

/**
 * A worker obeys the policy that its own script comes with, and not the page's. So the page reaches no other host,
 * whatever a map holds, and these two get only what each needs.
 */
const WORKER_POLICIES = {
  'tile-worker': "default-src 'none'; connect-src https: http:",
  // Its decoders for ZSTD are WebAssembly, which they read from data: addresses.
  'geotiff-worker': "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src data:",
}

interface Asset {
  body: Buffer<ArrayBuffer>
  type: string
  headers: typeof SECURITY_HEADERS
}

/** A file of the built renderer, by its URL path; nothing for a path that is missing or leads out of the bundle. */
export async function readAsset(pathname: string): Promise<Asset | undefined> {
  try {
    const path = join(BUNDLE_FOLDER, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    if (!path.startsWith(BUNDLE_FOLDER + sep)) return undefined
    const own = Object.entries(WORKER_POLICIES).find(([name]) => basename(path).startsWith(`${name}-`))?.[1]
    const headers = { ...SECURITY_HEADERS, ...(own && { 'content-security-policy': own }) }
    return { body: await readFile(path), type: lookup(path) ?? 'application/octet-stream', headers }
  } catch {
    return undefined
  }
}
