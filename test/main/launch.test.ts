import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { dirname, resolve } from 'node:path'
import { promisify } from 'node:util'
import { zipSync } from 'fflate'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CLI } from '../support/lanewright'
import { startServing } from '../support/serve'
import { folderWith } from './folder'

const BUILD = `45.0.0-linux-${process.arch}`

/** A release whose binary is a shell script. */
const archiveOf = (script) =>
  zipSync({
    electron: [Buffer.from(`#!/bin/sh\n${script}`), { os: 3, attrs: 0o100755 << 16 }],
    'locales/en.pak': [new Uint8Array(2_000_000), { level: 0 }],
  })
const ECHO = archiveOf('echo "$ELECTRON_RUN_AS_NODE$*"')

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/`
}

/** A copy of the built command line. With an archive, it lies beside an electron package that has its checksum. */
function installation(archive?: Uint8Array) {
  const checksums = archive && { [`electron-v${BUILD}.zip`]: createHash('sha256').update(archive).digest('hex') }
  const at = folderWith({
    'package.json': '{"type": "module"}',
    'maps/a.xodr': 'A',
    ...(archive && {
      'node_modules/electron/package.json': '{"version": "45.0.0"}',
      'node_modules/electron/checksums.json': JSON.stringify(checksums),
    }),
  })
  if (archive)
    for (const scope of ['@electron', '@electron-internal'])
      symlinkSync(resolve('node_modules', scope), at(`node_modules/${scope}`))
  cpSync(dirname(CLI), at('out/main'), { recursive: true })
  const env: NodeJS.ProcessEnv = { PATH: process.env.PATH, ELECTRON_RUN_AS_NODE: '1', XDG_CACHE_HOME: at('cache') }
  return { at, options: { cwd: at(), env }, args: [at('out/main/cli.js'), 'maps/a.xodr', '--no-open'] }
}

/** An installation and its download server, which answers first with the `faults` and then with the archive. */
async function withMirror(archive, ...faults) {
  const { at, args, options } = installation(archive)
  const asked = []
  const server = createServer(({ url }, response) => {
    asked.push(url)
    ;(faults.shift() ?? (() => response.end(archive)))(response)
  })
  options.env.ELECTRON_MIRROR = await listening(server)
  const run = () => promisify(execFile)(process.execPath, args, { ...options, timeout: 60_000 })
  return { at, args, options, asked, run, started: `${at()} ${at('maps/a.xodr')}\n` }
}

const notFound = (response) => response.writeHead(404).end()
const damaged = (response) => response.end(ECHO.subarray(1))
const cutOff = (response) =>
  response
    .writeHead(200, { 'content-length': ECHO.length })
    .write(ECHO.subarray(0, 1_000_000), () => response.socket.end())

describe.skipIf(process.platform !== 'linux')('fetching Electron', () => {
  test("it goes once to the user's cache, with progress, and starts on the app and the absolute path", async () => {
    const { at, run, asked, started, options } = await withMirror(ECHO)
    expect(await run()).toEqual({
      stdout: started,
      stderr: expect.stringMatching(/^Downloading.*\n0 of 2 MB\n2 of 2 MB\n$/),
    })
    expect(await run()).toEqual({ stdout: started, stderr: '' })
    expect(asked).toEqual([`/v45.0.0/electron-v${BUILD}.zip`])
    expect(readdirSync(at('cache/lanewright'))).toEqual([`electron-${BUILD}`])
    expect(readdirSync(at('node_modules/electron'))).toEqual(['checksums.json', 'package.json'])
    options.env.LANEWRIGHT_ELECTRON_FLAGS = ' --a  --b=1'
    expect((await run()).stdout).toBe(started.replace(' ', ' --a --b=1 '))
  })

  test('a download that is cut off or damaged is tried again', async () => {
    const { run, asked, started } = await withMirror(ECHO, cutOff, damaged)
    expect((await run()).stdout).toBe(started)
    expect(asked).toHaveLength(3)
  })

  test('what a kill or a cache cleaner left is replaced', async () => {
    const { at, run, asked, started } = await withMirror(ECHO)
    mkdirSync(at('node_modules/electron/dist'))
    writeFileSync(at('node_modules/electron/dist/electron'), 'half')
    mkdirSync(at('cache/lanewright/partial-old'), { recursive: true })
    utimesSync(at('cache/lanewright/partial-old'), 0, 0)
    await run()
    rmSync(at(`cache/lanewright/electron-${BUILD}/locales/en.pak`))
    expect((await run()).stdout).toBe(started)
    expect(asked).toHaveLength(2)
    expect(readdirSync(at('cache/lanewright'))).toEqual([`electron-${BUILD}`])
  })

  test('one that install-electron unpacked is used', async () => {
    const { at, run, asked } = await withMirror(ECHO)
    mkdirSync(at('node_modules/electron/dist'))
    writeFileSync(at('node_modules/electron/dist/electron'), '#!/bin/sh\necho own', { mode: 0o755 })
    writeFileSync(at('node_modules/electron/path.txt'), 'electron')
    expect([(await run()).stdout, asked]).toEqual(['own\n', []])
  })

  test.each([
    [1, {}],
    [0, { NO_PROXY: '127.0.0.1' }],
  ])('the proxy is used %i times with %o', async (times, env) => {
    const { run, started, options } = await withMirror(ECHO)
    const tunnels = []
    const mirror = new URL(options.env.ELECTRON_MIRROR)
    const proxy = createServer().on('connect', ({ url }, socket) => {
      tunnels.push(url)
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      const onward = connect(Number(mirror.port), mirror.hostname)
      for (const each of [socket, onward]) each.on('error', () => {})
      socket.pipe(onward).pipe(socket)
    })
    Object.assign(options.env, { HTTP_PROXY: await listening(proxy), ...env })
    expect((await run()).stdout).toBe(started)
    expect(tunnels).toEqual(Array(times).fill(mirror.host))
  })

  test.each([
    ['could not be downloaded \\(.*404', ECHO, [notFound]],
    ['could not be downloaded \\(.*checksum', ECHO, [damaged, damaged, damaged]],
    ['could not start \\(Missing X server', archiveOf('echo "[1:ERROR:x.cc(2)] Missing X server" >&2; exit 1'), []],
  ])('where Electron %s), the browser host is served', async (reason, archive, faults) => {
    const { args, options } = await withMirror(archive, ...faults)
    const { url, stop } = await startServing(args, options)
    const served = await (await fetch(`${url}file`)).text()
    expect(await stop()).toMatch(new RegExp(`not available: Electron ${reason}.*\\)\\. Using the browser instead\\.\n`))
    expect(served).toBe('A')
  })
})

describe.skipIf(process.platform === 'win32')('launching', () => {
  test('without the electron package, it says so and serves the browser host', async () => {
    const { args, options } = installation()
    const { stop } = await startServing(args, options)
    expect(await stop()).toContain('not available: the electron package is not installed. Using the browser instead.\n')
  })

  test.skipIf(process.platform !== 'linux')("hands the address to the user's browser", async () => {
    const { at, args } = installation()
    writeFileSync(at('xdg-open'), `#!/bin/sh\necho "$1" > ${at('opened')}`, { mode: 0o755 })
    const { url, stop } = await startServing(args.slice(0, -1), { cwd: at(), env: { PATH: at() } })
    await expect
      .poll(() => readFileSync(at('opened'), 'utf8'), { timeout: 20_000 })
      .toBe(`${url}\n`)
      .finally(stop)
  })

  test('npm start finds a file from the folder where it was typed', async () => {
    const { at, options } = installation()
    const env = { npm_package_name: 'lanewright', npm_lifecycle_event: 'start', INIT_CWD: at('maps') }
    const { url, stop } = await startServing([at('out/main/cli.js'), 'a.xodr', '--no-open'], { ...options, env })
    const served = await (await fetch(`${url}file`)).text()
    await stop()
    expect(served).toBe('A')
  })
})
