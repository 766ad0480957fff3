import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLI } from '../support/lanewright'
import { startServing } from '../support/serve'
import { folderWith } from './folder'

/** A copy of the built command line, beside an electron package that runs `installer` in place of the download. */
function installation(installer?: string) {
  const at = folderWith({
    'package.json': '{"type": "module"}',
    'maps/a.xodr': 'A',
    ...(installer && { 'node_modules/electron/package.json': '{}', 'node_modules/electron/install.js': installer }),
  })
  cpSync(dirname(CLI), at('out/main'), { recursive: true })
  const options = { cwd: at(), env: { PATH: process.env.PATH, ELECTRON_RUN_AS_NODE: '1' } }
  return { at, options, args: [at('out/main/cli.js'), 'maps/a.xodr', '--no-open'] }
}

const installs = (script) => `
  const fs = require('fs')
  fs.mkdirSync(__dirname + '/dist')
  fs.writeFileSync(__dirname + '/dist/electron', ${JSON.stringify(`#!/bin/sh\n${script}`)}, { mode: 0o755 })`

describe.skipIf(process.platform === 'win32')('launching', () => {
  test('fetches Electron once, and starts it on the app and the absolute path', () => {
    const { at, args, options } = installation(installs('echo "$ELECTRON_RUN_AS_NODE$1 $2"'))
    const run = () => spawnSync(process.execPath, args, { ...options, encoding: 'utf8', timeout: 60_000 })
    const stdout = `${at()} ${at('maps/a.xodr')}\n`
    expect(run()).toMatchObject({ status: 0, stdout, stderr: expect.stringContaining('Downloading Electron') })
    expect(run()).toMatchObject({ status: 0, stdout, stderr: '' })
  })

  test.each([
    ['the electron package is not installed', undefined],
    [
      'Electron could not be downloaded (fetch failed)',
      'console.error(TypeError("fetch failed").stack); process.exit(1)',
    ],
    ['Electron could not start (Missing X server)', installs('echo "[1:ERROR:x.cc(2)] Missing X server" >&2; exit 1')],
  ])('says "%s", and serves the browser host', async (reason, installer) => {
    const { args, options } = installation(installer)
    const { url, stop } = await startServing(args, options)
    const served = await (await fetch(`${url}file`)).text()
    expect(await stop()).toContain(`The desktop app is not available: ${reason}. Using the browser instead.\n`)
    expect(served).toBe('A')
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
