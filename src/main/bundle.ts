import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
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

/** A file of the built renderer, by its URL path; nothing for a path that is missing or leads out of the bundle. */
export async function readAsset(pathname: string): Promise<{ body: Buffer<ArrayBuffer>; type: string } | undefined> {
  try {
    const path = join(BUNDLE_FOLDER, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    if (!path.startsWith(BUNDLE_FOLDER + sep)) return undefined
    return { body: await readFile(path), type: lookup(path) ?? 'application/octet-stream' }
  } catch {
    return undefined
  }
}
