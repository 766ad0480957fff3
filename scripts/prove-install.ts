// Installs Lanewright in empty folders, from `npm pack`'s tarball and from a git URL, and does the main job with each.
// Both come from the last commit. Electron is asked of a local mirror that has none, so only the registry is reached.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { getBounds, NodeIO } from '@gltf-transform/core'
import { map, road, swap } from '../test/support/tiny-map'

const CHECKOUT = resolve(import.meta.dirname, '..')
const SOUND = map(road('1'))
const BROKEN = swap(SOUND, 'length="100"', 'length="90"')
const USE = `import { applyActions, check, exportMap, openMap, saveMap, type RoadMap } from 'lanewright'
export async function job(bytes: Uint8Array) {
  const map: RoadMap = openMap(bytes)
  // @ts-expect-error: the declarations are real, and not \`any\`.
  void map.doc
  const renamed = applyActions(map, [{ action: 'rename-road', road: '1', id: '2' }])
  const errors = (await check(renamed)).filter(({ severity }) => severity === 'error')
  const { files } = await exportMap(renamed, 'a.geojson', { local: true })
  return { saved: saveMap(renamed), errors, exported: files[0]!.bytes }
}`

const root = mkdtempSync(join(tmpdir(), 'lanewright-install-'))
const mirror = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1')
await once(mirror, 'listening')
const env = {
  ...process.env,
  ELECTRON_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`,
  no_proxy: [process.env.no_proxy ?? process.env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(),
  XDG_CACHE_HOME: join(root, 'cache'),
  LANEWRIGHT_RECOVERY_DIR: join(root, 'copies'),
}

function run(cwd: string, [program, ...args]: string[], expected = 0): string {
  const { status, stdout, stderr } = spawnSync(program!, args, { cwd, env, encoding: 'utf8' })
  assert.equal(status, expected, `${program} ${args.join(' ')}\n${stdout}${stderr}`)
  return stdout
}

async function prove(way: string, source: string): Promise<void> {
  const started = Date.now()
  const folder = join(root, way)
  const at = (path: string): string => join(folder, path)
  const read = (path: string): string => readFileSync(at(path), 'utf8')
  const lanewright = at('node_modules/.bin/lanewright')
  mkdirSync(folder)
  run(folder, ['npm', 'install', '--prefix', '.', '--prefer-offline', '--no-audit', '--no-fund', source])

  const { dependencies, devDependencies } = JSON.parse(read('node_modules/lanewright/package.json'))
  assert.deepEqual(Object.keys(dependencies), ['@electron-internal/extract-zip', '@electron/get', 'electron'])
  // Electron's own package needs these two.
  const twice = Object.keys(devDependencies).filter((name) => existsSync(at(`node_modules/${name}`)))
  assert.deepEqual(twice, ['@types/node', 'env-paths'])
  assert.ok(existsSync(at('node_modules/lanewright/resources/icon.png')))
  const noticesOf = (part: string): string => read(`node_modules/lanewright/out/${part}/THIRD-PARTY-NOTICES.txt`)
  assert.match(noticesOf('main'), /^commander \d/m)
  assert.match(noticesOf('renderer'), /^monaco-editor \d[^]*^three \d/m)
  assert.match(noticesOf('library'), /^fflate \d/m)
  assert.doesNotMatch(noticesOf('library'), /^(electron|monaco-editor|three) \d/m)

  writeFileSync(at('broken.xodr'), BROKEN)
  assert.match(run(folder, [lanewright, 'check', 'broken.xodr'], 1), /error/)
  run(folder, [lanewright, 'fix', 'broken.xodr', '-o', 'map.xodr'])
  assert.equal(read('map.xodr'), SOUND)
  run(folder, [lanewright, 'check', 'map.xodr'])
  run(folder, [lanewright, 'export', 'map.xodr', '-o', 'map.glb'])
  const glb = await new NodeIO().read(at('map.glb'))
  assert.deepEqual(getBounds(glb.getRoot().listScenes()[0]!).max, [100, 0, 3.5])

  writeFileSync(at('use.mts'), USE)
  run(folder, [join(CHECKOUT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.mts'])
  const { job } = await import(pathToFileURL(at('use.mjs')).href)
  const { saved, errors, exported } = await job(Buffer.from(SOUND))
  assert.equal(Buffer.from(saved).toString(), swap(SOUND, '<road id="1"', '<road id="2"'))
  assert.deepEqual(errors, [])
  assert.equal(JSON.parse(Buffer.from(exported).toString()).features.length, 2)
  assert.equal(createRequire(at('use.mjs'))('lanewright/actions.schema.json').type, 'array')

  const editor = spawn(lanewright, ['map.xodr', '--no-open'], { cwd: folder, env })
  const ended = once(editor, 'close')
  let said = ''
  editor.stderr.on('data', (chunk) => (said += chunk))
  try {
    const [printed] = await Promise.race([once(editor.stdout, 'data'), ended.then(() => assert.fail(said))])
    const get = async (path: string): Promise<string> => {
      const response = await fetch(String(printed).trim() + path)
      assert.equal(response.status, 200, path)
      return response.text()
    }
    assert.match(await get(''), /<title>Lanewright/)
    assert.equal(await get('file'), SOUND)
    for (const asset of readdirSync(at('node_modules/lanewright/out/renderer/assets'))) await get(`assets/${asset}`)
  } finally {
    editor.kill()
    await ended
  }
  assert.match(said, /Electron could not be downloaded \(.*404.*Using the browser instead/)
  console.log(
    `From the ${way}: editor, check, fix, export and import work (${Math.round((Date.now() - started) / 1000)} s).`,
  )
}

try {
  const clone = join(root, 'clone')
  run(root, ['git', 'clone', '--quiet', CHECKOUT, clone])
  symlinkSync(join(CHECKOUT, 'node_modules'), join(clone, 'node_modules'))
  const tarball = run(clone, ['npm', 'pack', '--silent']).trim().split('\n').at(-1)!
  await prove('tarball', join(clone, tarball))
  await prove('git-url', `git+${pathToFileURL(clone)}`)
} finally {
  mirror.close()
  rmSync(root, { recursive: true })
}
