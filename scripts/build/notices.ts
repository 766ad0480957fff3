import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i

/**
 * Writes the licences of the libraries in a bundle beside it. Vite's own list leaves out those that only a worker uses,
 * and notices such as Monaco's. `collect` goes among the workers' plugins, and `write` among the bundle's.
 */
export function notices(): { collect: Plugin; write: Plugin } {
  const folders = new Set<string>()
  const collect = {
    name: 'collect-notices',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) folders.add(PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0] ?? '')
    },
  } satisfies Plugin
  const write: Plugin = {
    ...collect,
    name: 'write-notices',
    generateBundle() {
      const all = new Set([...folders].filter(Boolean).map(noticeOf).sort())
      const source = ['The files in this folder contain the following libraries.', ...all].join(
        `\n\n${'='.repeat(80)}\n`,
      )
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source: `${source}\n` })
    },
  }
  return { collect, write }
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license, author } = JSON.parse(read('package.json'))
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read)
  if (!license && !texts.length) throw new Error(`${name} has no licence, so it cannot be bundled.`)
  const credit = [license, author?.name ?? author].filter(Boolean).join(', ')
  return [`${name} ${version} (${credit})`, ...texts].join('\n\n')
}
