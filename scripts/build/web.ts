// Turns the built editor into a static site: `tsx scripts/build/web.ts [FOLDER]`, by default dist/web.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PAGE_POLICY } from '../../src/main/bundle'

const site = process.argv[2] ?? 'dist/web'

// Maps that were put beside the editor stay.
rmSync(join(site, 'assets'), { recursive: true, force: true })
cpSync('out/renderer', site, { recursive: true })
cpSync('resources/examples', join(site, 'examples'), { recursive: true })
cpSync('LICENSE', join(site, 'LICENSE.txt'))

// A static host sends no policy of ours, so the page carries it.
const page = join(site, 'index.html')
const policy = `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`
writeFileSync(page, readFileSync(page, 'utf8').replace('<title>', `${policy}\n    <title>`))
console.log(`The site is in ${site}.`)
