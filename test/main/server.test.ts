import { once } from 'node:events'
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CLI } from '../support/lanewright'
import { serveEditor, startServing } from '../support/serve'
import { folderWith } from './folder'

async function start(withFile = true) {
  const file = folderWith({ 'a "b".xodr': 'old' })('a "b".xodr')
  const { url, stop } = await serveEditor(withFile ? file : undefined, folderWith()())
  onTestFinished(async () => void (await stop()))
  const { hostname, port, pathname: base } = new URL(url)
  // Not fetch, which tidies paths and will not set Host.
  async function ask(path, options = {}, body?) {
    const [response] = await once(request({ hostname, port, path, agent: false, ...options }).end(body), 'response')
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }
  return { file, url, port, base, ask }
}

test('serves the bundle under a policy, and reads and writes the one file', async () => {
  const { file, url, base, ask } = await start()
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/)
  const page = await ask(`${base}?query`)
  expect(page.headers['content-security-policy']).toContain("default-src 'self'")
  expect(page.body).toContain(`content="${encodeURIComponent(file)}"`)
  const script = await ask(base + /src="\.\/(.*?)"/.exec(page.body)[1])
  expect(script.headers['content-type']).toBe('text/javascript')
  expect((await ask(`${base}file`)).body).toBe('old')
  expect((await ask(`${base}file`, { method: 'PUT' }, 'new')).status).toBe(200)
  expect(readFileSync(file, 'utf8')).toBe('new')
})

test('refuses a wrong token, Host, Origin, method, size or path', async () => {
  const { file, port, base, ask } = await start()
  const put = async (path, headers = {}) => (await ask(path, { method: 'PUT', headers }, 'new')).status
  expect(await put('/file')).toBe(403)
  expect(await put(`/${'0'.repeat(32)}/file`)).toBe(403)
  expect(await put(`${base}file`, { host: `localhost.example:${port}` })).toBe(403)
  expect(await put(`${base}file`, { origin: 'http://127.0.0.1:1' })).toBe(403)
  expect(await put(`${base}file`, { origin: 'null' })).toBe(403)
  expect(await put(`${base}file`, { 'content-length': 2 ** 30 })).toBe(413)
  expect(await put(`${base}index.html`)).toBe(404)
  expect((await ask(`${base}file`, { method: 'DELETE' })).status).toBe(405)
  for (const path of ['../main/cli.js', '..%2fmain%2fcli.js', '..\\main\\cli.js', 'file/x', 'assets', '%', '%00']) {
    expect((await ask(base + path)).status, path).toBe(404)
  }
  expect(readFileSync(file, 'utf8')).toBe('old')
})

test('a save that is cut off or fails keeps the old file', async () => {
  const { file, url, base, ask } = await start()
  const cut = request(`${url}file`, { method: 'PUT', headers: { 'content-length': 100 } })
  cut.write('half', () => cut.destroy())
  await once(cut, 'error')
  expect((await ask(`${base}file`)).body).toBe('old')
  chmodSync(file, 0o444)
  expect(await ask(`${base}file`, { method: 'PUT' }, 'new')).toMatchObject({
    status: 500,
    body: `${file}: the file is read-only`,
  })
  expect(readFileSync(file, 'utf8')).toBe('old')
})

test('a save over a change that the page has not seen is refused', async () => {
  const { file, base, ask } = await start()
  const look = async () => (await ask(`${base}file`, { method: 'HEAD' })).headers.etag
  const put = (stamp, body) => ask(`${base}file`, { method: 'PUT', headers: { 'if-match': stamp } }, body)
  const saved = await put((await ask(`${base}file`)).headers.etag, 'mine')
  expect(await look()).toBe(saved.headers.etag)
  writeFileSync(file, 'theirs')
  expect((await put(saved.headers.etag, 'mine again')).body).toBe(`${file}: another program has changed it meanwhile`)
  expect(readFileSync(file, 'utf8')).toBe('theirs')
  rmSync(file)
  expect(await look()).toBeUndefined()
})

test('recovery copies lie behind the same guard, and take plain names only', async () => {
  const { base, ask } = await start()
  const post = (path, args, headers = {}) => ask(path, { method: 'POST', headers }, JSON.stringify(args))
  expect((await post(`${base}copies/write`, ['a', 'index', 'é'])).status).toBe(200)
  expect((await post(`${base}copies/read`, ['a', 'index'])).body).toBe('"é"')
  expect((await post('/copies/list', [])).status).toBe(403)
  expect((await post(`${base}copies/list`, [], { origin: 'null' })).status).toBe(403)
  expect((await post(`${base}copies/other`, [])).status).toBe(404)
  for (const names of [
    ['..', 'a'],
    ['a', '../a/index'],
    ['', ''],
  ])
    expect((await post(`${base}copies/read`, names)).body).toBe('That is not the name of a recovery copy.')
})

test('a copy that a page holds is listed by no server, and by all once the page has gone', async () => {
  const copies = folderWith()()
  const servers = await Promise.all([serveEditor(undefined, copies), serveEditor(undefined, copies)])
  onTestFinished(async () => void (await Promise.all(servers.map(({ stop }) => stop()))))
  const { url } = servers[0]
  const post = async (to, args) => (await fetch(to, { method: 'POST', body: JSON.stringify(args) })).json()
  const lists = () => Promise.all(servers.map((server) => post(`${server.url}copies/list`, [])))
  const headers = { connection: 'upgrade', upgrade: 'websocket', 'sec-websocket-key': 'a2V5' }
  const hold = (to, more = {}) => once(request(to, { headers: { ...headers, ...more } }).end(), 'upgrade')
  await expect(hold(`${url}holds/a`, { origin: 'null' })).rejects.toThrow()
  await expect(hold(new URL(`/${'0'.repeat(32)}/holds/a`, url))).rejects.toThrow()
  const [, socket] = await hold(`${url}holds/a`)
  await post(`${url}copies/write`, ['a', 'index', 'work'])
  expect(await lists()).toEqual([[], []])
  socket.destroy()
  await expect.poll(lists).toEqual([['a'], ['a']])
})

test('without a file, none is announced or served', async () => {
  const { base, ask } = await start(false)
  expect((await ask(base)).body).not.toContain('served-file')
  expect((await ask(`${base}file`)).status).toBe(404)
})

test('a port that is taken gets a message', async () => {
  const { port } = await start(false)
  const second = startServing([CLI, '--browser', '--no-open', '--port', port])
  await expect(second).rejects.toThrow(`cannot serve on port ${port}: it is in use`)
})

test.skipIf(process.platform === 'win32')('Ctrl+C ends the server, even as a write ends', async () => {
  // The signal comes after the write's last look at the event loop, and before it takes its own handler away.
  const preload = folderWith({
    'signal.cjs': `const { removeListener } = process
      process.removeListener = function (name, listener) {
        if (name === 'SIGINT' && !process.sent) process.sent = process.kill(process.pid, name)
        return removeListener.call(this, name, listener)
      }`,
  })('signal.cjs')
  vi.stubEnv('NODE_OPTIONS', `--require "${preload}"`)
  const { file, base, ask } = await start()
  vi.unstubAllEnvs()
  await ask(`${base}file`, { method: 'PUT' }, 'new').catch(() => {})
  await expect.poll(() => ask(base).catch(() => 'ended')).toBe('ended')
  expect(readFileSync(file, 'utf8')).toBe('new')
})
